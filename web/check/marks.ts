// Lines that a report or its trace points at. They follow their code as the user types above them.

import { type Range, StateEffect, StateField, type Text, type Transaction } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import { el } from "../ui/dom";
import { words } from "./prose";

export interface Mark {
  line: number;
  finding: string | null;
}

export const setMarks = StateEffect.define<Mark[]>();
export const setWatchedLine = StateEffect.define<number | null>();

class Finding extends WidgetType {
  constructor(readonly text: string) {
    super();
  }

  override toDOM(): HTMLElement {
    return el("div", "cm-finding", el("span", "", ...words(this.text)));
  }
}

function tint(doc: Text, line: number, className: string): Range<Decoration> {
  return Decoration.line({ class: className }).range(doc.line(line).from);
}

/** The likeliest line gets its finding written under it, and the others as a tooltip. */
function wordsFor(doc: Text, { line, finding }: Mark, rank: number): Range<Decoration>[] {
  if (finding === null) return [];
  const { from, to } = doc.line(line);
  if (rank) return [Decoration.line({ attributes: { title: finding } }).range(from)];
  return [Decoration.widget({ widget: new Finding(finding), block: true, side: 1 }).range(to)];
}

/** A finding names lines by their numbers, which this makes false. */
function renumbers({ startState, newDoc }: Transaction): boolean {
  return newDoc.lines !== startState.doc.lines;
}

function field<Value>(
  effectType: ReturnType<typeof StateEffect.define<Value>>,
  decorate: (doc: Text, value: Value) => Range<Decoration>[],
  isEndedBy?: (transaction: Transaction) => boolean,
) {
  return StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(before, transaction) {
      for (const effect of transaction.effects) {
        if (effect.is(effectType)) return Decoration.set(decorate(transaction.newDoc, effect.value), true);
      }
      if (isEndedBy?.(transaction)) return Decoration.none;
      // Editing a marked line answers its mark, so that one goes.
      const isUntouched = (at: number) => {
        const { from, to } = transaction.startState.doc.lineAt(at);
        return !transaction.changes.touchesRange(from, to);
      };
      return transaction.docChanged ? before.update({ filter: isUntouched }).map(transaction.changes) : before;
    },
    provide: (self) => EditorView.decorations.from(self),
  });
}

export const marks = [
  field(setMarks, (doc, lines) => lines.map(({ line }, rank) => tint(doc, line, rank ? "cm-suspect" : "cm-blamed"))),
  field(setMarks, (doc, lines) => lines.flatMap((mark, rank) => wordsFor(doc, mark, rank)), renumbers),
  field(setWatchedLine, (doc, line) => (line === null ? [] : [tint(doc, line, "cm-watched")])),
];
