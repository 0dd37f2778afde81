import { FastForward, Pause, Play, StepForward } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { GameState } from "../../rpc/gameProtocol";
import type { OpenGame } from "./openGame";
import { strength } from "./strength";

/** Long enough to see a figure move and read a line. */
const STEP_MS = 850;

export type Computer = ReturnType<typeof useComputer>;

/** Makes the computer's moves one at a time, at a pace that can be followed. */
export function useComputer(game: OpenGame, state: GameState, isHeld: boolean) {
  const [isPaused, setPaused] = useState(false);
  const [isHurried, setHurried] = useState(false);
  // The turn that a person has handed to the computer, counted from the start of the game.
  const [handedOver, handOver] = useState<{ turn: number; side: string | null }>();
  // Another person who is asked something in that turn still answers for themselves.
  const isHandedOver =
    handedOver?.turn === state.turns.length &&
    (state.question?.type === "roll" || (!!state.asked && state.asked === handedOver.side));
  const isPlaying = isHandedOver || (!!state.asked && !state.question);
  const isStuck = game.isBusy.value || isHeld;
  const step = async () => {
    if (await game.move("computer_step", { strength: strength.peek() })) return;
    setPaused(true);
    setHurried(false);
    handOver(undefined);
  };

  useEffect(() => {
    if (!isPlaying) setHurried(false);
    if (!isPlaying || isStuck || (isPaused && !isHurried && !isHandedOver)) return;
    const timer = setTimeout(step, isHurried || isHandedOver ? 0 : STEP_MS);
    return () => clearTimeout(timer);
  }, [state, isPlaying, isStuck, isPaused, isHurried, isHandedOver]);

  return {
    isPlaying,
    isPaused,
    setPaused,
    step,
    hurry: () => setHurried(true),
    finishTurn: () => handOver({ turn: state.turns.length, side: state.asked }),
    undo: () => {
      handOver(undefined);
      game.move("undo_answer");
    },
  };
}

export function ComputerControls({ computer, isBusy }: { computer: Computer; isBusy: boolean }) {
  const { isPaused } = computer;
  return (
    <div class="row">
      <button type="button" class="button" onClick={() => computer.setPaused(!isPaused)}>
        {isPaused ? <Play size={16} /> : <Pause size={16} />} {isPaused ? "Go on" : "Pause"}
      </button>
      {isPaused && (
        <button type="button" class="button" onClick={() => isBusy || computer.step()}>
          <StepForward size={16} /> One step
        </button>
      )}
      <button type="button" class="button" onClick={computer.hurry}>
        <FastForward size={16} /> Skip ahead
      </button>
    </div>
  );
}
