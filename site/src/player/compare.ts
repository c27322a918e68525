import { find, Latest, Widget } from "../dom";
import { engine, type Job } from "../python/engine";
import type { Notice } from "../python/protocol";
import { Status } from "../python/status";
import { Scene } from "../scene/scene";
import { Player } from "./player";

/** «Compara los enfoques»: Python measures, and sends each new plot. */
export class Compare extends Widget {
  connectedCallback(): void {
    const [year, day] = [Number(this.dataset.year), Number(this.dataset.day)];
    const status = new Status(this, this.alive);
    const latest = new Latest();
    const start = find(this, "button");
    const player = new Player({
      sliderName: "Medida",
      tallest: 400,
    });

    const race = async (job: Job) => {
      const onNotice = (notice: Notice) => {
        job.onNotice?.(notice);
        if (!notice.scene) return;
        if (!player.element.isConnected) this.append(player.element);
        player.load(new Scene(notice.scene, new Uint8Array()), { step: 0 });
      };
      try {
        await engine.ask("race", { year, day }, { ...job, onNotice });
      } catch (error) {
        player.say(
          "Comparación interrumpida: esto es lo que se llegó a medir.",
        );
        throw error;
      }
    };
    const run = async () => {
      status.clear();
      await status.during("Midiendo…", latest.begin(), race, (failure) =>
        status.fail(failure, run),
      );
      // «Cancelar» and «Reintentar» go away, and may have had the focus.
      const focused = document.activeElement;
      if (focused === document.body || !focused?.checkVisibility()) {
        start.focus({ preventScroll: true });
      }
    };
    start.addEventListener("click", run);
  }
}
