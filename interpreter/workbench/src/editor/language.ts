/** Connects CodeMirror to the service's language features. It knows nothing of the language. */
import { autocompletion, type CompletionContext } from "@codemirror/autocomplete";
import type { Diagnostic } from "@codemirror/lint";
import {
  type Extension,
  RangeSetBuilder,
  StateEffect,
  StateField,
  type Text,
} from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, hoverTooltip, keymap } from "@codemirror/view";
import type { Position, Problem, Range } from "../rpc/protocol";
import { go, placeHref } from "../state/router";
import type { Workbench } from "../state/workbench";

const SCHEME = "workbench:///";

interface CompletionItem {
  label: string;
  detail: string;
  documentation: string;
  textEdit: { range: Range; newText: string };
}

function offsetOf(doc: Text, { line, character }: Position): number {
  const found = doc.line(Math.min(line + 1, doc.lines));
  return Math.min(found.from + character, found.to);
}

function identify(file: string) {
  return { textDocument: { uri: SCHEME + encodeURIComponent(file) } };
}

/** Gives null if the service cannot answer, since none of this is worth interrupting for. */
function askAt<T>(bench: Workbench, file: string, method: string, doc: Text, offset: number) {
  const line = doc.lineAt(offset);
  const position = { line: line.number - 1, character: offset - line.from };
  return bench.service
    .request<T | null>(`textDocument/${method}`, { ...identify(file), position })
    .catch(() => null);
}

export async function goToDefinition(bench: Workbench, file: string, view: EditorView, at: number) {
  type Location = { uri: string; range: Range };
  const found = await askAt<Location>(bench, file, "definition", view.state.doc, at);
  if (found) {
    go(placeHref({ file: decodeURIComponent(found.uri.slice(SCHEME.length)), range: found.range }));
  } else {
    bench.notice.value = { text: "Put the cursor on a name, to go to where it is defined." };
  }
}

export function languageFeatures(bench: Workbench, file: string): Extension {
  const complete = async ({ state, pos, explicit }: CompletionContext) => {
    if (!explicit && !/[\w.-]/.test(state.sliceDoc(pos - 1, pos))) return null;
    const items = await askAt<CompletionItem[]>(bench, file, "completion", state.doc, pos);
    if (!items?.[0]) return null;
    return {
      from: offsetOf(state.doc, items[0].textEdit.range.start),
      validFor: /^[\w-]*$/,
      options: items.map(({ label, detail, documentation, textEdit }) => ({
        label,
        detail,
        info: documentation || undefined,
        apply: textEdit.newText,
      })),
    };
  };
  const hover = hoverTooltip(async ({ state }, pos) => {
    const found = await askAt<{ contents: { value: string } }>(
      bench,
      file,
      "hover",
      state.doc,
      pos,
    );
    if (!found) return null;
    const dom = document.createElement("div");
    dom.className = "hover-card";
    dom.textContent = found.contents.value;
    return { pos, above: true, create: () => ({ dom }) };
  });
  const jump = (view: EditorView, at: number | null) => {
    if (at !== null) goToDefinition(bench, file, view, at);
    return true;
  };
  return [
    autocompletion({ override: [complete], icons: false }),
    hover,
    tokenField,
    keymap.of([{ key: "F12", run: (view) => jump(view, view.state.selection.main.head) }]),
    EditorView.domEventHandlers({
      mousedown: (event, view) =>
        (event.ctrlKey || event.metaKey) && jump(view, view.posAtCoords(event)),
    }),
  ];
}

export function diagnosticsOf(bench: Workbench, file: string, doc: Text): Diagnostic[] {
  const fixes = (problem: Problem) =>
    problem.fix ? [{ name: problem.fix.title, apply: () => bench.applyFix(problem) }] : [];
  return bench.problems.value.flatMap((problem) => {
    const { place, severity, message, mend } = problem;
    if (place?.file !== file) return [];
    return {
      from: offsetOf(doc, place.range.start),
      to: offsetOf(doc, place.range.end),
      severity: severity === "note" ? "info" : severity,
      message: [message, mend].filter(Boolean).join("\n"),
      actions: fixes(problem),
    };
  });
}

const setTokens = StateEffect.define<DecorationSet>();
const tokenField = StateField.define({
  create: () => Decoration.none,
  update: (tokens, change) =>
    change.effects.find((effect) => effect.is(setTokens))?.value ?? tokens.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** Colors the code inside the YAML. */
export async function refreshTokens(bench: Workbench, file: string, view: EditorView) {
  type Legend = { capabilities: { semanticTokensProvider: { legend: { tokenTypes: string[] } } } };
  const { doc } = view.state;
  const [{ capabilities }, { data }] = await Promise.all([
    bench.service.request<Legend>("initialize", {}),
    bench.service.request<{ data: number[] }>("textDocument/semanticTokens/full", identify(file)),
  ]);
  if (view.state.doc !== doc) return;
  const types = capabilities.semanticTokensProvider.legend.tokenTypes;
  const marks = new RangeSetBuilder<Decoration>();
  for (let at = 0, line = 0, character = 0; at < data.length; at += 5) {
    const [lines = 0, columns = 0, length = 0, type = 0] = data.slice(at, at + 4);
    [line, character] = [line + lines, lines ? columns : character + columns];
    const from = offsetOf(doc, { line, character });
    const mark = Decoration.mark({ class: `token-${types[type]}` });
    marks.add(from, Math.min(from + length, doc.length), mark);
  }
  view.dispatch({ effects: setTokens.of(marks.finish()) });
}
