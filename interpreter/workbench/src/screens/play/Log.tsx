import { ChevronRight } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Switch } from "../../components/controls";
import { Dialog } from "../../components/Dialog";
import { Trace } from "../../components/Trace";
import type { GamePosition } from "../../rpc/gameProtocol";
import type { TraceLine } from "../../rpc/protocol";
import { TraceAnswer } from "./Advice";
import { type OpenGame, useGameAnswer } from "./openGame";

function flatten(lines: TraceLine[]): TraceLine[] {
  return lines.flatMap((line) => [line, ...flatten(line.children)]);
}

/** The last things to happen, with the newest in sight. */
export function News(props: { position: GamePosition; otherwise: string; onOpen(): void }) {
  const lines = flatten(props.position.news);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [props.position]);
  return (
    <div class="news">
      <div ref={list} role="log" aria-label="What has just happened" tabIndex={0}>
        {lines.length <= 1 && !lines.some(({ type }) => type === "say") && <p>{props.otherwise}</p>}
        {lines.map(({ type, text }, index) => (
          <p key={index} class={type}>
            {text}
          </p>
        ))}
      </div>
      <button type="button" onClick={props.onOpen}>
        Log <ChevronRight size={15} />
      </button>
    </div>
  );
}

/** Every turn so far, newest first. Each sentence opens into its trace. */
export function Log(props: { game: OpenGame; turns: string[]; stop?: number; onClose(): void }) {
  const [everything, setEverything] = useState(false);
  const last = props.turns.length - 1;
  return (
    <Dialog title="The log" onClose={props.onClose}>
      <div class="log">
        {props.turns
          .map((heading, turn) => (
            <Turn
              key={turn}
              game={props.game}
              heading={heading}
              asked={{ turn, everything, stop: props.stop }}
              startsOpen={turn >= last - 1}
            />
          ))
          .reverse()}
      </div>
      <Switch label="Show every rule consulted" checked={everything} onChange={setEverything} />
    </Dialog>
  );
}

function Turn(props: {
  game: OpenGame;
  heading: string;
  asked: { turn: number; everything: boolean; stop?: number };
  startsOpen: boolean;
}) {
  const [isOpen, setOpen] = useState(props.startsOpen);
  const { value, refusal } = useGameAnswer(props.game, "turn_log", isOpen ? props.asked : null);
  const isInBrief = value && !props.asked.everything;
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.heading}</summary>
      {value?.length === 0 && <p class="quiet">Nothing yet.</p>}
      {isInBrief ? (
        <Sentences lines={value} />
      ) : (
        isOpen && <TraceAnswer lines={value} refusal={refusal} open={1} />
      )}
    </details>
  );
}

function Sentences({ lines }: { lines: TraceLine[] }) {
  return (
    <>
      {lines.map((line, index) =>
        line.type === "action" ? (
          <div key={index} class="log-part">
            <b>{line.text}</b>
            <Sentences lines={line.children} />
          </div>
        ) : (
          <Trace key={index} lines={[line]} open={0} />
        ),
      )}
    </>
  );
}
