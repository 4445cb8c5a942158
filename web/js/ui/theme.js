import { onClick } from "./dom.js";

/** The page follows the system until the user chooses, and then remembers the choice. */
export function setUpTheme() {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  onClick("theme", () => {
    const dark = dataset.theme ? dataset.theme === "dark" : system.matches;
    dataset.theme = dark ? "light" : "dark";
    withStorage((storage) => storage.setItem("catmouse-theme", dataset.theme ?? ""));
  });
  withStorage((storage) => {
    dataset.theme = storage.getItem("catmouse-theme") ?? "";
  });
}

/** @param {(storage: Storage) => void} use */
export function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    // The browser blocks storage, so the choice lasts for this visit alone.
  }
}
