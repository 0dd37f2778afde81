import type { Spot } from "./points";

/** `scale` is pixels to a square. `x` and `y` are the pixel where the board's corner is drawn. */
export interface Camera extends Spot {
  scale: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Room round the board for its letters and numbers, in squares. */
const MARGIN = 0.7;
/** Pixels that the zoom buttons cover, from under which the last row can be dragged. */
const BUTTONS = 44;
/** Sizes of a square in pixels: the least to read, the least to tap, a roomy one, and the most. */
export const [LEGIBLE, TAPPABLE, ROOMY, LARGEST] = [16, 28, 40, 96];

function scaleToFit(board: Size, frame: Size): number {
  const [across, down] = [board.width + 2 * MARGIN, board.height + 2 * MARGIN];
  return Math.min(frame.width / across, frame.height / down, LARGEST);
}

/** Keeps the board in sight: centered where it fits, and otherwise filling the frame. */
export function clamped(camera: Camera, board: Size, frame: Size): Camera {
  const scale = Math.min(Math.max(camera.scale, scaleToFit(board, frame)), LARGEST);
  const along = (offset: number, squares: number, pixels: number, covered = 0) => {
    const [spare, margin] = [pixels - squares * scale, MARGIN * scale];
    return spare >= 2 * margin
      ? spare / 2
      : Math.min(margin, Math.max(spare - margin - covered, offset));
  };
  return {
    scale,
    x: along(camera.x, board.width, frame.width),
    y: along(camera.y, board.height, frame.height, BUTTONS),
  };
}

/** Zooms, and leaves what is under the pixel `around` where it is. */
export function zoomed(camera: Camera, factor: number, around: Spot): Camera {
  const scale = Math.min(camera.scale * factor, LARGEST);
  const moved = (offset: number, at: number) => at - ((at - offset) * scale) / camera.scale;
  return { scale, x: moved(camera.x, around.x), y: moved(camera.y, around.y) };
}

/** The whole board if its squares are then `least` pixels, or else a closer view of the spots. */
export function framing(spots: Spot[], board: Size, frame: Size, least: number): Camera {
  if (!spots.length || scaleToFit(board, frame) >= least) return { scale: 0, x: 0, y: 0 };
  const range = (values: number[]) => {
    const [low, high] = [Math.min(...values), Math.max(...values) + 1];
    return { length: high - low, middle: (low + high) / 2 };
  };
  const [across, down] = [range(spots.map(({ x }) => x)), range(spots.map(({ y }) => y))];
  const scale = Math.min(ROOMY, scaleToFit({ width: across.length, height: down.length }, frame));
  return {
    scale,
    x: frame.width / 2 - across.middle * scale,
    y: frame.height / 2 - down.middle * scale,
  };
}
