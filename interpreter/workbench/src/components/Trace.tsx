import { ChevronRight, Dices } from "lucide-preact";
import { useState } from "preact/hooks";
import type { TraceLine } from "../rpc/protocol";
import { lineHref } from "../state/router";

/** Unfolding a line shows this many levels under it. */
const LEVELS_UNFOLDED = 1;

/** A tree of lines that folds. The first `open` levels start unfolded. */
export function Trace({ lines, open = 4 }: { lines: TraceLine[]; open?: number }) {
  return (
    <ul class="trace">
      {lines.map((line, index) => (
        <Branch key={index} line={line} open={open} />
      ))}
    </ul>
  );
}

function Branch({ line, open }: { line: TraceLine; open: number }) {
  const [isOpen, setOpen] = useState(open > 0);
  const { type, text, amount, note, rule, children } = line;
  return (
    <li>
      <div class={`trace-line ${type}`}>
        {children.length > 0 ? (
          <button
            type="button"
            class="fold"
            aria-expanded={isOpen}
            aria-label={`Details of ${text}`}
            onClick={() => setOpen(!isOpen)}
          >
            <ChevronRight size={15} />
          </button>
        ) : (
          <span class="fold">{type === "roll" && <Dices size={15} />}</span>
        )}
        <span>
          {amount && <b class="amount">{amount}</b>}
          {rule?.file ? (
            <a href={lineHref(rule.file, rule.line)} title={rule.text}>
              {text}
            </a>
          ) : (
            text
          )}
          {note && <span class="note"> {note}</span>}
          {rule?.fork && <span class="badge own">House rule</span>}
        </span>
      </div>
      {isOpen && children.length > 0 && (
        <Trace lines={children} open={open > 0 ? open - 1 : LEVELS_UNFOLDED} />
      )}
    </li>
  );
}
