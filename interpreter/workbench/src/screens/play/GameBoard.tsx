import { useMemo, useRef } from "preact/hooks";
import { Board, Label } from "../../components/board/Board";
import { Figure, Scenery, sideColors, Zone } from "../../components/board/pieces";
import { spotOf } from "../../components/board/points";
import type { GamePosition, Thing } from "../../rpc/gameProtocol";
import { type Picking, placesFor, type Selection } from "./picking";

interface Props {
  position: GamePosition;
  selection?: Selection;
  /** Left out where the game is only being looked at. */
  picking?: Picking;
  onTap(selection: Selection): void;
}

/** The position on the board, with the points and figures that can be picked. */
export function GameBoard({ position, selection, picking, onTap }: Props) {
  const { width, height, placed, zones } = position;
  const colors = sideColors(position.holdings.map((side) => side.name));
  const decision = picking?.decision ?? null;
  const loose = decision?.options.flatMap((option) => option.point ?? []) ?? [];
  const points = picking?.area ? Object.keys(picking.area.points) : [...new Set(loose)];
  const chooser = placed.find((thing) => thing.ids[0] === position.chooser);
  const targets = placed.flatMap((thing) => {
    const places = placesFor(decision, { thing });
    // A figure may be allowed to attack its friends, but that is not marked.
    const isFriend = thing.side === chooser?.side;
    const withOdds = isFriend ? undefined : places.find((n) => decision?.options[n]?.hasOdds);
    // Once a figure is acting, most others are the object of some move, such as walking to them.
    const isMarked = withOdds !== undefined || (places.length && !(chooser && points.length));
    return isMarked ? [{ thing, chance: picking?.odds[withOdds ?? -1]?.[0]?.[1] }] : [];
  });
  const pickable = [...points, ...targets.flatMap(({ thing }) => thing.at ?? [])];
  const changed = useChangedPoints(placed);
  const thingAt = (point: string) => placed.find((thing) => thing.at === point);
  const describe = (point: string) => {
    const thing = thingAt(point);
    const words = [thing?.name ?? "empty", thing?.status, pickable.includes(point) && "on offer"];
    return words.filter(Boolean).join(", ");
  };

  return (
    <Board
      width={width}
      height={height}
      focus={[...(chooser?.at ? [chooser.at] : []), ...(pickable.length ? pickable : changed)]}
      snapTo={figuresOf(placed).flatMap((thing) => thing.at ?? [])}
      describe={describe}
      onTap={(point) => onTap({ point, thing: thingAt(point) })}
    >
      {zones.map((zone, place) => (
        <Zone key={zone.name} name={zone.name} points={zone.points} place={place} />
      ))}
      {placed
        .filter((thing) => thing.side === null)
        .map((thing) => (
          <Scenery key={thing.ids[0]} at={thing.at ?? ""} symbol={thing.symbol} />
        ))}
      {points.map((point) => (
        <g key={point}>
          <Square at={point} class="reachable" />
          <circle
            class="reachable-dot"
            cx={spotOf(point).x + 0.5}
            cy={spotOf(point).y + 0.5}
            r="0.11"
          />
        </g>
      ))}
      {figuresOf(placed).map((thing) => (
        <Figure
          key={thing.ids[0]}
          at={thing.at ?? ""}
          symbol={thing.symbol}
          side={thing.side ?? 0}
          color={colors[thing.side ?? 0] ?? ""}
          isDown={thing.isDown}
        />
      ))}
      {chooser?.at && <Square at={chooser.at} class="acting" />}
      {targets.map(({ thing }) => (
        <Square key={thing.ids[0]} at={thing.at ?? ""} class="target" />
      ))}
      {selection?.point && <Square at={selection.point} class="selected" />}
      {targets.map(
        ({ thing, chance }) =>
          chance && <Chance key={thing.ids[0]} at={thing.at ?? ""} chance={chance} />,
      )}
    </Board>
  );
}

/** Where the figures are that have just moved or changed, so that a large board can follow them. */
function useChangedPoints(placed: Thing[]): string[] {
  const seen = useRef<Set<string>>(undefined);
  return useMemo(() => {
    const summary = (thing: Thing) => `${thing.ids[0]} ${thing.at} ${thing.status}`;
    const changed = figuresOf(placed).filter(
      (thing) => seen.current?.has(summary(thing)) === false,
    );
    seen.current = new Set(placed.map(summary));
    return changed.flatMap((thing) => thing.at ?? []);
  }, [placed]);
}

/** The fallen are drawn first, so that whoever stands over them is seen. */
function figuresOf(placed: Thing[]): Thing[] {
  const figures = placed.filter((thing) => thing.side !== null);
  return figures.sort((a, b) => Number(b.isDown) - Number(a.isDown));
}

function Square(props: { at: string; class: string }) {
  const [{ x, y }, { at }] = [spotOf(props.at), props];
  return <rect class={props.class} data-point={at} x={x} y={y} width="1" height="1" rx="0.16" />;
}

function Chance({ at, chance }: { at: string; chance: string }) {
  const [{ x, y }, width] = [spotOf(at), 0.2 + 0.3 * chance.length];
  return (
    <g class="chance">
      <rect x={x + 0.5 - width / 2} y={y - 0.42} width={width} height="0.56" rx="0.28" />
      <Label x={x + 0.5} y={y - 0.14} size={0.44} text={chance} />
    </g>
  );
}
