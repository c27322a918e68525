// The page's head reads this key before the first paint.
const KEY = "pasoapaso:v1:tema";

/** Fires "change", so that canvases can take the new colours. */
export const themeChanges = new EventTarget();

export function startThemeSwitch(): void {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = dataset.theme ?? "";
  const show = (theme: string) => {
    dataset.theme = theme;
    themeChanges.dispatchEvent(new Event("change"));
  };
  const catchUp = () => {
    try {
      chosen = localStorage.getItem(KEY) ?? "";
    } catch {
      // Then no other page can have changed it.
    }
    if (chosen !== dataset.theme) show(chosen);
  };
  system.addEventListener("change", () => show(dataset.theme ?? ""));
  addEventListener("storage", catchUp);
  // A page that was kept for Back has heard no storage events.
  addEventListener("pageshow", catchUp);
  addEventListener("beforeprint", () => show("light"));
  addEventListener("afterprint", () => show(chosen));
  // An embedded figure has no switch.
  document
    .querySelector("[data-theme-switch]")
    ?.addEventListener("click", () => {
      const isDark = chosen ? chosen === "dark" : system.matches;
      chosen = isDark ? "light" : "dark";
      show(chosen);
      try {
        localStorage.setItem(KEY, chosen);
      } catch {
        // The choice then lasts as long as the page.
      }
    });
}
