import "../../styles/board.css";
import { Maximize, Minus, Plus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../controls";
import { type Camera, clamped, framing, LEGIBLE, type Size, TAPPABLE, zoomed } from "./camera";
import { columnName, pointAt, type Spot, spotOf } from "./points";

/** A finger that moves farther than this, in pixels, is dragging and not tapping. */
const TAP_SLOP = 8;
const ZOOM_STEP = 1.5;
const WHOLE: Camera = { scale: 0, x: 0, y: 0 };
const ARROWS: Record<string, Spot> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface Props extends Size {
  /** What is drawn on it, in units of one square. */
  children: ComponentChildren;
  /** Points to bring into view whenever they change, where the whole board is too small to tap. */
  focus?: string[];
  /** A tap near one of these points counts as a tap on it, unless it hits a point in `focus`. */
  snapTo?: string[];
  /** What is at a point, in words, for someone who moves about with the arrow keys. */
  describe(point: string): string;
  onTap(point: string): void;
  /** With this, one finger drags over points, and it takes two to pan. Null ends the drag. */
  onDrag?(point: string | null): void;
}

/** A square grid that zooms and pans by touch, mouse and keys. It fills its parent. */
export function Board(props: Props) {
  const { width, height, children, focus = [], snapTo = [], describe, onTap, onDrag } = props;
  const [element, grid] = [useRef<HTMLDivElement>(null), useId()];
  const [frame, setFrame] = useState<Size>({ width: 1, height: 1 });
  const [wanted, setWanted] = useState(WHOLE);
  const [isHeld, setHeld] = useState(true);
  const [cursor, setCursor] = useState<Spot | null>(null);
  const board = { width, height };
  const camera = clamped(wanted, board, frame);
  const touch = useRef({ fingers: new Map<number, Spot>(), from: { x: 0, y: 0 }, mode: "tap" });

  useLayoutEffect(() => {
    const measure = () => {
      const { clientWidth = 0, clientHeight = 0 } = element.current ?? {};
      if (clientWidth && clientHeight) setFrame({ width: clientWidth, height: clientHeight });
    };
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const least = focus.every((point) => snapTo.includes(point)) ? LEGIBLE : TAPPABLE;
    setWanted(framing(focus.map(spotOf), board, frame, least));
  }, [focus.join(), frame.width]);

  const move = (change: (now: Camera) => Camera) =>
    setWanted((now) => clamped(change(clamped(now, board, frame)), board, frame));
  const zoom = (factor: number, around = { x: frame.width / 2, y: frame.height / 2 }) =>
    move((now) => zoomed(now, factor, around));
  const pixelOf = (event: MouseEvent): Spot => {
    const { left = 0, top = 0 } = element.current?.getBoundingClientRect() ?? {};
    return { x: event.clientX - left, y: event.clientY - top };
  };
  const visit = (pixel: Spot, act: (point: string) => void) => {
    const x = Math.floor((pixel.x - camera.x) / camera.scale);
    const y = Math.floor((pixel.y - camera.y) / camera.scale);
    if (x >= 0 && y >= 0 && x < width && y < height) act(pointAt({ x, y }));
  };
  const snapped = (point: string, pixel: Spot) => {
    const away = (other: string) => {
      const [{ x, y }, { scale }] = [spotOf(other), camera];
      return distance(pixel, { x: camera.x + (x + 0.5) * scale, y: camera.y + (y + 0.5) * scale });
    };
    if (focus.includes(point) || snapTo.includes(point)) return point;
    const near = snapTo.filter((other) => away(other) < TAPPABLE * 0.75);
    return near.sort((a, b) => away(a) - away(b))[0] ?? point;
  };

  const press = (event: PointerEvent) => {
    const now = touch.current;
    element.current?.setPointerCapture(event.pointerId);
    if (now.mode === "drag") onDrag?.(null);
    now.fingers.set(event.pointerId, pixelOf(event));
    now.mode = now.fingers.size > 1 || event.button > 0 ? "pan" : "tap";
    now.from = pixelOf(event);
    setCursor(null);
  };
  const slide = (event: PointerEvent) => {
    const now = touch.current;
    const [from, to] = [now.fingers.get(event.pointerId), pixelOf(event)];
    if (!from || (now.mode === "tap" && distance(now.from, to) < TAP_SLOP)) return;
    if (now.mode === "tap") now.mode = onDrag ? "drag" : "pan";
    now.fingers.set(event.pointerId, to);
    if (now.mode === "drag" && onDrag) {
      const steps = Math.ceil((2 * distance(from, to)) / camera.scale) || 1;
      for (let step = 0; step <= steps; step++) visit(between(from, to, step / steps), onDrag);
      return;
    }
    setHeld(true);
    const other = [...now.fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) zoom(distance(to, other) / (distance(from, other) || 1), between(from, other, 0.5));
    const [x, y] = [(to.x - from.x) / now.fingers.size, (to.y - from.y) / now.fingers.size];
    move((old) => ({ ...old, x: old.x + x, y: old.y + y }));
  };
  const release = (event: PointerEvent) => {
    const now = touch.current;
    if (!now.fingers.delete(event.pointerId)) return;
    setHeld(false);
    if (now.mode === "tap" && event.type === "pointerup") {
      visit(now.from, (point) => onTap(snapped(point, now.from)));
    }
    if (now.mode === "drag") onDrag?.(null);
    now.mode = "pan";
  };
  const type = (event: KeyboardEvent) => {
    const [arrow, at] = [ARROWS[event.key], cursor ?? spotOf(focus[0] ?? "a1")];
    if (arrow) {
      const x = Math.max(0, Math.min(width - 1, at.x + (cursor ? arrow.x : 0)));
      const y = Math.max(0, Math.min(height - 1, at.y + (cursor ? arrow.y : 0)));
      setCursor({ x, y });
      move(({ scale }) => ({
        scale,
        x: frame.width / 2 - (x + 0.5) * scale,
        y: frame.height / 2 - (y + 0.5) * scale,
      }));
    } else if (cursor && (event.key === "Enter" || event.key === " ")) onTap(pointAt(cursor));
    else return;
    event.preventDefault();
  };

  const every = Math.ceil(14 / camera.scale);
  const marks = (count: number) => [...Array(count).keys()].filter((n) => n % every === 0);
  return (
    <div class="board">
      <div
        ref={element}
        class="board-frame"
        role="application"
        aria-label="The board. Arrow keys move about it, and Enter picks."
        tabIndex={0}
        onPointerDown={press}
        onPointerMove={slide}
        onPointerUp={release}
        onPointerCancel={release}
        onKeyDown={type}
        onBlur={() => setCursor(null)}
        onWheel={(event) => {
          event.preventDefault();
          setHeld(true);
          zoom(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 400)), pixelOf(event));
        }}
      >
        <svg aria-hidden="true">
          <pattern id={grid} width="1" height="1" patternUnits="userSpaceOnUse">
            <rect class="board-square" width="1" height="1" />
            <circle class="board-stud" cx="0.5" cy="0.5" r="0.2" />
          </pattern>
          <g
            class={isHeld ? "board-plane" : "board-plane gliding"}
            style={{ transform: `translate(${camera.x}px, ${camera.y}px) scale(${camera.scale})` }}
          >
            <rect class="board-ground" width={width} height={height} fill={`url(#${grid})`} />
            <g class="board-coordinates">
              {marks(width).map((x) => (
                <Label key={`x${x}`} x={x + 0.5} y={-0.35} size={0.42} text={columnName(x)} />
              ))}
              {marks(height).map((y) => (
                <Label key={`y${y}`} x={-0.35} y={y + 0.5} size={0.42} text={`${y + 1}`} />
              ))}
            </g>
            {children}
            {cursor && <rect class="board-cursor" {...cursor} width="1" height="1" />}
          </g>
        </svg>
      </div>
      <p class="visually-hidden" role="status">
        {cursor && `${pointAt(cursor)}: ${describe(pointAt(cursor))}`}
      </p>
      <div class="board-zoom">
        <IconButton icon={Plus} label="Zoom in" onClick={() => zoom(ZOOM_STEP)} />
        <IconButton icon={Minus} label="Zoom out" onClick={() => zoom(1 / ZOOM_STEP)} />
        <IconButton icon={Maximize} label="Show the whole board" onClick={() => setWanted(WHOLE)} />
      </div>
    </div>
  );
}

/** Centered text. It is set large and scaled down, since browsers have a least font size. */
export function Label({ x, y, size, text }: Spot & { size: number; text: string }) {
  return (
    <text class="board-label" dy="0.35em" transform={`translate(${x} ${y}) scale(${size / 20})`}>
      {text}
    </text>
  );
}

function distance(a: Spot, b: Spot): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function between(a: Spot, b: Spot, part: number): Spot {
  return { x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part };
}
