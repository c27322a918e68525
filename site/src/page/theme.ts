// The page's head reads this key before the first paint.
const KEY = "pasoapaso:v1:tema";

/** Fires "change", so that canvases can take the new colours. */
export const themeChanges = new EventTarget();

export function startThemeSwitch(): void {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const announce = () => themeChanges.dispatchEvent(new Event("change"));
  system.addEventListener("change", announce);
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest("[data-theme-switch]")))
      return;
    const isDark = dataset.theme ? dataset.theme === "dark" : system.matches;
    dataset.theme = isDark ? "light" : "dark";
    announce();
    try {
      localStorage.setItem(KEY, dataset.theme);
    } catch {
      // The choice then lasts as long as the tab.
    }
  });
}
