import type { ComponentChildren } from "preact";
import { Label } from "./Board";
import { spotOf } from "./points";

const SIDE_COLORS: Record<string, string> = {
  red: "#c73e2a",
  blue: "#2563c9",
  green: "#23803f",
  purple: "#7c45b8",
  orange: "#b45d08",
  yellow: "#8f7200",
  black: "#33312e",
};

/** A color for each side: the one that it is named after, or else one that is free. */
export function sideColors(names: string[]): string[] {
  const named = names.map((name) => SIDE_COLORS[name.toLowerCase()]);
  const free = Object.values(SIDE_COLORS).filter((color) => !named.includes(color));
  return named.map((color) => color ?? free.shift() ?? "#655f56");
}

/** The colors that text maps usually mean by these characters. */
const USUAL_COLORS: Record<string, string> = {
  "#": "#77736c",
  "~": "#4b97d2",
  "%": "#4f9450",
  $: "#c99a1e",
  "^": "#96703f",
};

export function sceneryColor(symbol: string): string {
  return USUAL_COLORS[symbol] ?? `hsl(${((symbol.codePointAt(0) ?? 0) * 47) % 360} 32% 52%)`;
}

/** Something on the board that belongs to no side. */
export function Scenery({ at, symbol }: { at: string; symbol: string }) {
  const { x, y } = spotOf(at);
  return (
    <g class="scenery" data-point={at} transform={`translate(${x} ${y})`}>
      <rect x="0.02" y="0.02" width="0.96" height="0.96" rx="0.1" fill={sceneryColor(symbol)} />
      <Label x={0.5} y={0.5} size={0.55} text={symbol} />
    </g>
  );
}

/** Sides differ in shape as well as color. `side` is a place in the order of the sides. */
export function Figure(props: {
  at: string;
  symbol: string;
  side: number;
  color: string;
  isDown?: boolean;
  children?: ComponentChildren;
}) {
  const { x, y } = spotOf(props.at);
  const shape = [0.43, 0.12, 0.26][props.side % 3];
  return (
    <g
      class={props.isDown ? "board-figure down" : "board-figure"}
      data-point={props.at}
      style={{ transform: `translate(${x}px, ${y}px)` }}
    >
      <rect x="0.07" y="0.07" width="0.86" height="0.86" rx={shape} fill={props.color} />
      <Label x={0.5} y={0.5} size={0.52} text={props.isDown ? "×" : props.symbol} />
      {props.children}
    </g>
  );
}

export function zoneColor(place: number): string {
  return `hsl(${(42 + place * 115) % 360} 85% 45%)`;
}

/** A named area, drawn under everything else. `place` is among the zones. */
export function Zone({ name, points, place }: { name: string; points: string[]; place: number }) {
  const spots = points.map(spotOf);
  const [first] = spots;
  // The name of a zone that is one column wide runs down it.
  const isColumn = spots.length > 1 && spots.every(({ x }) => x === first?.x);
  const [x, y] = isColumn ? [0.5, spots.length / 2] : [0.5, 0.18];
  return (
    <g class="board-zone" style={{ color: zoneColor(place) }}>
      <path d={spots.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("")} />
      {first && (
        <g transform={`translate(${first.x + x} ${first.y + y}) rotate(${isColumn ? -90 : 0})`}>
          <Label x={0} y={0} size={isColumn ? 0.5 : 0.3} text={name} />
        </g>
      )}
    </g>
  );
}
