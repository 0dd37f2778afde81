import { ChevronLeft, ChevronRight } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { capital } from "../../components/format";
import type { GamePosition, GameState } from "../../rpc/gameProtocol";
import { GameFrame } from "./GameFrame";
import { Log, News } from "./Log";
import { type OpenGame, useGameAnswer } from "./openGame";
import { findThing, type Selection } from "./picking";
import { ThingCard } from "./ThingCard";

/** So that dragging the slider asks only for where it comes to rest. */
const DELAY_MS = 40;

/** Steps through a game, a decision at a time. It changes nothing. */
export function Review(props: { game: OpenGame; state: GameState; onClose(): void }) {
  const { game, state } = props;
  const [stop, setStop] = useState(0);
  const [selection, select] = useState<Selection>();
  const [isLogOpen, setLogOpen] = useState(false);
  const found = useGameAnswer(game, "earlier_position", { stop }, DELAY_MS).value;
  const shown = useRef<GamePosition>(state);
  shown.current = found ?? shown.current;
  const [position, last] = [shown.current, state.stops - 1];
  const thing = findThing([...position.placed, ...position.holdings], selection?.thing?.ids[0]);
  const go = (steps: number) => setStop((now) => Math.max(0, Math.min(last, now + steps)));
  useEffect(() => select(undefined), [stop]);
  return (
    <GameFrame
      title={state.title}
      position={position}
      selection={selection}
      isBusy={!found}
      onTap={select}
      tools={
        <button type="button" class="button small" onClick={props.onClose}>
          Done
        </button>
      }
      news={<News position={position} otherwise={state.text} onOpen={() => setLogOpen(true)} />}
    >
      <h2 aria-live="polite">
        {stop === last && state.ending ? state.ending.text : `Step ${stop} of ${last}`}
      </h2>
      <input
        type="range"
        aria-label="Step"
        max={last}
        value={stop}
        onInput={(event) => setStop(event.currentTarget.valueAsNumber)}
      />
      <div class="row even">
        <button type="button" class="button" disabled={!stop} onClick={() => go(-1)}>
          <ChevronLeft size={16} /> Back
        </button>
        <button type="button" class="button primary" disabled={stop === last} onClick={() => go(1)}>
          Next <ChevronRight size={16} />
        </button>
      </div>
      {thing && <h3>{capital([thing.name, thing.status].filter(Boolean).join(": "))}</h3>}
      {thing && <ThingCard game={game} thing={thing} stop={stop} />}
      {isLogOpen && (
        <Log game={game} turns={position.turns} stop={stop} onClose={() => setLogOpen(false)} />
      )}
    </GameFrame>
  );
}
