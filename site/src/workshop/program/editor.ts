// CodeMirror, in a script of its own: it weighs half as much as an article.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { StateEffect, StateField, type Transaction } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";

export interface Handlers {
  /** `isReplaced` is whether a paste has taken the place of the whole text. */
  edit(isReplaced: boolean): void;
  submit(): void;
}

// The colours of the article's code.
const COLOURS = Object.entries({
  keyword: tags.keyword,
  function: [
    tags.function(tags.definition(tags.variableName)),
    tags.definition(tags.className),
  ],
  constant: [tags.bool, tags.null],
  number: tags.number,
  string: tags.string,
  comment: tags.comment,
  operator: [tags.operator, tags.punctuation],
}).map(([name, tag]) => ({ tag, color: `var(--md-code-hl-${name}-color)` }));

const blame = StateEffect.define<number | undefined>();
const blamed = StateField.define({
  create: () => Decoration.none,
  update(marks, { docChanged, effects }) {
    const effect = effects.find((each) => each.is(blame));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (effect.value === undefined) return Decoration.none;
    const mark = Decoration.line({ class: "blamed" });
    return Decoration.set(mark.range(effect.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Takes the place of a text area, with its text, caret and focus. */
export class Editor {
  private readonly view: EditorView;

  constructor(area: HTMLTextAreaElement, handlers: Handlers) {
    const submit = () => {
      handlers.submit();
      return true;
    };
    const hadFocus = document.activeElement === area;
    this.view = new EditorView({
      doc: area.value,
      selection: { anchor: area.selectionStart, head: area.selectionEnd },
      extensions: [
        lineNumbers(),
        history(),
        pythonLanguage,
        indentUnit.of("    "),
        indentOnInput(),
        bracketMatching(),
        syntaxHighlighting(HighlightStyle.define(COLOURS)),
        placeholder(area.placeholder),
        blamed,
        keymap.of([
          { key: "Mod-Enter", run: submit },
          ...defaultKeymap,
          ...historyKeymap,
          indentWithTab,
        ]),
        EditorView.editorAttributes.of({ class: "code" }),
        EditorView.contentAttributes.of({
          "aria-label": "Tu programa",
          "aria-describedby": "teclas",
          tabindex: "0",
        }),
        // A dropped file is opened, by the field, and not spliced in.
        EditorView.domEventHandlers({
          drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
        }),
        EditorView.updateListener.of(({ docChanged, transactions }) => {
          const isOurs = transactions.some((each) => each.isUserEvent("show"));
          if (docChanged && !isOurs) handlers.edit(transactions.some(replaces));
        }),
      ],
    });
    area.labels[0]?.addEventListener("click", () => this.view.focus());
    area.replaceWith(this.view.dom);
    if (hadFocus) this.view.focus();
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** One step of the history, so that it can be undone. */
  show(text: string): void {
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: text },
      selection: { anchor: 0 },
      annotations: isolateHistory.of("full"),
      userEvent: "show",
    });
    this.view.scrollDOM.scrollTo(0, 0);
  }

  /** Marks a line until the next edit, and scrolls the editor to it. */
  mark(number?: number): void {
    const { view } = this;
    const { doc } = view.state;
    const from =
      number && number <= doc.lines ? doc.line(number).from : undefined;
    view.dispatch({ effects: blame.of(from) });
    if (from === undefined) return;
    view.dispatch({ selection: { anchor: from } });
    const { top } = view.lineBlockAt(from);
    view.scrollDOM.scrollTo(0, top - view.scrollDOM.clientHeight / 2);
  }

  focus(): void {
    this.view.focus();
  }
}

function replaces(change: Transaction): boolean {
  const { selection, doc } = change.startState;
  const { from, to } = selection.main;
  return change.isUserEvent("input.paste") && to - from === doc.length;
}
