/** A place on the board, in squares from its top left corner. The square a1 is at 0, 0. */
export interface Spot {
  x: number;
  y: number;
}

export function columnName(x: number): string {
  return (x >= 26 ? columnName(Math.floor(x / 26) - 1) : "") + String.fromCharCode(97 + (x % 26));
}

/** As the engine writes a point, such as `h3`. */
export function pointAt({ x, y }: Spot): string {
  return `${columnName(x)}${y + 1}`;
}

export function spotOf(point: string): Spot {
  const [, letters = "", row = "1"] = /^([a-z]+)(\d+)$/.exec(point) ?? [];
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 96, 0);
  return { x: column - 1, y: Number(row) - 1 };
}
