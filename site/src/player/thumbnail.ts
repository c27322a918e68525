import { fetchPacked } from "../assets";
import { h, whenNear } from "../dom";
import { themeChanges } from "../page/theme";
import { HEIGHT, paintBare, WIDTH } from "../panels/bare";
import { sharpContext } from "../panels/panel-view";
import type { SceneData } from "../scene/data";
import { Scene } from "../scene/scene";

/** One panel of one frame, without its axes. */
export class Thumbnail extends HTMLElement {
  connectedCallback(): void {
    // A tile without its picture is still a working link.
    whenNear(this, () => this.load().catch(() => {}));
  }

  private async load(): Promise<void> {
    const packed = await fetchPacked<SceneData>(this.dataset.src ?? "");
    const [panel] = new Scene(...packed).frame(0).panels;
    const canvas = h("canvas");
    const draw = () => {
      const context = sharpContext(canvas, WIDTH, HEIGHT, 2);
      canvas.removeAttribute("style");
      if (panel) paintBare(context, panel);
    };
    draw();
    themeChanges.addEventListener("change", draw);
    document.fonts.addEventListener("loadingdone", draw);
    this.replaceChildren(canvas);
  }
}
