import { CircleHelp, WandSparkles, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { IconButton } from "../../components/controls";
import { capital } from "../../components/format";
import { FullOdds } from "./Advice";
import { OptionButton } from "./Menu";
import type { OpenGame } from "./openGame";
import { type Picking, placesFor, type Selection } from "./picking";
import { ThingCard } from "./ThingCard";

/** What was tapped: its status, all that can be done to it, and its card. */
export function Selected(props: {
  game: OpenGame;
  selection: Selection;
  picking: Picking;
  onWhyNot(): void;
  onChange?(): void;
}) {
  const { game, selection, picking } = props;
  const { thing, point } = selection;
  const [showsOdds, setShowsOdds] = useState(false);
  const [places, instead] = [placesFor(picking.decision, selection), picking.insteadOf(thing)];
  const withOdds = places.filter((place) => picking.decision?.options[place]?.hasOdds);
  return (
    <>
      <div class="row nowrap">
        <h2 class="grow">
          {thing ? capital(thing.name) : `The square ${point}`}{" "}
          <span class="quiet">{thing?.status}</span>
        </h2>
        <IconButton icon={X} label="Back to the menu" onClick={() => picking.select()} />
      </div>
      <div class="options">
        {instead !== undefined && (
          <button type="button" class="option wide" onClick={() => picking.switchTo(instead)}>
            Act with {thing?.name} instead
          </button>
        )}
        {places.map((place) => (
          <OptionButton key={place} place={place} picking={picking} />
        ))}
      </div>
      <div class="row">
        {withOdds.length > 0 && !showsOdds && (
          <button type="button" class="button small" onClick={() => setShowsOdds(true)}>
            The odds in full
          </button>
        )}
        {!!picking.decision?.actions.length && (
          <button type="button" class="button small" onClick={props.onWhyNot}>
            <CircleHelp size={14} /> Why can't I…
          </button>
        )}
        {thing && props.onChange && (
          <button type="button" class="button small" onClick={props.onChange}>
            <WandSparkles size={14} /> Change
          </button>
        )}
      </div>
      {showsOdds && withOdds.map((place) => <FullOdds key={place} game={game} place={place} />)}
      {thing && <ThingCard game={game} thing={thing} />}
    </>
  );
}
