import { useState } from "preact/hooks";
import { Labelled, Options, PageHeader } from "../../components/controls";
import { capital } from "../../components/format";
import { Problems } from "../../components/Problems";
import { Refusal } from "../../rpc/client";
import type { Member, Problem } from "../../rpc/protocol";
import { href } from "../../state/router";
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
  const [problems, setProblems] = useState<Problem[]>([]);
  const [isBusy, setBusy] = useState(false);
  const create = async (event: Event) => {
    event.preventDefault();
    setBusy(true);
    try {
      props.onMade((await bench.edit("new_scenario", { title, like })).id);
    } catch (error) {
      setProblems(Refusal.from(error).problems);
      setBusy(false);
    }
  };
  const choices = scenarios.map((one) => ({ ...one, title: capital(one.title) }));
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
        <Labelled label="What is it called?">
          {(id) => (
            <input
              id={id}
              type="text"
              autocomplete="off"
              value={title}
              onInput={(event) => setTitle(event.currentTarget.value)}
            />
          )}
        </Labelled>
        <Labelled label="Start from">
          {(id) => (
            <>
              <select id={id} value={like} onChange={(event) => setLike(event.currentTarget.value)}>
                <option value="">An empty table</option>
                <Options groups={[{ title: "A copy of", choices }]} />
              </select>
              <p class="help">{scenarios.find((one) => one.id === like)?.text}</p>
            </>
          )}
        </Labelled>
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
