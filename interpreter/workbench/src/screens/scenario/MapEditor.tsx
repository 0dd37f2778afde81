import { Eraser, Hand, Plus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Board } from "../../components/board/Board";
import {
  Figure,
  Scenery,
  sceneryColor,
  sideColors,
  Zone,
  zoneColor,
} from "../../components/board/pieces";
import { capital, counted, heading } from "../../components/format";
import type { DraftMap, Mark, ScenarioChoices } from "../../rpc/scenarioProtocol";
import { useWorkbench } from "../../state/workbench";
import { Count, NameDialog } from "./inputs";
import {
  type Brush,
  edgePoints,
  markAt,
  markKey,
  markOf,
  type Painting,
  painted,
  placesLacking,
  placesOf,
  resized,
  tapped,
  waitingFigures,
  withRoomFor,
} from "./painting";
import { nameOf, recipeOf } from "./recipes";
import { references } from "./sides";
import type { Editing } from "./useDraft";

const SHORTEST_SIDE = 2;

/** A stroke is drawn here as it is made, and written to the rules when the finger lifts. */
export function MapEditor({ editing, map }: { editing: Editing; map: DraftMap }) {
  const { draft, choices, change, announce } = editing;
  const { notice } = useWorkbench();
  const [picked, setBrush] = useState<Brush>({ sort: "pan" });
  const [isNamingZone, setNamingZone] = useState(false);
  const [stroke, setStroke] = useState<string[]>([]);
  const visited = useRef(new Set<string>());
  const marks = paintableMarks(editing, map);
  const isGone = picked.sort === "mark" && !marks.some((m) => markKey(m) === markKey(picked.mark));
  const brush: Brush = isGone ? { sort: "pan" } : picked;
  const shown = painted(draft, brush, stroke);
  const colors = sideColors(draft.sides.map((side) => side.name));
  const zones = [
    ...new Set([...draft.zones.map(({ name }) => name), ...("name" in brush ? [brush.name] : [])]),
  ];
  const named = draft.objectives.flatMap((one) =>
    references(one, "zone", choices).map(([, name]) => name),
  );
  const edges = choices.edges
    .filter((edge) =>
      named.some((name) => !zones.includes(name) && [edge, `${edge}-edge`].includes(name)),
    )
    .map((edge) => ({ name: `${edge} edge`, points: edgePoints(map, edge) }));
  const aboutBrush = brush.sort === "mark" && choices.entries[brush.mark.recipe?.entry ?? ""]?.text;
  const short = draft.sides.find((side) => placesLacking(map, side));

  const commit = (paint: (now: Painting) => Painting, group?: string) => {
    let lost: string | undefined;
    change((now) => {
      const next = paint(now);
      const used = now.objectives.flatMap((one) =>
        references(one, "zone", choices).map(([, name]) => name),
      );
      lost = next.zones.find(({ name, points }) => !points.length && used.includes(name))?.name;
      return { map: next.map, zones: next.zones.filter((zone) => zone.points.length) };
    }, group);
    if (lost) announce(`The zone “${lost}” is gone, and so is its objective.`);
  };
  const drag = (point: string | null) => {
    const points = [...(point ? visited.current.add(point) : visited.current)];
    if (point) return points.length > stroke.length && setStroke(points);
    visited.current.clear();
    setStroke([]);
    if (points.length) commit((now) => painted(now, brush, points));
  };
  const describe = (point: string) => {
    const mark = markAt(map, point);
    const within = draft.zones.filter((zone) => zone.points.includes(point));
    const what = mark ? markTitle(mark, choices) : "open ground";
    return [what, ...within.map(({ name }) => `in the zone ${name}`)].join(", ");
  };
  const tap = (point: string) => {
    if (brush.sort === "pan") notice.value = { text: `${point}: ${describe(point)}` };
    else commit((now) => tapped(now, brush, point));
  };
  const tool = (one: Brush, title: string, swatch: ComponentChildren) => (
    <button
      key={brushKey(one)}
      type="button"
      aria-pressed={brushKey(one) === brushKey(brush)}
      onClick={() => setBrush(one)}
    >
      {swatch} {title}
    </button>
  );
  const markTool = (mark: Mark) => {
    const index = sideOf(mark, editing);
    const symbol = mark.recipe || mark.name ? symbolOf(mark, choices) : "";
    const swatch = (
      <i
        aria-hidden="true"
        class={index < 0 ? "swatch" : "swatch round"}
        style={{ background: colors[index] ?? sceneryColor(symbol) }}
      >
        {symbol}
      </i>
    );
    return tool({ sort: "mark", mark }, markTitle(mark, choices), swatch);
  };

  return (
    <section class="map-editor" aria-label="Map" data-edits-rules>
      <fieldset class="brushes" aria-label="Brushes">
        {tool({ sort: "pan" }, "Look", <Hand size={16} />)}
        {tool({ sort: "erase" }, "Erase", <Eraser size={16} />)}
        {marks.filter((mark) => !mark.recipe).map(markTool)}
        {zones.map((name, index) =>
          tool(
            { sort: "zone", name },
            heading(name),
            <i class="swatch faint" style={{ background: zoneColor(index) }} />,
          ),
        )}
        <button type="button" onClick={() => setNamingZone(true)}>
          <Plus size={16} /> New zone
        </button>
        {marks.filter((mark) => mark.recipe).map(markTool)}
      </fieldset>
      <div class="map-canvas">
        <Board
          width={map.width}
          height={map.height}
          describe={describe}
          onTap={tap}
          onDrag={brush.sort === "pan" ? undefined : drag}
        >
          {[...shown.zones, ...edges].map((zone, index) => (
            <Zone key={zone.name} {...zone} place={index} />
          ))}
          <Marks editing={editing} map={shown.map ?? map} colors={colors} />
        </Board>
        <div class="map-note" role="status">
          {short ? (
            <p class="lacking">
              {heading(short.name)} needs{" "}
              {counted(placesLacking(map, short), "more starting place")}.
              <button
                type="button"
                class="button small"
                onClick={() => change((now) => ({ map: withRoomFor(now.sides, now.map) }))}
              >
                Add for me
              </button>
            </p>
          ) : (
            <p>
              {brush.sort === "pan"
                ? "Pick a brush, then tap or drag on the map."
                : `Tap or drag to paint. ${aboutBrush || "Pinch or scroll to zoom."}`}
            </p>
          )}
        </div>
      </div>
      <div class="map-size">
        {(["width", "height"] as const).map((key) => (
          <div key={key} class="row nowrap">
            <span aria-hidden="true">{capital(key)}</span>
            <Count
              label={capital(key)}
              value={map[key]}
              least={SHORTEST_SIDE}
              most={choices.longestSide}
              onChange={(length) => {
                const size = { width: map.width, height: map.height, [key]: length };
                commit((now) => resized(now, size.width, size.height), "size");
              }}
            />
          </div>
        ))}
      </div>
      {isNamingZone && (
        <NameDialog
          title="A new zone"
          action="Paint it"
          taken={zones}
          onName={(name) => setBrush({ sort: "zone", name })}
          onClose={() => setNamingZone(false)}
        />
      )}
    </section>
  );
}

