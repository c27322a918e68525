import { iconButton, relabel } from "../controls";
import { clamp, h } from "../dom";

const SPEEDS = [0.25, 0.5, 1, 2, 4];
// At 1×, a scene lasts about this long, within these frame rates.
const SECONDS = 14;
const FRAMES_PER_SECOND = [0.8, 20] as const;

/** Play, pause, step and scrub. */
export class Transport {
  readonly element: HTMLElement;
  step = 0;
  isPlaying = false;

  private length = 1;
  private animation = 0;
  private readonly toggle = iconButton("play", "Reproducir", () =>
    this.isPlaying ? this.pause() : this.play(),
  );
  private readonly slider = h("input", { type: "range", min: 0 });
  private readonly counter = h("span", { class: "counter" });
  readonly speed = h(
    "select",
    { "aria-label": "Velocidad" },
    ...SPEEDS.map((speed) =>
      h(
        "option",
        { value: speed, selected: speed === 1 },
        `${String(speed).replace(".", ",")}×`,
      ),
    ),
  );

  constructor(
    sliderName: string,
    private readonly onStep: () => void,
    private readonly onPlayOrPause: () => void,
  ) {
    this.slider.setAttribute("aria-label", sliderName);
    this.slider.addEventListener("input", () =>
      this.jump(this.slider.valueAsNumber),
    );
    this.toggle.classList.add("primary");
    this.element = h(
      "div",
      { class: "transport" },
      this.toggle,
      iconButton("back", "Retroceder", () => this.jump(this.step - 1)),
      iconButton("forward", "Avanzar", () => this.jump(this.step + 1)),
      this.slider,
      this.counter,
    );
  }

  load(length: number, step: number): void {
    this.length = length;
    this.slider.max = String(length - 1);
    this.element.hidden = this.speed.hidden = length < 2;
    this.counter.style.minWidth = `${2 * String(length - 1).length + 1}ch`;
    this.jump(step);
  }

  jump(step: number): void {
    this.pause();
    this.go(step);
  }

  play(): void {
    this.pause();
    if (this.length < 2) return;
    if (this.step === this.length - 1) this.go(0);
    this.setPlaying(true);
    const rate = clamp(this.length / SECONDS, ...FRAMES_PER_SECOND);
    let [position, before] = [this.step, performance.now()];
    const tick = (now: number) => {
      // A tab that was hidden resumes where it was.
      const seconds = clamp((now - before) / 1000, 0, 0.1);
      position += seconds * rate * Number(this.speed.value);
      before = now;
      if (Math.floor(position) > this.step) this.go(Math.floor(position));
      if (this.step === this.length - 1) this.pause();
      else this.animation = requestAnimationFrame(tick);
    };
    this.animation = requestAnimationFrame(tick);
  }

  pause(): void {
    cancelAnimationFrame(this.animation);
    this.setPlaying(false);
  }

  private setPlaying(isPlaying: boolean): void {
    if (isPlaying && !this.isPlaying) relabel(this.toggle, "pause", "Pausar");
    if (!isPlaying && this.isPlaying)
      relabel(this.toggle, "play", "Reproducir");
    this.isPlaying = isPlaying;
    this.onPlayOrPause();
  }

  private go(step: number): void {
    const last = this.length - 1;
    this.step = clamp(step, 0, last);
    this.slider.value = String(this.step);
    this.slider.setAttribute("aria-valuetext", `${this.step} de ${last}`);
    this.counter.textContent = `${this.step}/${last}`;
    this.onStep();
  }
}
