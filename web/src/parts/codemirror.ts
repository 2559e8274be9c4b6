// The CodeMirror editor. It is loaded separately, so that the first page does not wait for it.

import { indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, Prec } from "@codemirror/state";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import type { Language } from "../languages";

const GRAMMARS = { Python: python, JavaScript: javascript, "C++": cpp, C: cpp, Java: java };

/** The colours are the page's, so they follow light and dark. */
const HIGHLIGHTS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: [tags.string, tags.character], color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--number)" },
  { tag: [tags.typeName, tags.function(tags.variableName), tags.processingInstruction], color: "var(--accent)" },
  { tag: tags.comment, color: "var(--soft)", fontStyle: "italic" },
]);

const THEME = EditorView.theme({
  "&": { height: "100%", backgroundColor: "var(--card)" },
  ".cm-scroller": { fontFamily: "ui-monospace, monospace" },
  ".cm-placeholder": { maxWidth: "min(62vw, 32em)", color: "var(--soft)", whiteSpace: "normal" },
  ".cm-cursor": { borderLeftColor: "var(--text)" },
  ".cm-gutters, .cm-tooltip, .cm-panels": {
    backgroundColor: "var(--page)",
    color: "var(--soft)",
    borderColor: "var(--line)",
  },
  ".cm-activeLine, .cm-activeLineGutter": { backgroundColor: "#8881" },
  ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": {
    background: "#5b9bff44",
  },
});

/** Marks a change that came from outside, such as another tab. */
const FROM_OUTSIDE = Annotation.define<boolean>();

export interface EditorEvents {
  onChange(text: string): void;
  onCheck(): void;
}

export interface EditorWords {
  label: string;
  placeholder: string;
}

export class CodeEditor {
  private readonly view: EditorView;

  constructor(parent: HTMLElement, language: Language, words: EditorWords, doc: string, events: () => EditorEvents) {
    const check = (): boolean => {
      events().onCheck();
      return true;
    };
    const extensions = [
      Prec.highest(keymap.of([{ key: "Mod-Enter", run: check }])),
      // The page handles a dropped file, so the editor must not also insert it.
      Prec.highest(EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) })),
      basicSetup,
      keymap.of([indentWithTab]),
      indentUnit.of("    "),
      GRAMMARS[language](),
      syntaxHighlighting(HIGHLIGHTS),
      lintGutter(),
      placeholder(words.placeholder),
      THEME,
      EditorView.contentAttributes.of({ "aria-label": words.label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((each) => each.annotation(FROM_OUTSIDE)))
          events().onChange(state.doc.toString());
      }),
    ];
    this.view = new EditorView({ parent, doc, extensions });
  }

  setText(text: string): void {
    const { doc } = this.view.state;
    if (doc.toString() === text) return;
    this.view.dispatch({ changes: { from: 0, to: doc.length, insert: text }, annotations: FROM_OUTSIDE.of(true) });
  }

  blame(fault?: { line: number; text: string }): void {
    const { state } = this.view;
    const faults =
      fault && fault.line <= state.doc.lines ? [{ ...state.doc.line(fault.line), message: fault.text }] : [];
    this.view.dispatch(
      setDiagnostics(
        state,
        faults.map(({ from, to, message }) => ({ from, to, message, severity: "error" })),
      ),
    );
  }

  goTo(line: number): void {
    const { doc } = this.view.state;
    this.view.dispatch({ selection: { anchor: doc.line(Math.min(line, doc.lines)).from }, scrollIntoView: true });
    this.view.focus();
  }

  close(): void {
    this.view.destroy();
  }
}
