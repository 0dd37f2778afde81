import { pointAt, type Spot, spotOf } from "../../components/board/points";
import type { Draft, DraftMap, DraftSide, Mark, RecipeTree } from "../../rpc/scenarioProtocol";

export type Brush =
  | { sort: "pan" }
  | { sort: "erase" }
  | { sort: "mark"; mark: Mark }
  | { sort: "zone"; name: string };

export type Painting = Pick<Draft, "map" | "zones">;

export function markOf(given: Partial<Mark>): Mark {
  return { symbol: "", side: "", name: "", recipe: null, ...given };
}

/** Equal for two marks that mean the same, whatever their characters. */
export function markKey({ side, name, recipe }: Mark): string {
  return JSON.stringify([side, name, recipe && recipeKey(recipe)]);
}

function recipeKey({ entry, name, count, values, parts }: RecipeTree): unknown {
  return [entry, name, count, values, parts.map(recipeKey)];
}

export function markAt(map: DraftMap, point: string): Mark | undefined {
  return map.marks[map.cells[point] ?? -1];
}

/** In reading order, which is the order in which a side's recruits fill its places. */
export function pointsWhere(map: DraftMap, test: (mark: Mark) => boolean): string[] {
  const fits = map.marks.map(test);
  return Object.entries(map.cells)
    .filter(([, index]) => fits[index])
    .map(([point]) => spotOf(point))
    .sort((a, b) => a.y - b.y || a.x - b.x)
    .map(pointAt);
}

export function withMark(map: DraftMap, points: string[], mark: Mark): DraftMap {
  const found = map.marks.findIndex((other) => markKey(other) === markKey(mark));
  const index = found < 0 ? map.marks.length : found;
  // A recruit can stand in only one place.
  const kept = Object.entries(map.cells).filter(([, other]) => !mark.name || other !== index);
  const added = (mark.name ? points.slice(-1) : points).map((point) => [point, index]);
  const marks = found < 0 ? [...map.marks, mark] : map.marks;
  return { ...map, marks, cells: Object.fromEntries([...kept, ...added]) };
}

function withoutMarks(map: DraftMap, points: Set<string>): DraftMap {
  const cells = Object.entries(map.cells).filter(([point]) => !points.has(point));
  return { ...map, cells: Object.fromEntries(cells) };
}

/** The eraser takes what stands on a point, or if nothing does, takes the point out of its zones. */
export function painted({ map, zones }: Painting, brush: Brush, points: string[]): Painting {
  if (!map || brush.sort === "pan" || !points.length) return { map, zones };
  if (brush.sort === "mark") return { map: withMark(map, points, brush.mark), zones };
  if (brush.sort === "erase") {
    const bare = new Set(points.filter((point) => !markAt(map, point)));
    return {
      map: withoutMarks(map, new Set(points)),
      zones: zones.map((zone) => ({ ...zone, points: zone.points.filter((at) => !bare.has(at)) })),
    };
  }
  const old = zones.find((zone) => zone.name === brush.name);
  const grown = { name: brush.name, points: [...new Set([...(old?.points ?? []), ...points])] };
  return { map, zones: old ? zones.map((z) => (z === old ? grown : z)) : [...zones, grown] };
}

/** A tap on what the brush has already painted takes it off again. */
export function tapped({ map, zones }: Painting, brush: Brush, point: string): Painting {
  const mark = map && markAt(map, point);
  if (map && mark && brush.sort === "mark" && markKey(mark) === markKey(brush.mark)) {
    return { map: withoutMarks(map, new Set([point])), zones };
  }
  const zone = zones.find(({ name }) => brush.sort === "zone" && name === brush.name);
  if (!zone?.points.includes(point)) return painted({ map, zones }, brush, [point]);
  const shrunk = { ...zone, points: zone.points.filter((at) => at !== point) };
  return { map, zones: zones.map((other) => (other === zone ? shrunk : other)) };
}

export function resized({ map, zones }: Painting, width: number, height: number): Painting {
  const isInside = (point: string) => spotOf(point).x < width && spotOf(point).y < height;
  const cells = Object.entries(map?.cells ?? {}).filter(([point]) => isInside(point));
  return {
    map: { width, height, marks: map?.marks ?? [], cells: Object.fromEntries(cells) },
    zones: zones.map((zone) => ({ ...zone, points: zone.points.filter(isInside) })),
  };
}

export function placesOf(map: DraftMap, side: string): string[] {
  return pointsWhere(map, (mark) => mark.side === side && !mark.recipe);
}

/** One for each figure that has no point of its own, and so needs one of its side's places. */
export function waitingFigures(map: DraftMap, side: DraftSide): RecipeTree[] {
  const placed = new Set(Object.values(map.cells).map((index) => map.marks[index]?.name));
  return side.recruits.flatMap((recruit) =>
    Array(recruit.count - Number(!!recruit.name && placed.has(recruit.name))).fill(recruit),
  );
}

export function placesLacking(map: DraftMap, side: DraftSide): number {
  return Math.max(0, waitingFigures(map, side).length - placesOf(map, side.name).length);
}

/** Adds the starting places that are lacking: by a side's others, or else at an edge of its own. */
export function withRoomFor(sides: DraftSide[], start: DraftMap | null): DraftMap | null {
  if (!start) return null;
  const [right, bottom] = [start.width - 2, start.height - 2];
  const middle = middleOf(start);
  const edges = [
    { ...middle, x: 1 },
    { ...middle, x: right },
    { ...middle, y: bottom },
    { ...middle, y: 1 },
  ];
  return sides.reduce((map, side, index) => {
    const lacking = placesLacking(map, side);
    if (!lacking) return map;
    const others = placesOf(map, side.name).map(spotOf);
    const home = others[Math.floor(others.length / 2)] ?? edges[index] ?? middle;
    // A side forms a line that faces the middle, so that it starts no nearer to the enemy.
    const isFlank = Math.abs(home.x - middle.x) >= Math.abs(home.y - middle.y);
    const points = nearestOpen(map, home, isFlank ? { x: 4, y: 1 } : { x: 1, y: 4 });
    return withMark(map, points.slice(0, lacking), markOf({ side: side.name }));
  }, start);
}

/** The points along one edge, such as `north`. */
export function edgePoints({ width, height }: DraftMap, edge: string): string[] {
  const isRow = edge === "north" || edge === "south";
  const at = { south: height - 1, east: width - 1 }[edge] ?? 0;
  const along = [...Array(isRow ? width : height).keys()];
  return along.map((n) => pointAt(isRow ? { x: n, y: at } : { x: at, y: n }));
}

export function middleOf({ width, height }: DraftMap): Spot {
  return { x: Math.floor((width - 1) / 2), y: Math.floor((height - 1) / 2) };
}

/** Every open point, nearest first. `weight` is what a step counts for, across and down. */
export function nearestOpen(map: DraftMap, to: Spot, weight: Spot = { x: 1, y: 1 }): string[] {
  const distance = ({ x, y }: Spot) => Math.hypot((x - to.x) * weight.x, (y - to.y) * weight.y);
  return [...Array(map.width * map.height).keys()]
    .map((n) => ({ x: n % map.width, y: Math.floor(n / map.width) }))
    .sort((a, b) => distance(a) - distance(b))
    .map(pointAt)
    .filter((point) => !markAt(map, point));
}
