import { useState } from "preact/hooks";
import { Dialog, Labelled, Options, Segments } from "../../components/controls";
import { Problems } from "../../components/Problems";
import type { EntryForm, SentencePart } from "../../rpc/protocol";
import { useAnswer } from "../../state/useAnswer";
import { useWorkbench } from "../../state/workbench";

/** Draws the service's sentence of pickers. The service writes the rule. */
export function RuleDialog({ entry, onClose }: { entry: EntryForm; onClose(): void }) {
  const bench = useWorkbench();
  const [pattern, setPattern] = useState("");
  const [picks, setPicks] = useState<Record<string, string>>({});
  const [title, setTitle] = useState("");
  const [text, setText] = useState("");
  const [isBusy, setBusy] = useState(false);
  const answer = useAnswer("build_rule", { id: entry.id, pattern, picks }, { despiteErrors: true });
  const draft = answer.value;
  const problems = answer.refusal?.problems ?? draft?.problems ?? [];
  const add = async () => {
    setBusy(true);
    const params = { id: entry.id, pattern: pattern || draft?.pattern, picks, title, text };
    if (await bench.tryEdit("add_rule", params)) onClose();
    else setBusy(false);
  };

  return (
    <Dialog
      title={`Something special for ${entry.title}`}
      action="Add it"
      disabled={!draft?.parts.length || problems.length > 0 || isBusy}
      onSubmit={add}
      onClose={onClose}
    >
      <Labelled label="What is it called?">
        {(id) => (
          <input
            id={id}
            type="text"
            required
            autocomplete="off"
            value={title}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
        )}
      </Labelled>
      {draft?.patterns.length === 0 && (
        <p class="quiet">This game has no stat or action that a {entry.noun} takes part in.</p>
      )}
      <Segments
        label="Sort of rule"
        value={pattern || draft?.pattern || ""}
        choices={draft?.patterns ?? []}
        onPick={(id) => {
          setPattern(id);
          setPicks({});
        }}
      />
      <div class="sentence" aria-busy={answer.state === "working"}>
        {draft?.parts.map((part, index) => (
          <Part
            key={part.type === "words" ? index : `${draft.pattern}.${part.key}`}
            part={part}
            picks={picks}
            onPick={(key, value) => setPicks({ ...picks, [key]: value })}
          />
        ))}
      </div>
      <Problems problems={problems} placed={false} />
      <Labelled label="The words on its card">
        {(id) => (
          <>
            <textarea
              id={id}
              rows={2}
              placeholder={draft?.text}
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
            <p class="help">Leave this as it is, or put it your own way.</p>
          </>
        )}
      </Labelled>
    </Dialog>
  );
}

function Part(props: {
  part: SentencePart;
  picks: Record<string, string>;
  onPick(key: string, value: string): void;
}) {
  const { part, picks, onPick } = props;
  if (part.type === "words")
    return <span class={/^\w/.test(part.value) ? undefined : "mark"}>{part.value}</span>;
  const picked = picks[part.key];
  if (part.type === "amount") {
    return (
      <input
        type="text"
        aria-label={part.label}
        value={picked ?? part.value}
        onInput={(event) => onPick(part.key, event.currentTarget.value)}
      />
    );
  }
  return (
    <select
      aria-label={part.label}
      value={part.choices.some((choice) => choice.id === picked) ? picked : part.value}
      onChange={(event) => onPick(part.key, event.currentTarget.value)}
    >
      <Options groups={[{ title: "", choices: part.choices }]} />
    </select>
  );
}
