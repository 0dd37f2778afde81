import { Download, Pencil, Plus, Trash2, Upload } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog, IconButton, Labelled, Options, PageHeader } from "../../components/controls";
import { capital, download, heading } from "../../components/format";
import { Problems } from "../../components/Problems";
import { Result } from "../../components/Result";
import { Refusal } from "../../rpc/client";
import type { GameFile, ScenarioSummary, Seats } from "../../rpc/gameProtocol";
import { go, href, route } from "../../state/router";
import { useAnswer } from "../../state/useAnswer";
import { useWorkbench } from "../../state/workbench";
import { Players } from "./Players";

/** Starts a game, or goes on with a saved one. */
export function Lobby() {
  const scenarios = useAnswer("scenarios", {});
  return (
    <div class="page lobby">
      <PageHeader title="Play" about="Against the computer, or with friends at one screen." />
      <div class="two-up">
        <section class="panel">
          <div class="panel-head">
            <h2>A new game</h2>
            <a class="button small" href={href(["play", "edit"])}>
              <Plus size={14} /> New scenario
            </a>
          </div>
          <Result answer={scenarios}>{(found) => <NewGame scenarios={found} />}</Result>
        </section>
        <SavedGames />
      </div>
    </div>
  );
}

/** Keeps a game that the service has made or checked, and opens it. */
function useStarter() {
  const { games } = useWorkbench().platform;
  const [outcome, setOutcome] = useState<Refusal | "working">();
  const start = async (make: () => Promise<GameFile>) => {
    setOutcome("working");
    try {
      const { name, text } = await make();
      go(href(["play", "game", await games.create(name, text)]));
    } catch (error) {
      setOutcome(Refusal.from(error));
    }
  };
  const problems = outcome instanceof Refusal ? outcome.problems : [];
  return { start, isWorking: outcome === "working", problems };
}

function NewGame({ scenarios }: { scenarios: ScenarioSummary[] }) {
  const { service } = useWorkbench();
  const { start, isWorking, problems } = useStarter();
  const [id, setId] = useState(route.value.query.get("scenario"));
  const [chosen, setSeats] = useState<Seats>();
  const [seed, setSeed] = useState("");
  const scenario = scenarios.find((one) => one.id === id) ?? scenarios[0];
  if (!scenario) return <p class="quiet">These rules have no scenario to play yet.</p>;
  const seats = chosen ?? { people: scenario.sides.slice(0, 1), realDice: false };
  const choices = scenarios.map((one) => ({ ...one, title: capital(one.title) }));
  const submit = (event: Event) => {
    event.preventDefault();
    const asked = { scenario: scenario.id, ...seats, seed: seed ? Number(seed) : null };
    start(() => service.ask("new_game", asked));
  };
  return (
    <form class="stack" onSubmit={submit}>
      <Labelled label="Scenario">
        {(box) => (
          <div class="row nowrap">
            <select
              id={box}
              value={scenario.id}
              onChange={(event) => {
                setId(event.currentTarget.value);
                setSeats(undefined);
              }}
            >
              <Options groups={[{ title: "", choices }]} />
            </select>
            <a class="button" href={href(["play", "edit", scenario.id])}>
              <Pencil size={15} /> Edit
            </a>
          </div>
        )}
      </Labelled>
      {scenario.text && <p class="quiet">{scenario.text}</p>}
      <Players sides={scenario.sides} seats={seats} onChange={setSeats} />
      <details>
        <summary>Fix the dice</summary>
        <Labelled label="A seed: the same number rolls the same dice">
          {(box) => (
            <input
              id={box}
              type="text"
              inputMode="numeric"
              value={seed}
              maxLength={9}
              pattern="[0-9]*"
              onInput={(event) => setSeed(event.currentTarget.value)}
            />
          )}
        </Labelled>
      </details>
      <Problems problems={problems} />
      <button type="submit" class="button primary" disabled={isWorking}>
        Start the game
      </button>
    </form>
  );
}

function SavedGames() {
  const { platform, service, notice } = useWorkbench();
  const { start, isWorking, problems } = useStarter();
  const [games, setGames] = useState<{ name: string; modified: number }[]>([]);
  const [toDelete, setToDelete] = useState<string>();
  const tell = (error: unknown) => {
    notice.value = { text: capital(Refusal.from(error).message) };
  };
  const list = () => platform.games.list().then(setGames, tell);
  useEffect(() => void list(), []);
  const take = (box: HTMLInputElement) => {
    const file = box.files?.[0];
    if (file)
      start(async () => service.ask("import_game", { name: file.name, text: await file.text() }));
    box.value = "";
  };
  const remove = () => {
    if (toDelete) platform.games.remove(toDelete).then(list, tell);
    setToDelete(undefined);
  };
  const save = (name: string) =>
    platform.games.read(name).then((text) => download(name, text, "application/jsonl"), tell);
  return (
    <section class={games.length ? "panel saved-games" : "panel"} aria-busy={isWorking}>
      <h2>Saved games</h2>
      {!games.length && (
        <p class="quiet">Every game is saved as you play it, and is listed here.</p>
      )}
      <ul>
        {games.map(({ name, modified }) => (
          <li key={name}>
            <a href={href(["play", "game", name])}>
              <b>{titleOf(name)}</b>
              <span class="help">
                {new Date(modified).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}
              </span>
            </a>
            <IconButton icon={Download} label={`Download ${name}`} onClick={() => save(name)} />
            <IconButton icon={Trash2} label={`Delete ${name}`} onClick={() => setToDelete(name)} />
          </li>
        ))}
      </ul>
      <Problems problems={problems} placed={false} />
      <label class="button file-button">
        <Upload size={16} /> Open a saved game's file
        <input
          type="file"
          class="visually-hidden"
          onChange={(event) => take(event.currentTarget)}
        />
      </label>
      {toDelete && (
        <Dialog
          title="Delete this game?"
          action="Delete"
          onSubmit={remove}
          onClose={() => setToDelete(undefined)}
        >
          <p>{titleOf(toDelete)} will be gone for good.</p>
        </Dialog>
      )}
    </section>
  );
}

function titleOf(name: string): string {
  return heading(name.replace(".jsonl", ""));
}
