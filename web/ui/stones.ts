// A row of stones. It wraps, so that both of its ends are always in view.

import "./stones.css";
import type { RowView, StoneView } from "../views";
import { el, withAttributes, type Child } from "./dom";

/** Up to these counts, stones are large and then medium. */
const [FEW, SOME] = [8, 16];

/** A stone with its index. `pebble` holds its value, or one value for each player. */
export function stoneView([index, faces]: StoneView, pebble: HTMLElement = el("span")): HTMLElement {
  pebble.classList.add("pebble");
  pebble.append(...faces.map((face) => el("b", "", face)));
  return el("span", "stone", pebble, el("small", "", String(index)));
}

export function rowView({ labels }: RowView, label: string, stones: Child[]): HTMLElement {
  const size = stones.length <= FEW ? "few" : stones.length <= SOME ? "some" : "many";
  const key = labels.length > 1 && el("p", "legend", `The top number is for ${labels[0]}, and the bottom number is for ${labels[1]}.`);
  const row = withAttributes(el("div", `stones ${size}`, ...stones), { role: "group", "aria-label": label });
  return el("div", "row", row, key);
}
