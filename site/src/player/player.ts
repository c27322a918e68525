import { iconButton } from "../controls";
import { clamp, h, setText } from "../dom";
import { themeChanges } from "../page/theme";
import { ZOOM_STEP } from "../panels/gestures";
import type { Cell } from "../scene/data";
import type { Scene } from "../scene/scene";
import { FullScreen } from "./full-screen";
import { saveSnapshot } from "./snapshot";
import { type Explainer, Stage } from "./stage";
import { Transport } from "./transport";

/** A moment of a scene, as a link records it. */
export interface Moment {
  step: number;
  cell?: Cell;
}

interface Options {
  sliderName: string;
  /** The most height that a panel takes outside full screen. */
  tallest: number;
}

// What the caption and the controls need below the panels.
const CHROME_HEIGHT = 230;
const SHORTEST_PANEL = 220;
// In full screen, a panel shrinks this far to let the others show.
const SQUEEZED_PANEL = 130;

/** Shows a scene: its panels, its caption and the controls. */
export class Player {
  readonly element: HTMLElement;
  readonly tools: HTMLElement;
  readonly transport: Transport;
  onStep = () => {};

  private readonly stage: Stage;
  private readonly caption = h("p", { class: "caption" });
  private readonly console = h("div", { class: "console" });
  private readonly fullScreen: FullScreen;
  private readonly zoomButtons: HTMLElement[];
  private readonly sighting = new IntersectionObserver(
    (entries) => {
      if (entries.at(-1)?.isIntersecting) this.transport.play();
    },
    { rootMargin: "0px 0px -150px" },
  );
  private scene?: Scene;
  private explain?: Explainer;
  private width = 0;
  /** The height of a panel in full screen. */
  private fitted = 0;

  constructor(private readonly options: Options) {
    this.stage = new Stage(
      () => this.transport.pause(),
      (bottom) => this.uncover(bottom),
    );
    const body = h(
      "div",
      { class: "player" },
      this.stage.element,
      this.console,
    );
    this.fullScreen = new FullScreen(
      body,
      () => this.refit(),
      (steps) => this.transport.jump(this.transport.step + steps),
    );
    this.element = this.fullScreen.home;
    this.transport = new Transport(
      options.sliderName,
      () => this.showStep(),
      () => {
        this.sighting.disconnect();
        this.announceOnlyWhenPaused();
      },
    );
    const zoom = (factor: number) => () =>
      this.stage.current?.viewport.zoomBy(factor);
    this.zoomButtons = [
      iconButton("plus", "Acercar", zoom(ZOOM_STEP)),
      iconButton("minus", "Alejar", zoom(1 / ZOOM_STEP)),
    ];
    this.tools = h(
      "div",
      { class: "tools" },
      this.transport.speed,
      ...this.zoomButtons,
      this.fullScreen.toggle,
      iconButton("save", "Guardar como PNG", () => this.save()),
    );
    this.console.append(
      this.stage.why,
      this.caption,
      h("div", { class: "controls" }, this.transport.element, this.tools),
    );
    this.announceOnlyWhenPaused();
    this.redrawWhenNeeded();
  }

  get moment(): Moment {
    return { step: this.transport.step, cell: this.stage.chosen };
  }

  load(scene: Scene, moment: Moment, explain?: Explainer): void {
    this.clear();
    this.scene = scene;
    this.explain = explain;
    this.goTo(moment);
  }

  /** Takes the whole of a scene that was loaded with frames missing. */
  complete(scene: Scene): void {
    const wasWaiting = !this.scene?.has(this.transport.step);
    this.scene = scene;
    if (wasWaiting) this.showStep();
  }

  /** Replaces the caption until the next step. */
  say(text: string): void {
    setText(this.caption, text);
  }

  goTo({ step, cell }: Moment): void {
    this.stage.cell = cell;
    this.transport.load(this.scene?.length ?? 1, step);
  }

  /** Plays now or, if it is out of sight, once the reader gets to it. */
  playWhenSeen(): void {
    this.sighting.observe(this.stage.element);
  }

  clear(): void {
    this.transport.pause();
    this.stage.reset();
    this.scene = undefined;
    this.forgetHeights();
  }

  private showStep(): void {
    if (!this.scene) return;
    const { step } = this.transport;
    if (!this.scene.has(step)) {
      this.say("Este momento aún no se ha descargado…");
      return;
    }
    const frame = this.scene.frame(step);
    this.say(frame.caption);
    this.stage.show(frame, step, this.explain);
    for (const zoom of this.zoomButtons) zoom.hidden = !this.stage.current;
    this.draw();
    this.onStep();
  }

  private draw(): void {
    const { stage, caption, fullScreen } = this;
    // Unlike innerHeight, this ignores a phone's toolbars coming and going.
    const room = document.documentElement.clientHeight - CHROME_HEIGHT;
    const usual = clamp(room, SHORTEST_PANEL, this.options.tallest);
    this.width = stage.element.offsetWidth;
    stage.draw(fullScreen.isOpen ? this.fitted : usual);
    // Heights only grow, so that the controls stay under the reader's finger.
    const steady = fullScreen.isOpen ? [caption] : [stage.element, caption];
    const heights = steady.map((element) => element.offsetHeight);
    for (const [index, element] of steady.entries()) {
      element.style.minHeight = `${heights[index]}px`;
    }
  }

  private forgetHeights(): void {
    const { element, why } = this.stage;
    for (const { style } of [element, why, this.caption]) style.minHeight = "";
  }

  private refit(): void {
    this.forgetHeights();
    if (this.fullScreen.isOpen) this.fillScreen();
    else this.draw();
  }

  /** Draws the panels as tall as lets them all show, or else each alone. */
  private fillScreen(): void {
    const { element } = this.stage;
    const room = Math.max(element.clientHeight * 0.97, SQUEEZED_PANEL);
    for (
      this.fitted = room;
      this.fitted >= SQUEEZED_PANEL;
      this.fitted *= 0.94
    ) {
      this.draw();
      if (element.scrollHeight <= element.clientHeight) return;
    }
    this.fitted = room;
    this.draw();
  }

  /** An explanation makes the console taller, perhaps over its own cell. */
  private uncover(cellBottom: number): void {
    const hidden = cellBottom - this.console.getBoundingClientRect().top;
    if (hidden > 0 && !this.fullScreen.isOpen) scrollBy(0, hidden);
  }

  private redrawWhenNeeded(): void {
    const { element } = this.stage;
    const onResize = () => {
      const width = element.offsetWidth;
      if (width && width !== this.width) this.refit();
      else if (this.fullScreen.isOpen) this.fillScreen();
    };
    // Drawing changes the height, which an observer must not do in its turn.
    new ResizeObserver(() => requestAnimationFrame(onResize)).observe(element, {
      box: "border-box",
    });
    themeChanges.addEventListener("change", () => this.stage.redraw());
    document.fonts.addEventListener("loadingdone", () => this.refit());
  }

  private announceOnlyWhenPaused(): void {
    const live = this.transport.isPlaying ? "off" : "polite";
    this.caption.setAttribute("aria-live", live);
  }

  private save(): void {
    const page = location.pathname.match(/\d{4}\/\d\d/)?.[0].replace("/", "-");
    const step = this.scene?.data.steps[this.transport.step];
    const name = ["paso-a-paso", page, step].join("-");
    saveSnapshot(this.stage.views, this.caption.textContent ?? "", name);
  }
}
