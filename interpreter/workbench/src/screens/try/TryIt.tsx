import { signal } from "@preact/signals";
import { BookmarkPlus, Dices } from "lucide-preact";
import { useState } from "preact/hooks";
import { Cast } from "../../components/Cast";
import { Empty, PageHeader, Segments, Switch } from "../../components/controls";
import { Dialog } from "../../components/Dialog";
import { Labelled, NameField, TextField } from "../../components/fields";
import { Problems } from "../../components/Problems";
import { Result } from "../../components/Result";
import { Trace } from "../../components/Trace";
import type { Outline, Procedure } from "../../rpc/protocol";
import { useCast } from "../../state/cast";
import { perWorkbench } from "../../state/perWorkbench";
import { go, href, route } from "../../state/router";
import { useAnswer } from "../../state/useAnswer";
import { useSubmit } from "../../state/useSubmit";
import { useWorkbench } from "../../state/workbench";
import { Examples } from "./Examples";

const newSeed = () => Math.floor(Math.random() * 1_000_000);
/** Kept while other screens are visited, so that a rule can be changed and tried on the same dice. */
const useTrial = perWorkbench(() =>
  signal({ name: "", dice: "", seed: newSeed(), given: "", everything: false }),
);

export function TryIt({ outline }: { outline: Outline }) {
  const trial = useTrial();
  const tab = route.value.path[1] === "examples" ? "examples" : "action";
  const all = useAnswer("actions", {}, { despiteErrors: true }).value;
  const procedures = all?.filter((one) => one.sort !== "contest") ?? [];
  const wanted = route.value.query.get("action") ?? trial.value.name;
  const picked = procedures.find((one) => one.id === wanted) ?? procedures[0];
  return (
    <div class="page">
      <PageHeader title="Try it" about="Roll the dice, and see every rule that counted.">
        <Segments
          label="View"
          value={tab}
          onPick={(id) => go(href(["try", id]))}
          choices={[
            { id: "action", title: "An action" },
            { id: "examples", title: "Examples" },
          ]}
        />
      </PageHeader>
      {tab === "examples" ? (
        <Examples outline={outline} />
      ) : picked ? (
        <Trial procedures={procedures} picked={picked} />
      ) : (
        all && (
          <Empty icon={Dices} title="Nothing to try yet">
            <p>These rules have no actions or stats.</p>
          </Empty>
        )
      )}
    </div>
  );
}

function Trial({ procedures, picked }: { procedures: Procedure[]; picked: Procedure }) {
  const trial = useTrial();
  const update = (changes: Partial<typeof trial.value>) => {
    trial.value = { ...trial.value, ...changes };
  };
  const [isSaving, setSaving] = useState(false);
  const params = { ...trial.value, name: picked.id, roles: useCast().of(picked) };
  const answer = useAnswer("trace", params, { delay: 80 });
  const pick = (name: string) => {
    update({ name, dice: "" });
    go(href(["try"]));
  };
  return (
    <div class="ask-and-answer">
      <section class="panel" aria-label="What to try">
        <Cast label="Action" procedures={procedures} picked={picked} onPick={pick} />
        <TextField
          label="Set the dice"
          value={params.dice}
          placeholder={answer.value?.dice.join(", ")}
          help="The faces in order, such as 6, 1. Any others are rolled."
          onChange={(dice) => update({ dice })}
        />
        <details open={!!params.given}>
          <summary>Set the scene</summary>
          <Labelled label="Steps to run first">
            {(id) => (
              <textarea
                id={id}
                class="code"
                rows={2}
                spellcheck={false}
                value={params.given}
                onInput={(event) => update({ given: event.currentTarget.value })}
              />
            )}
          </Labelled>
        </details>
      </section>
      <section class="panel" aria-label="What happened">
        <div class="panel-head">
          <div class="row">
            <button
              type="button"
              class="button primary"
              onClick={() => update({ dice: "", seed: newSeed() })}
            >
              <Dices size={17} /> Roll again
            </button>
            {answer.state === "current" &&
              answer.value?.dice.slice(0, 12).map((face, index) => (
                <span key={index} class="die">
                  {face}
                </span>
              ))}
          </div>
          <button
            type="button"
            class="button"
            disabled={answer.state !== "current"}
            onClick={() => setSaving(true)}
          >
            <BookmarkPlus size={16} /> Save as an example
          </button>
        </div>
        <Result answer={answer}>{(found) => <Trace key={picked.id} lines={found.trace} />}</Result>
        {!!answer.refusal?.trace.length && <Trace lines={answer.refusal.trace} />}
        <Switch
          label="Why not? Show the rules that did not count, too"
          checked={params.everything}
          onChange={(everything) => update({ everything })}
        />
      </section>
      {isSaving && (
        <SaveDialog
          params={params}
          suggestion={answer.value?.trace[0]?.text ?? ""}
          onClose={() => setSaving(false)}
        />
      )}
    </div>
  );
}

function SaveDialog(props: { params: object; suggestion: string; onClose(): void }) {
  const bench = useWorkbench();
  const [title, setTitle] = useState(props.suggestion.slice(0, 50));
  const { submit, isBusy, problems } = useSubmit(async () => {
    await bench.edit("save_example", { ...props.params, title });
    props.onClose();
    go(href(["try", "examples"]));
  });
  return (
    <Dialog
      title="Save as an example"
      action="Save it"
      disabled={isBusy}
      onSubmit={submit}
      onClose={props.onClose}
    >
      <p class="quiet">
        An example keeps this cast, these dice and what happened. If a later change makes it come
        out differently, you will see it fail.
      </p>
      <NameField required value={title} onChange={setTitle} />
      <Problems problems={problems} placed={false} />
    </Dialog>
  );
}
