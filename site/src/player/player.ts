import { iconButton, relabel } from "../controls";
import { h, setText } from "../dom";
import { themeChanges } from "../page/theme";
import { ZOOM_STEP } from "../panels/gestures";
import type { Cell } from "../scene/data";
import type { Scene } from "../scene/scene";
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

/** Shows a scene: its panels, its caption and the controls. */
export class Player {
  readonly element: HTMLElement;
  readonly tools: HTMLElement;
  readonly transport: Transport;
  onStep = () => {};

  private readonly stage: Stage;
  private readonly caption = h("p", { class: "caption" });
  private readonly expand = iconButton("expand", "Pantalla completa", () =>
    this.setExpanded(!this.dialog.open),
  );
  // Unlike the Fullscreen API, a modal dialog also works on an iPhone.
  private readonly dialog = h("dialog", {
    class: "fullscreen",
    "aria-label": "Escena a pantalla completa",
  });
  private readonly body: HTMLElement;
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

  constructor(
    alive: AbortSignal,
    private readonly options: Options,
  ) {
    this.stage = new Stage(alive, () => this.transport.pause());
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
      this.expand,
      iconButton("save", "Guardar como PNG", () => this.save()),
    );
    const controls = [this.transport.element, this.tools];
    this.body = h(
      "div",
      { class: "player" },
      this.stage.element,
      h(
        "div",
        { class: "console" },
        this.caption,
        h("div", { class: "controls" }, ...controls),
      ),
    );
    this.element = h("div", {}, this.body, this.dialog);
    this.dialog.addEventListener("close", () => this.setExpanded(false));
    this.announceOnlyWhenPaused();
    this.redrawWhenNeeded(alive);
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
    const frame = this.scene.frame(step);
    setText(this.caption, frame.caption);
    this.stage.show(frame, step, this.explain);
    for (const zoom of this.zoomButtons) zoom.hidden = !this.stage.current;
    this.draw();
    this.onStep();
  }

  private draw(): void {
    // Unlike innerHeight, this ignores a phone's toolbars coming and going.
    const room = document.documentElement.clientHeight - CHROME_HEIGHT;
    const most = this.dialog.open ? room : this.options.tallest;
    const tallest = Math.min(most, room);
    this.stage.draw(Math.max(tallest, 220));
    // Heights only grow, so that the controls stay under the reader's finger.
    const steady = [this.stage.element, this.caption];
    const heights = steady.map((element) => element.offsetHeight);
    for (const [index, element] of steady.entries()) {
      element.style.minHeight = `${heights[index]}px`;
    }
  }

  private forgetHeights(): void {
    this.stage.element.style.minHeight = this.caption.style.minHeight = "";
  }

  private redrawWhenNeeded(alive: AbortSignal): void {
    const redraw = () => this.draw();
    const refit = () => {
      const width = this.body.clientWidth;
      if (!width || width === this.width) return;
      this.width = width;
      this.forgetHeights();
      redraw();
    };
    // Drawing changes the height, which an observer must not do in its turn.
    const observer = new ResizeObserver(() => requestAnimationFrame(refit));
    observer.observe(this.body);
    themeChanges.addEventListener("change", redraw, { signal: alive });
    document.fonts.addEventListener("loadingdone", redraw, { signal: alive });
    alive.addEventListener("abort", () => {
      observer.disconnect();
      this.transport.pause();
    });
  }

  private announceOnlyWhenPaused(): void {
    const live = this.transport.isPlaying ? "off" : "polite";
    this.caption.setAttribute("aria-live", live);
  }

  private setExpanded(isExpanded: boolean): void {
    // Holds the article's place while the player is away.
    const height = `${this.element.offsetHeight}px`;
    this.element.style.height = isExpanded ? height : "";
    if (isExpanded) {
      this.dialog.append(this.body);
      this.dialog.showModal();
      relabel(this.expand, "close", "Salir de la pantalla completa");
    } else {
      this.dialog.close();
      this.element.prepend(this.body);
      relabel(this.expand, "expand", "Pantalla completa");
    }
    this.forgetHeights();
    this.draw();
    this.expand.focus({ preventScroll: true });
  }

  private save(): void {
    const page = location.pathname.match(/\d{4}\/\d\d/)?.[0].replace("/", "-");
    const step = this.scene?.data.steps[this.transport.step];
    const name = ["paso-a-paso", page, step].join("-");
    saveSnapshot(this.stage.views, this.caption.textContent ?? "", name);
  }
}
