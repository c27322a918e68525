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
    const latest = new Latest(this.alive);
    const player = new Player(this.alive, {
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
      await engine.ask("race", { year, day }, { ...job, onNotice });
    };
    const run = () => {
      status.clear();
      status.during("Midiendo…", latest.begin(), race, (failure) =>
        status.fail(failure, run),
      );
    };
    find(this, "button").addEventListener("click", run);
  }
}
