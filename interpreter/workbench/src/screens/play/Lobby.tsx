import { Download, Pencil, Plus, Trash2, Upload } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { FileButton, IconButton, PageHeader } from "../../components/controls";
import { Dialog } from "../../components/Dialog";
import { SelectField, TextField } from "../../components/fields";
import { capital, heading, withCapital } from "../../components/format";
import { Problems } from "../../components/Problems";
import { Result } from "../../components/Result";
import { download } from "../../platform/files";
import { Refusal } from "../../rpc/client";
import type { GameFile, ScenarioSummary, Seats } from "../../rpc/gameProtocol";
import { go, href, route } from "../../state/router";
import { useAnswer } from "../../state/useAnswer";
import { useSubmit } from "../../state/useSubmit";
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
  return useSubmit(async (make: () => Promise<GameFile>) => {
    const { name, text } = await make();
    go(href(["play", "game", await games.create(name, text)]));
  });
}

function NewGame({ scenarios }: { scenarios: ScenarioSummary[] }) {
  const { service } = useWorkbench();
  const { submit: start, isBusy, problems } = useStarter();
  const [id, setId] = useState(route.value.query.get("scenario"));
  const [chosen, setSeats] = useState<Seats>();
  const [seed, setSeed] = useState("");
  const scenario = scenarios.find((one) => one.id === id) ?? scenarios[0];
  if (!scenario) return <p class="quiet">These rules have no scenario to play yet.</p>;
  const seats = chosen ?? { people: scenario.sides.slice(0, 1), realDice: false };
  const submit = (event: Event) => {
    event.preventDefault();
    const asked = { scenario: scenario.id, ...seats, seed: seed ? Number(seed) : null };
    start(() => service.ask("new_game", asked));
  };
  return (
    <form class="stack" onSubmit={submit}>
      <SelectField
        label="Scenario"
        value={scenario.id}
        choices={scenarios.map(withCapital)}
        onChange={(picked) => {
          setId(picked);
          setSeats(undefined);
        }}
        beside={
          <a class="button" href={href(["play", "edit", scenario.id])}>
            <Pencil size={15} /> Edit
          </a>
        }
      />
      {scenario.text && <p class="quiet">{scenario.text}</p>}
      <Players sides={scenario.sides} seats={seats} onChange={setSeats} />
      <details>
        <summary>Fix the dice</summary>
        <TextField
          label="A seed: the same number rolls the same dice"
          inputMode="numeric"
          maxLength={9}
          pattern="[0-9]*"
          value={seed}
          onChange={setSeed}
        />
      </details>
      <Problems problems={problems} />
      <button type="submit" class="button primary" disabled={isBusy}>
        Start the game
      </button>
    </form>
  );
}

function SavedGames() {
  const { platform, service, notice } = useWorkbench();
  const { submit: start, isBusy, problems } = useStarter();
  const [games, setGames] = useState<{ name: string; modified: number }[]>([]);
  const [toDelete, setToDelete] = useState<string>();
  const tell = (error: unknown) => {
    notice.value = { text: capital(Refusal.from(error).message) };
  };
  const list = () => platform.games.list().then(setGames, tell);
  useEffect(() => void list(), []);
  const take = (file: File) =>
    start(async () => service.ask("import_game", { name: file.name, text: await file.text() }));
  const remove = () => {
    if (toDelete) platform.games.remove(toDelete).then(list, tell);
    setToDelete(undefined);
  };
  const save = (name: string) =>
    platform.games.read(name).then((text) => download(name, text, "application/jsonl"), tell);
  return (
    <section class={games.length ? "panel saved-games" : "panel"} aria-busy={isBusy}>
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
      <FileButton onFile={take}>
        <Upload size={16} /> Open a saved game's file
      </FileButton>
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