/** Each starting place shows the recruit who will stand there, or is faint if nobody will. */
function Marks({ editing, map, colors }: { editing: Editing; map: DraftMap; colors: string[] }) {
  const { draft, choices } = editing;
  const pieces = useMemo(() => {
    const standing = new Map(
      draft.sides.flatMap((side) => {
        const figures = waitingFigures(map, side);
        return placesOf(map, side.name).map((point, at) => [point, figures[at]] as const);
      }),
    );
    return Object.keys(map.cells).map((at) => {
      const mark = markAt(map, at) ?? markOf({});
      const recipe = mark.recipe ?? standing.get(at) ?? null;
      const [side, symbol] = [sideOf(mark, editing), symbolOf({ ...mark, recipe }, choices)];
      if (side < 0) return <Scenery key={at} at={at} symbol={symbol} />;
      return (
        <g key={at} opacity={symbol ? 1 : 0.4}>
          <Figure at={at} symbol={symbol} side={side} color={colors[side] ?? ""} />
        </g>
      );
    });
  }, [map, draft.sides, choices]);
  return <>{pieces}</>;
}

/** Each side's starting place, the game's terrain, and whatever else this map already has. */
function paintableMarks({ draft, choices }: Editing, map: DraftMap): Mark[] {
  const terrain = Object.keys(choices.entries).filter((id) =>
    choices.terrainKinds.includes(choices.entries[id]?.kind ?? ""),
  );
  const hasSymbol = (id: string) => Number(!!choices.entries[id]?.symbol);
  const marks = [
    ...draft.sides.map(({ name }) => markOf({ side: name })),
    ...terrain
      .sort((a, b) => hasSymbol(b) - hasSymbol(a))
      .map((id) => markOf({ recipe: recipeOf(id, choices) })),
    ...[...new Set(Object.values(map.cells))].flatMap((index) => map.marks[index] ?? []),
  ];
  return [...new Map(marks.map((mark) => [markKey(mark), mark])).values()];
}

function brushKey(brush: Brush): string {
  return brush.sort === "mark" ? markKey(brush.mark) : JSON.stringify(brush);
}

/** The index of its side, or -1 for scenery. */
function sideOf(mark: Mark, { draft }: Editing): number {
  return draft.sides.findIndex((side) =>
    mark.name ? side.recruits.some(({ name }) => name === mark.name) : side.name === mark.side,
  );
}

function symbolOf({ name, recipe }: Mark, choices: ScenarioChoices): string {
  const own = recipe && !recipe.name && choices.entries[recipe.entry]?.symbol;
  return own || ([...(name || (recipe ? nameOf(recipe, choices) : ""))][0] ?? "");
}

function markTitle({ side, name, recipe }: Mark, choices: ScenarioChoices): string {
  return name || (recipe ? nameOf(recipe, choices) : `${heading(side)} start`);
}
