import { useState } from "preact/hooks";
import { PageHeader } from "../../components/controls";
import { NameField, SelectField } from "../../components/fields";
import { capital, withCapital } from "../../components/format";
import { Problems } from "../../components/Problems";
import type { Member } from "../../rpc/protocol";
import { href } from "../../state/router";
import { useSubmit } from "../../state/useSubmit";
import { useWorkbench } from "../../state/workbench";

/** `original` is a parent game's scenario that someone set out to change. */
export function NewScenario(props: {
  scenarios: Member[];
  original?: Member;
  onMade(id: string): void;
}) {
  const { scenarios, original } = props;
  const bench = useWorkbench();
  const [title, setTitle] = useState(original ? `${capital(original.title)}, our way` : "");
  const [like, setLike] = useState(original?.id ?? "");
  const { submit, isBusy, problems } = useSubmit(async () =>
    props.onMade((await bench.edit("new_scenario", { title, like })).id),
  );
  const create = (event: Event) => {
    event.preventDefault();
    submit();
  };
  return (
    <div class="page">
      <PageHeader
        title={original ? "Make it your own" : "A new scenario"}
        about={
          original
            ? "You change a copy, so the game's own scenario stays as it is."
            : "Pick the armies, set the scene, and play it."
        }
      />
      <form class="panel narrow" onSubmit={create}>
        <NameField value={title} onChange={setTitle} />
        <SelectField
          label="Start from"
          value={like}
          choices={[
            { id: "", title: "An empty table" },
            { title: "A copy of", choices: scenarios.map(withCapital) },
          ]}
          help={scenarios.find((one) => one.id === like)?.text}
          onChange={setLike}
        />
        <Problems problems={problems} />
        <div class="row end">
          <a class="button" href={href(["play"])}>
            Cancel
          </a>
          <button type="submit" class="button primary" disabled={!title.trim() || isBusy}>
            Make it
          </button>
        </div>
      </form>
    </div>
  );
}
