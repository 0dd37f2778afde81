import { Move, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { PickButton, Switch } from "../../components/controls";
import { Dialog } from "../../components/Dialog";
import { SelectField, Stepper, TextField } from "../../components/fields";
import { capital } from "../../components/format";
import { Problems } from "../../components/Problems";
import type { GameState, Thing, ThingState } from "../../rpc/gameProtocol";
import { type OpenGame, useGameAnswer } from "./openGame";
import { findThing } from "./picking";

interface Props {
  game: OpenGame;
  state: GameState;
  /** The thing to start with. */
  thing?: Thing;
  /** Starts moving a thing, to the square that is tapped next. */
  onMove(id: number): void;
  onClose(): void;
}

type Change = (how: "give" | "remove" | "set", what?: string, value?: number | boolean) => void;

/** Changes to the game that no rule allows. Each is a step of the language, and can be undone. */
export function GameMaster({ game, state, thing: first, onMove, onClose }: Props) {
  const things = state.holdings.flatMap((side) => [side, ...side.items]);
  const [id, setId] = useState(first?.ids[0] ?? things.find((one) => one.at)?.ids[0]);
  const [typed, setTyped] = useState("");
  const thing = findThing(
    [...state.placed, ...state.holdings, ...state.others],
    id ?? things[0]?.ids[0],
  );
  const known = useGameAnswer(game, "thing_state", thing ? { id: thing.ids[0] } : null).old;
  const change: Change = (how, what = "", value) =>
    game.move("change_thing", { id: thing?.ids[0], how, what, value });
  const run = async () =>
    typed.trim() && (await game.move("game_master_step", { step: typed })) && setTyped("");
  const offered = thing && !things.some(({ ids }) => ids[0] === thing.ids[0]) ? [thing] : [];
  return (
    <Dialog title="The game master" onClose={onClose}>
      <SelectField
        label="Change whom?"
        value={String(thing?.ids[0])}
        choices={[...offered, ...things].map((one) => ({
          id: String(one.ids[0]),
          title: one.name,
        }))}
        onChange={(picked) => setId(Number(picked))}
      />
      {thing?.status && <p class="quiet">{capital(thing.status)}</p>}
      {known === null && (
        <p class="quiet">Others have the same name, so no step can pick it out.</p>
      )}
      {known && (
        <>
          <StateControls known={known} isQuiet={false} change={change} />
          {known.state.some((one) => one.isQuiet) && (
            <details>
              <summary>The rest of its state</summary>
              <StateControls known={known} isQuiet change={change} />
            </details>
          )}
          <div class="row">
            {thing?.at && (
              <button type="button" class="button small" onClick={() => onMove(thing.ids[0] ?? 0)}>
                <Move size={14} /> Move
              </button>
            )}
            <PickButton
              label="Give"
              choices={known.holds}
              onPick={(entry) => change("give", entry)}
            />
            <button type="button" class="button small" onClick={() => change("remove")}>
              <Trash2 size={14} /> Take out of the game
            </button>
          </div>
        </>
      )}
      <Problems problems={game.refusal.value?.problems ?? []} placed={false} />
      <TextField
        label="Or type any step"
        class="code"
        spellcheck={false}
        placeholder={known?.example}
        value={typed}
        onChange={setTyped}
        beside={
          <button type="submit" class="button" onClick={run}>
            Do it
          </button>
        }
      />
    </Dialog>
  );
}

function StateControls(props: { known: ThingState; isQuiet: boolean; change: Change }) {
  const { known, isQuiet, change } = props;
  const state = known.state.filter((one) => one.isQuiet === isQuiet);
  if (!state.length) return null;
  return (
    <div class="state-controls">
      {state.map(({ id, title, value }) =>
        typeof value === "boolean" ? (
          <Switch
            key={id}
            label={capital(title)}
            checked={value}
            onChange={(isOn) => change("set", id, isOn)}
          />
        ) : (
          <div key={id} class="row nowrap">
            <Stepper
              title={title}
              value={value}
              least={value < 0 ? null : 0}
              onStep={(next) => change("set", id, next)}
            />
            {capital(title)}
          </div>
        ),
      )}
    </div>
  );
}
