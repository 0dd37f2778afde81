import { signal } from "@preact/signals";
import { FastForward, Pause, Play, StepForward } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { GameState } from "../../rpc/gameProtocol";
import { recall, remember } from "../../state/memory";
import type { OpenGame } from "./openGame";

/** Long enough to see a figure move and read a line. */
const STEP_MS = 850;

export const STRENGTHS = [
  { id: "easy", title: "Easy", text: "It often picks a move at random." },
  { id: "fair", title: "Fair", text: "It takes the move that looks best, without looking ahead." },
  { id: "strong", title: "Strong", text: "It tries its best moves a round ahead." },
  { id: "strongest", title: "Strongest", text: "It looks harder, which is slow on a phone." },
];

const remembered = recall("strength", "");
export const strength = signal(STRENGTHS.find(({ id }) => id === remembered)?.id ?? "fair");

export function setStrength(id: string): void {
  strength.value = id;
  remember("strength", id);
}

export type Computer = ReturnType<typeof useComputer>;

/** Makes the computer's moves one at a time, at a pace that can be followed. */
export function useComputer(game: OpenGame, state: GameState, isHeld: boolean) {
  const [isPaused, setPaused] = useState(false);
  const [isHurried, setHurried] = useState(false);
  // The turn that a person has handed to the computer, counted from the start of the game.
  const [handedOver, handOver] = useState(0);
  const isHandedOver = handedOver === state.turns.length && !!(state.asked || state.question);
  const isPlaying = isHandedOver || (!!state.asked && !state.question);
  const isStuck = game.isBusy.value || !!game.refusal.value || isHeld;
  const step = () => game.move("computer_step", { strength: strength.peek() });

  useEffect(() => {
    if (!isPlaying) setHurried(false);
    if (!isPlaying || isStuck || (isPaused && !isHurried && !isHandedOver)) return;
    const timer = setTimeout(step, isHurried || isHandedOver ? 0 : STEP_MS);
    return () => clearTimeout(timer);
  }, [state, isPlaying, isStuck, isPaused, isHurried]);

  return {
    isPlaying,
    isPaused,
    setPaused,
    step,
    hurry: () => setHurried(true),
    finishTurn: () => handOver(state.turns.length),
    undo: () => {
      handOver(0);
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
