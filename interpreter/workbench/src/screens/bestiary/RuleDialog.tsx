import { useState } from "preact/hooks";
import { Segments } from "../../components/controls";
import { Dialog } from "../../components/Dialog";
import { Labelled, NameField, Options } from "../../components/fields";
import { capital } from "../../components/format";
import { Problems } from "../../components/Problems";
import type { EntryForm, SentencePart } from "../../rpc/protocol";
import { useAnswer } from "../../state/useAnswer";
import { useSubmit } from "../../state/useSubmit";
import { useWorkbench } from "../../state/workbench";

/** Draws the service's sentence of pickers. The service writes the rule. */
export function RuleDialog(props: { entry: EntryForm; onAdded(): void; onClose(): void }) {
  const { entry, onClose } = props;
  const bench = useWorkbench();
  const [pattern, setPattern] = useState("");
  const [picks, setPicks] = useState<Record<string, string>>({});
  const [title, setTitle] = useState("");
  const [text, setText] = useState("");
  const answer = useAnswer("build_rule", { id: entry.id, pattern, picks }, { despiteErrors: true });
  const draft = answer.value;
  const problems = answer.refusal?.problems ?? draft?.problems ?? [];
  const explained = (draft?.parts ?? []).flatMap((part) =>
    part.type === "choice" ? part.choices.filter(({ id, text }) => text && id === part.value) : [],
  );
  const isWorking = answer.state === "working";
  const adding = useSubmit(async () => {
    await bench.edit("add_rule", {
      id: entry.id,
      pattern: pattern || draft?.pattern,
      picks,
      title,
      text,
    });
    props.onAdded();
    onClose();
  });

  return (
    <Dialog
      title={`Something special for ${entry.title}`}
      action="Add it"
      disabled={!draft?.parts.length || problems.length > 0 || adding.isBusy}
      onSubmit={adding.submit}
      onClose={onClose}
    >
      <NameField required value={title} onChange={setTitle} />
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
      <div class="sentence" aria-busy={isWorking}>
        {draft?.parts.map((part, index) => (
          <Part
            key={part.type === "words" ? index : `${draft.pattern}.${part.key}`}
            part={part}
            picks={picks}
            onPick={(key, value) => setPicks({ ...picks, [key]: value })}
          />
        ))}
      </div>
      {explained.length > 0 && (
        <div>
          {explained.map(({ title, text }, index) => (
            <p key={index} class="help">
              <b>{capital(title)}:</b> {text}
            </p>
          ))}
        </div>
      )}
      <Problems problems={[...problems, ...adding.problems]} placed={false} />
      <Labelled label="The words on its card" help="Leave this as it is, or put it your own way.">
        {(id) => (
          <textarea
            id={id}
            rows={2}
            placeholder={isWorking ? "…" : draft?.text}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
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
      <Options choices={part.choices} />
    </select>
  );
}
