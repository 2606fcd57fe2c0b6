// Light or dark: the system's choice, until the reader makes one.

import { button, el, press, withAttributes } from "./dom";
import { icon } from "./icons";
import { load, save } from "./store";

/** Applies the theme, and returns the button that changes it. */
export function themeButton(): HTMLElement {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const { classList } = document.documentElement;
  const use = (dark: boolean) => press(toggle, classList.toggle("dark", dark));
  const follow = () => use((load("theme") ?? (system.matches ? "dark" : "light")) === "dark");
  const change = () => {
    const dark = !classList.contains("dark");
    save("theme", dark ? "dark" : "light");
    use(dark);
  };
  const toggle = button([icon("moon"), el("span", "caption", "Dark")], change, "ghost square");
  system.onchange = follow;
  follow();
  return withAttributes(toggle, { "aria-label": "Dark theme", title: "Dark theme" });
}
