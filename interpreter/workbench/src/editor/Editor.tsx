import { acceptCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation, EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { effect } from "@preact/signals";
import { Crosshair, Lock } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { route } from "../state/router";
import { useWorkbench, type Workbench } from "../state/workbench";
import { diagnosticsOf, goToDefinition, languageFeatures, refreshTokens } from "./language";
import "../styles/editor.css";

/** Marks a change that came from a form, an undo or the disk. */
const external = Annotation.define<boolean>();

const YAML_COLORS = HighlightStyle.define([
  { tag: tags.comment, class: "token-comment" },
  { tag: tags.propertyName, class: "token-key" },
  { tag: [tags.separator, tags.bracket, tags.labelName], class: "token-mark" },
]);

/** One file. `parentText` is given for a parent's file, which can only be read. */
export default function Editor({ file, parentText }: { file: string; parentText?: string }) {
  const bench = useWorkbench();
  const [host, editor] = [useRef<HTMLDivElement>(null), useRef<EditorView | null>(null)];

  useEffect(() => {
    const view = createView(bench, file, parentText);
    host.current?.append(view.dom);
    editor.current = view;
    const stops = [
      effect(() => replaceText(view, parentText ?? bench.documents.texts.value[file] ?? "")),
      effect(() => {
        if (!bench.isChecked.value) return;
        view.dispatch(setDiagnostics(view.state, diagnosticsOf(bench, file, view.state.doc)));
        refreshTokens(bench, file, view).catch(() => {});
      }),
      effect(() => showLine(view, Number(route.value.query.get("line")))),
    ];
    return () => {
      for (const stop of stops) stop();
      view.destroy();
    };
  }, [bench, file, parentText, host, editor]);

  const jump = () => {
    const view = editor.current;
    if (view) goToDefinition(bench, file, view, view.state.selection.main.head);
  };
  return (
    <>
      <div class="editor" ref={host} />
      <div class="editor-foot">
        {parentText === undefined ? (
          <span class="keys">Ctrl+Space suggests. Esc, then Tab, leaves the editor.</span>
        ) : (
          <span class="row">
            <Lock size={14} /> Part of the game, so it can only be read here.
          </span>
        )}
        <button type="button" class="button small" title="F12, or Ctrl and click" onClick={jump}>
          <Crosshair size={14} /> Go to definition
        </button>
      </div>
    </>
  );
}

function createView(bench: Workbench, file: string, parentText: string | undefined): EditorView {
  const isReadOnly = parentText !== undefined;
  return new EditorView({
    doc: parentText ?? bench.documents.texts.peek()[file],
    extensions: [
      lineNumbers(),
      lintGutter(),
      highlightActiveLine(),
      bracketMatching(),
      yaml(),
      syntaxHighlighting(YAML_COLORS),
      languageFeatures(bench, file),
      keymap.of([
        { key: "Tab", run: acceptCompletion },
        ...(isReadOnly ? [] : [indentWithTab]),
        ...defaultKeymap,
        ...searchKeymap,
        ...lintKeymap,
      ]),
      EditorState.readOnly.of(isReadOnly),
      EditorView.lineWrapping,
      // The service takes these for line ends, and would count the lines differently.
      EditorView.clipboardInputFilter.of((text) => text.replace(/[\x85\u2028\u2029]/g, "\n")),
      EditorView.contentAttributes.of({ "aria-label": `The text of ${file}`, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((one) => one.annotation(external))) {
          bench.documents.change({ [file]: state.doc.toString() }, `typing in ${file}`);
        }
      }),
    ],
  });
}

/** Replaces only the part that differs, and puts the cursor there. */
function replaceText(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  if (old === text) return;
  const shorter = Math.min(old.length, text.length);
  let [from, tail] = [0, 0];
  while (from < shorter && old[from] === text[from]) from++;
  while (from + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  view.dispatch({
    changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) },
    selection: { anchor: text.length - tail },
    scrollIntoView: true,
    annotations: external.of(true),
  });
}

function showLine(view: EditorView, number: number): void {
  if (!(Number.isInteger(number) && number >= 1 && number <= view.state.doc.lines)) return;
  const line = view.state.doc.line(number);
  const anchor = line.to - line.text.trimStart().length;
  view.dispatch({
    selection: { anchor },
    effects: EditorView.scrollIntoView(anchor, { y: "start", yMargin: 120 }),
  });
  view.focus();
}
