import { Copy, FileCode, Pencil, Plus, RotateCcw, Trash2, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { IconButton, OriginBadge, PickButton, Segments } from "../../components/controls";
import { FieldInput } from "../../components/FieldInput";
import { type Choices, isEmpty, SelectField } from "../../components/fields";
import { capital, heading } from "../../components/format";
import { Problems } from "../../components/Problems";
import type { EntryForm, Keyword, Section } from "../../rpc/protocol";
import { placeHref } from "../../state/router";
import { useAnswer } from "../../state/useAnswer";
import { useTyped } from "../../state/useTyped";
import { useWorkbench } from "../../state/workbench";
import { PicturePicker } from "./PicturePicker";
import { Preview } from "./Preview";
import { RuleDialog } from "./RuleDialog";

type How = "set" | "add" | "remove" | "values";
type EditEntry = (how: How, key: string, value: string, values?: string) => Promise<boolean>;

/** An entry's form beside its card and odds. On a narrow screen, one of them shows at a time. */
export function EntryView(props: { id: string; section: Section; onCopy(): void }) {
  const { id } = props;
  const answer = useAnswer("entry", { id }, { despiteErrors: true });
  const [pane, setPane] = useState("form");
  return (
    <div class="entry" data-pane={pane}>
      <Segments
        label="View"
        value={pane}
        onPick={setPane}
        choices={[
          { id: "form", title: "Edit" },
          { id: "preview", title: "Card and odds" },
        ]}
      />
      <div class="entry-form" data-edits-rules>
        {answer.refusal && <Problems problems={answer.refusal.problems} />}
        {answer.value && (
          <Form entry={answer.value} isCurrent={answer.state === "current"} onCopy={props.onCopy} />
        )}
      </div>
      <Preview id={id} action={answer.value?.rules.find((rule) => rule.action)?.action} />
    </div>
  );
}

function Form(props: { entry: EntryForm; isCurrent: boolean; onCopy(): void }) {
  const { entry, isCurrent } = props;
  const bench = useWorkbench();
  const edit: EditEntry = (how, key, value, values) =>
    bench.tryEdit(
      "edit_entry",
      { id: entry.id, how, key, value, values },
      how === "set" && value ? `${entry.id}.${key}` : "",
    );
  const title = useTyped(capital(entry.title), isCurrent, (text) => edit("set", "title", text));
  const text = useTyped(entry.text ?? "", isCurrent, (typed) => edit("set", "text", typed));
  const isOwn = entry.origin === "own";
  const discard = async () => {
    if (await bench.tryEdit("delete_entry", { id: entry.id })) {
      const done = isOwn ? "is deleted" : "is as the game has it again";
      bench.notice.value = { text: `${capital(entry.title)} ${done}.`, canUndo: true };
    }
  };

  return (
    <>
      <div class="entry-head">
        <span class="eyebrow">{entry.noun}</span>
        {!!bench.outline.value?.parents.length && <OriginBadge origin={entry.origin} />}
        <span class="grow" />
        <button type="button" class="button small" onClick={props.onCopy}>
          <Copy size={14} /> Make one like it
        </button>
        <a
          class="icon-button"
          href={placeHref(entry.place)}
          aria-label="See it as text"
          title="See it as text"
        >
          <FileCode size={17} />
        </a>
        {entry.origin !== "parent" && (
          <IconButton
            icon={isOwn ? Trash2 : RotateCcw}
            label={isOwn ? `Delete ${entry.title}` : "Take back all changes"}
            onClick={discard}
          />
        )}
      </div>
      <input class="title-input" type="text" aria-label="Name" dir="auto" {...title.box} />
      <textarea
        class="text-input"
        aria-label="Description"
        placeholder="Describe it for players"
        dir="auto"
        rows={2}
        {...text.box}
      />
      <PicturePicker entry={entry} />
      {!isOwn && (
        <p class="hint">
          {entry.origin === "parent"
            ? `This is from ${entry.from}. Whatever you change becomes a house rule.`
            : "What you changed here is a house rule. The game itself stays as it is."}
        </p>
      )}
      <Problems problems={entry.problems} />
      {(entry.fields.length > 0 || isOwn) && (
        <section class="panel" aria-label="Numbers">
          <div class="panel-head">
            <h2>Numbers</h2>
            {isOwn && (
              <SelectField
                label="Based on"
                value={entry.like}
                choices={[{ id: "", title: "nothing" }, ...entry.likeChoices]}
                onChange={(id) => edit("set", "like", id)}
              />
            )}
          </div>
          <div class="fields">
            {entry.fields.map((field) => (
              <FieldInput
                key={field.id}
                field={field}
                isCurrent={isCurrent}
                save={(value) => edit("set", field.id, value)}
              />
            ))}
          </div>
        </section>
      )}
      <SpecialRules entry={entry} isCurrent={isCurrent} edit={edit} />
      <Chips
        title="Keywords"
        adding="Add a keyword"
        chosen={entry.tags}
        choices={entry.tagChoices}
        onChange={(how, id, values) => edit(how, "tags", id, values)}
      />
      <Chips
        title="Always has"
        adding="Add something"
        chosen={entry.holds}
        choices={entry.holdChoices.map((group) => ({ ...group, title: heading(group.title) }))}
        onChange={(how, id, values) => edit(how, "with", id, values)}
      />
    </>
  );
}

function SpecialRules(props: { entry: EntryForm; isCurrent: boolean; edit: EditEntry }) {
  const { entry, edit } = props;
  const [wasAdded, setAdded] = useState(false);
  const [isAdding, setAdding] = useState(false);
  return (
    <section class="panel" aria-label="Rules and abilities">
      <div class="panel-head">
        <h2>Rules and abilities</h2>
        <button type="button" class="button small" onClick={() => setAdding(true)}>
          <Plus size={14} /> Add a rule or ability
        </button>
      </div>
      {!entry.rules.length && (
        <p class="quiet">
          {wasAdded && !props.isCurrent
            ? "Adding it…"
            : "Nothing special yet. What makes it different?"}
        </p>
      )}
      <ul class="rule-list">
        {entry.rules.map((rule) => (
          <li key={rule.id}>
            <div>
              <a href={placeHref(rule.place)}>{capital(rule.title)}</a>
              {rule.action && <span class="badge own">Ability</span>}
              {rule.from && <span class="badge">From {rule.from}</span>}
              <p class="quiet">
                {capital(rule.text ?? "")} {rule.limits && `(${capital(rule.limits)}.)`}
              </p>
            </div>
            {!rule.from && entry.origin === "own" && (
              <a
                class="icon-button"
                href={placeHref(rule.place)}
                aria-label={`Change ${rule.title} as text`}
                title="Change it as text"
              >
                <Pencil size={15} />
              </a>
            )}
            <IconButton
              icon={X}
              label={`Remove ${rule.title}`}
              onClick={() => edit("remove", rule.action ? "abilities" : "rules", rule.id)}
            />
          </li>
        ))}
      </ul>
      {isAdding && (
        <RuleDialog entry={entry} onAdded={() => setAdded(true)} onClose={() => setAdding(false)} />
      )}
    </section>
  );
}

function Chips(props: {
  title: string;
  adding: string;
  chosen: Keyword[];
  choices: Choices;
  onChange(how: How, id: string, values?: string): void;
}) {
  const { chosen, choices, onChange } = props;
  if (!chosen.length && isEmpty(choices)) return null;
  return (
    <section class="panel" aria-label={props.title}>
      <h2>{props.title}</h2>
      <div class="row">
        {chosen.map((one, index) => (
          <span key={index} class="chip" title={one.text}>
            {one.title}
            {one.values !== null && (
              <input
                key={one.values}
                type="text"
                aria-label={`Value of ${one.title}`}
                defaultValue={one.values}
                onChange={(event) => onChange("values", one.id, event.currentTarget.value)}
              />
            )}
            <IconButton
              icon={X}
              label={`Remove ${one.title}`}
              onClick={() => onChange("remove", one.id)}
            />
          </span>
        ))}
        <PickButton label={props.adding} choices={choices} onPick={(id) => onChange("add", id)} />
      </div>
    </section>
  );
}
