import { Cards } from "../../components/printed";
import type { Thing } from "../../rpc/gameProtocol";
import { type OpenGame, useGameAnswer } from "./openGame";

/** A card takes a while to lay out, so it waits to see whether another tap comes first. */
const DELAY_MS = 350;

/** The card of a thing as it stands, or as it stood at a `stop`. */
export function ThingCard({ game, thing, stop }: { game: OpenGame; thing: Thing; stop?: number }) {
  const html = useGameAnswer(game, "thing_card", { id: thing.ids[0], stop }, DELAY_MS).old;
  return html ? <Cards html={html} /> : null;
}
