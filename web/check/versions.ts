// The earlier versions of a draft, folded away under the editor.

import { codeBlock } from "../ui/code";
import { announcer, button, el, fill, withAttributes } from "../ui/dom";
import { icon } from "../ui/icons";
import type { Cause, Version } from "./drafts";

const NOTES: Record<Cause, string> = {
  replaced: "Your old code is kept in Earlier versions.",
  "other tab": "You also changed this code in another tab. The older code is kept in Earlier versions.",
  unreadable: "Your saved draft could not be read. It is kept in Earlier versions.",
};

export class Versions {
  readonly #note = announcer("notice");
  readonly #summary = el("summary");
  readonly #menu = withAttributes(el("select"), { "aria-label": "Version" });
  readonly #preview = el("div");
  readonly #details: HTMLElement;
  readonly element: HTMLElement;
  #versions: Version[] = [];

  constructor(on: { use(version: Version): void; delete(version: Version): void }) {
    const use = button([icon("undo"), "Use this version"], () => on.use(this.#chosen));
    const discard = button("Delete", () => confirm("Delete this version? You cannot get it back.") && on.delete(this.#chosen), "ghost");
    const controls = el("div", "group", el("div", "menu", this.#menu), use, discard);
    this.#menu.onchange = () => this.#showChosen();
    this.#details = el("details", "", this.#summary, el("div", "flow", controls, this.#preview));
    this.element = el("div", "flow versions", this.#note, this.#details);
    this.show([]);
  }

  show(versions: Version[]): void {
    this.#details.hidden = versions.length === 0;
    // A redraw would lose the user's choice.
    if (JSON.stringify(versions) === JSON.stringify(this.#versions)) return;
    this.#versions = versions;
    this.#summary.textContent = `Earlier versions (${versions.length})`;
    fill(this.#menu, ...versions.map((version) => new Option(label(version))));
    this.#showChosen();
  }

  explain(cause: Cause | undefined): void {
    this.#note.textContent = cause ? NOTES[cause] : "";
  }

  get #chosen(): Version {
    return this.#versions[this.#menu.selectedIndex];
  }

  #showChosen(): void {
    fill(this.#preview, this.#versions.length > 0 && codeBlock(this.#chosen.code, "The code of this version"));
  }
}

function label({ code, time }: Version): string {
  if (time === undefined) return "Unreadable draft";
  const lines = code.trimEnd().split("\n").length;
  const when = new Date(time).toLocaleString("en", { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
  return `${when} · ${lines} ${lines === 1 ? "line" : "lines"}`;
}
