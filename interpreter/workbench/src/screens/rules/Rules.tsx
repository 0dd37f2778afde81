import "../../styles/rules.css";
import { CircleCheck, FilePlus } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { IconButton } from "../../components/controls";
import { Dialog } from "../../components/Dialog";
import { NameField, Options, plainChoice } from "../../components/fields";
import { Problems } from "../../components/Problems";
import type Editor from "../../editor/Editor";
import { go, href, route } from "../../state/router";
import { useAnswer } from "../../state/useAnswer";
import { useWorkbench } from "../../state/workbench";

/** The rules as text, with their problems. */
export function Rules() {
  const bench = useWorkbench();
  const [isAdding, setAdding] = useState(false);
  const own = Object.keys(bench.documents.texts.value).sort();
  const inherited = bench.outline.value?.parentFiles ?? [];
  const problems = bench.problems.value;
  const [first] = useState(
    () =>
      problems.find((one) => own.includes(one.place?.file ?? ""))?.place?.file ??
      (own.includes("ruleset.yaml") ? "ruleset.yaml" : own[0]),
  );
  const asked = route.value.path[0] === "rules" ? route.value.path[1] : undefined;
  const file =
    [asked, first, ...own].find((one) => one && [...own, ...inherited].includes(one)) ??
    "ruleset.yaml";

  return (
    <div class="rules">
      <h1 class="visually-hidden">The rules as text</h1>
      <div class="rules-text">
        <div class="rules-bar">
          <select
            aria-label="File"
            value={file}
            onChange={(event) => go(href(["rules", event.currentTarget.value]))}
          >
            <Options
              choices={[
                { title: "Your files", choices: own.map(plainChoice) },
                { title: "The game's files", choices: inherited.map(plainChoice) },
              ]}
            />
          </select>
          {inherited.includes(file) ? (
            <a class="button" href={href(["rules"])}>
              Back to yours
            </a>
          ) : (
            bench.canAddFiles && (
              <IconButton icon={FilePlus} label="New file" onClick={() => setAdding(true)} />
            )
          )}
        </div>
        <FileView key={file} file={file} isOwn={!inherited.includes(file)} />
      </div>
      <section class="rules-problems" aria-label="Problems" tabIndex={0}>
        {problems.length ? (
          <>
            <h2>To look at</h2>
            <Problems problems={problems} />
          </>
        ) : (
          <>
            <h2 class="all-clear">
              <CircleCheck size={18} /> No problems
            </h2>
            <p class="help">
              Every name and rule is checked as you type. Point at a name to see what it means. The
              forms in the Bestiary edit this same text.
            </p>
          </>
        )}
      </section>
      {isAdding && <NewFileDialog taken={own} onClose={() => setAdding(false)} />}
    </div>
  );
}

function FileView({ file, isOwn }: { file: string; isOwn: boolean }) {
  const source = useAnswer("source", isOwn ? null : { file }, { despiteErrors: true });
  // The editor is most of the app's size, so it loads when it is first wanted.
  const [loaded, setLoaded] = useState<{ default: typeof Editor }>();
  useEffect(() => {
    import("../../editor/Editor").then(setLoaded);
  }, []);
  if (!loaded || (!isOwn && source.value === undefined)) return <div class="editor" />;
  return <loaded.default file={file} parentText={source.value} />;
}

function NewFileDialog({ taken, onClose }: { taken: string[]; onClose(): void }) {
  const { documents } = useWorkbench();
  const [typed, setTyped] = useState("");
  const words = typed
    .replace(/\.ya?ml$/i, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  const name = `${words?.join("-")}.yaml`;
  const isTaken = taken.some((one) => one.toLowerCase() === name);
  const create = () => {
    documents.change({ [name]: `# ${typed.trim()}\n` });
    go(href(["rules", name]));
    onClose();
  };
  return (
    <Dialog
      title="A new file"
      action="Make it"
      disabled={!words || isTaken}
      onSubmit={create}
      onClose={onClose}
    >
      <NameField
        value={typed}
        help={isTaken ? `There is already a ${name}.` : "Any file may hold any part of the rules."}
        onChange={setTyped}
      />
    </Dialog>
  );
}
