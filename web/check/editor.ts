// The code editor, with the marks of a report in it.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { type ChangeSet, EditorState, type Transaction } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Choice } from "./languages";
import { type Mark, marks, setMarks, setWatchedLine } from "./marks";

const GRAMMARS = { python: pythonLanguage, javascript: javascriptLanguage, cpp: cppLanguage, other: [] };

/** Text that is about to be pasted or dropped. */
export interface Paste {
  text: string;
  /** All the code, with that text in it. */
  result: string;
  isReplacement: boolean;
}

interface Listener {
  change(code: string, isReplacement: boolean): void;
  /** Says whether it has put the text somewhere else. The editor then leaves it out. */
  takePaste(paste: Paste): boolean;
  submit(): void;
}

export class Editor {
  private readonly view = new EditorView({
    dispatchTransactions: (transactions, view) => transactions.some((each) => this.isTaken(each)) || view.update(transactions),
  });
  /** Each draft keeps its cursor and its history while another is on show. */
  private readonly states = new Map<string, EditorState>();
  private key = "";
  readonly element = this.view.dom;

  constructor(private readonly on: Listener) {}

  get code(): string {
    return this.view.state.doc.toString();
  }

  /** Shows the draft named `key`, which starts as `code` if it has not been on show before. */
  open(key: string, language: Choice, code: string): void {
    this.mark([]);
    this.states.set(this.key, this.view.state);
    this.key = key;
    this.view.setState(this.states.get(key) ?? this.stateFor(language, code));
  }

  /** Replaces the code in one step, which the user can undo. */
  replace(code: string): void {
    if (code === this.code) return;
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: code }, userEvent: "replace" });
  }

  mark(lines: Mark[]): void {
    this.view.dispatch({ effects: [setMarks.of(lines), setWatchedLine.of(null)] });
  }

  /** Lights the line that a step of the trace ran. */
  watch(line: number | null): void {
    this.view.dispatch({ effects: setWatchedLine.of(line) });
  }

  /** Puts the cursor at the start of a line's code. */
  goTo(number: number): void {
    const line = this.view.state.doc.line(number);
    const anchor = line.to - line.text.trimStart().length;
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "nearest", yMargin: 80 }) });
    this.view.focus();
  }

  private isTaken(transaction: Transaction): boolean {
    if (!transaction.isUserEvent("input.paste") && !transaction.isUserEvent("input.drop")) return false;
    const { changes, newDoc } = transaction;
    let text = "";
    changes.iterChanges((_from, _to, start, end) => (text = newDoc.sliceString(start, end)));
    return this.on.takePaste({ text, result: newDoc.toString(), isReplacement: isReplacement(changes) });
  }

  private stateFor(language: Choice, doc: string): EditorState {
    const submit = () => (this.on.submit(), true);
    const extensions = [
      GRAMMARS[language],
      syntaxHighlighting(classHighlighter),
      lineNumbers(),
      EditorView.lineWrapping,
      highlightSpecialChars(),
      history(),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      marks,
      keymap.of([{ key: "Mod-Enter", run: submit }, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({ "aria-label": "Your code", "aria-describedby": "editor-keys", tabindex: "0" }),
      EditorView.updateListener.of((update) => update.docChanged && this.on.change(this.code, isReplacement(update.changes))),
    ];
    return EditorState.create({ doc, extensions });
  }
}

/** Whether one edit leaves at most half of the code, as a paste over it does. */
function isReplacement(changes: ChangeSet): boolean {
  let removed = 0;
  changes.iterChangedRanges((from, to) => (removed += to - from));
  return removed >= changes.length / 2;
}
