import { keepPlace } from "./page/place";
import { Program } from "./page/program";
import { startThemeSwitch } from "./page/theme";
import { Compare } from "./player/compare";
import { Figure } from "./player/figure";
import { Thumbnail } from "./player/thumbnail";
import { Search } from "./search/search";
import { Solver } from "./solver/solver";
import { WorkshopDoor } from "./workshop/door";

startThemeSwitch();
keepPlace();
customElements.define("paso-program", Program);
customElements.define("paso-search", Search);
customElements.define("paso-solver", Solver);
customElements.define("paso-workshop", WorkshopDoor);
customElements.define("paso-figure", Figure);
customElements.define("paso-compare", Compare);
customElements.define("paso-thumbnail", Thumbnail);
