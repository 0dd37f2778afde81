import { useEffect, useRef, useState } from "preact/hooks";
import type { Decision, Forecast, GameState, MenuLine, Thing } from "../../rpc/gameProtocol";
import type { OpenGame } from "./openGame";

/** What was last tapped: a thing, a point, or a thing at its point. */
export interface Selection {
  thing?: Thing;
  point?: string;
}

const MOST_FORECASTS = 16;

function decisionOf(state: GameState): Decision | null {
  return state.question?.type === "roll" ? null : state.question;
}

export function isArea(line: MenuLine): boolean {
  return Object.keys(line.points).length > 0;
}

/** The options that are about a thing or a point, best first, and one for each label. */
export function placesFor(decision: Decision | null, { thing, point }: Selection): number[] {
  if (!decision) return [];
  const byLabel = new Map<string, number>();
  for (const place of [...decision.lines.map((line) => line.place), ...decision.options.keys()]) {
    const option = decision.options[place];
    if (!option || byLabel.has(option.label)) continue;
    const fits = option.point
      ? option.point === point
      : option.things.some((id) => thing?.ids.includes(id));
    if (fits) byLabel.set(option.label, place);
  }
  return [...byLabel.values()];
}

export function findThing(things: Thing[], id: number | null | undefined): Thing | undefined {
  for (const thing of things) {
    const found = thing.ids.includes(id ?? -1) ? thing : findThing(thing.items, id);
    if (found) return found;
  }
}

export type Picking = ReturnType<typeof usePicking>;

/** Turns taps on the board, or on what the sides hold, into answers. */
export function usePicking(game: OpenGame, state: GameState) {
  const decision = decisionOf(state);
  const [picked, setPicked] = useState<{ at: number; selection?: Selection; area?: number }>();
  const now = picked?.at === state.answers ? picked : undefined;
  const areas = decision?.lines.filter(isArea) ?? [];
  const area = areas.find((line) => line.place === now?.area) ?? areas[0];
  const chooser = state.placed.find((one) => one.ids[0] === state.chooser);
  // The question at which a figure was last picked to act, so that another can be picked instead.
  const before = useRef<{ at: number; decision: Decision }>(undefined);

  const select = (selection?: Selection) =>
    setPicked({ at: state.answers, selection, area: area?.place });
  const answer = (place: number) => {
    const isOfAFigure = decision?.options[place]?.things.length === 1 && !chooser;
    before.current = decision && isOfAFigure ? { at: state.answers, decision } : undefined;
    game.answer(place);
  };
  /** The earlier option for this figure, if nothing but picking a figure has happened since. */
  const insteadOf = (thing?: Thing): number | undefined => {
    if (before.current?.at !== state.answers - 1 || !chooser || thing === chooser) return;
    const places = placesFor(before.current.decision, { thing });
    return places.length === 1 ? places[0] : undefined;
  };
  const switchTo = async (place: number) => {
    if (game.isBusy.peek()) return;
    setPicked(undefined);
    if (await game.move("undo_answer")) game.move("answer", { reply: place });
  };

  const tap = (selection: Selection) => {
    const { thing, point } = selection;
    const isFigure = !!thing && thing.side !== null && !thing.isDown;
    const places = placesFor(decision, selection);
    const [only, ...others] = places;
    const [inArea, instead] = [area?.points[point ?? ""], insteadOf(thing)];
    if (inArea !== undefined && !isFigure) return answer(inArea);
    const shown = decision?.lines.slice(0, decision.short).map((line) => line.place) ?? [];
    const isTarget = places.some((n) => shown.includes(n) || decision?.options[n]?.hasOdds);
    if (instead !== undefined && !isTarget) return switchTo(instead);
    if (only === undefined || others.length || decision?.options[only]?.hasOdds) {
      return select(selection);
    }
    // A figure, or anything else with a status, may have been tapped only to be looked at.
    const [isOwn, isPlain] = [state.sides[thing?.side ?? -1] === state.asked, !thing?.status];
    const isAskedFor = decision?.type === "option";
    const isMeant = point
      ? !isFigure || (isOwn && (!chooser || isAskedFor))
      : isPlain || isAskedFor;
    return isMeant ? answer(only) : select(selection);
  };

  return {
    decision,
    chooser,
    area,
    selection: now?.selection,
    odds: useForecasts(game, decision),
    /** While a figure is being picked to act, each option shows its figure's status. */
    statusOf: (place: number) => {
      const [id] = chooser ? [] : (decision?.options[place]?.things ?? []);
      return findThing([...state.placed, ...state.holdings], id)?.status;
    },
    tap,
    select,
    answer,
    insteadOf,
    switchTo,
    showArea: (line: MenuLine) => setPicked({ at: state.answers, area: line.place }),
  };
}

/** The odds of the best options, by place. They come one by one, so that a tap never waits long. */
function useForecasts(game: OpenGame, decision: Decision | null): Record<number, Forecast[]> {
  const [found, setFound] = useState<{ of?: Decision; odds: Record<number, Forecast[]> }>();
  useEffect(() => {
    if (!decision) return;
    let isWanted = true;
    const places = decision.lines.filter((line) => !isArea(line)).map((line) => line.place);
    (async () => {
      let odds = {};
      for (const place of places.filter((n) => decision.options[n]?.hasOdds)) {
        if (!isWanted || game.isBusy.peek() || Object.keys(odds).length >= MOST_FORECASTS) return;
        odds = { ...odds, [place]: await game.ask("move_odds", { place }).catch(() => []) };
        if (isWanted) setFound({ of: decision, odds });
      }
    })();
    return () => {
      isWanted = false;
    };
  }, [decision]);
  return found?.of === decision ? found.odds : {};
}
