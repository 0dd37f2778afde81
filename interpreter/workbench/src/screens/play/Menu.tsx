import { LocateFixed } from "lucide-preact";
import { useState } from "preact/hooks";
import { capital } from "../../components/format";
import type { Decision } from "../../rpc/gameProtocol";
import { isArea, type Picking } from "./picking";

/** With more options than this, the rest are shown only to someone who searches for them. */
const MOST_LISTED = 40;

/** The menu of a decision, with the computer's pick first. */
export function Menu({ decision, picking }: { decision: Decision; picking: Picking }) {
  const [isWhole, setWhole] = useState(false);
  const [wanted, setWanted] = useState("");
  const { lines, short } = decision;
  const fitting = lines.filter(({ label }) => label.toLowerCase().includes(wanted.toLowerCase()));
  const shown = isWhole ? fitting.slice(0, MOST_LISTED) : lines.slice(0, short);
  // Yes and no, and numbers, keep their order, so that a finger can find them.
  const isFixed = decision.type === "whether" || lines.every(({ label }) => /^\d+$/.test(label));
  if (isFixed) shown.sort((a, b) => a.place - b.place);
  return (
    <>
      {isWhole && lines.length > MOST_LISTED && (
        <input
          type="search"
          aria-label="Find an option"
          placeholder={`Find one of ${lines.length}`}
          value={wanted}
          onInput={(event) => setWanted(event.currentTarget.value)}
        />
      )}
      <div class="options">
        {shown.map((line) =>
          isArea(line) ? (
            <button
              key={`area ${line.place}`}
              type="button"
              class="option area"
              aria-pressed={line === picking.area}
              onClick={() => picking.showArea(line)}
            >
              <span>
                <LocateFixed size={14} /> {capital(line.label)}
              </span>
              {line === picking.area && <small>Tap a marked square</small>}
            </button>
          ) : (
            <OptionButton
              key={line.place}
              place={line.place}
              hint={line.hint || picking.statusOf(line.place)}
              picking={picking}
            />
          ),
        )}
        {!isWhole && lines.length > short && (
          <button type="button" class="option more" onClick={() => setWhole(true)}>
            {lines.length - short} more…
          </button>
        )}
      </div>
    </>
  );
}

export function OptionButton(props: { place: number; hint?: string; picking: Picking }) {
  const { place, hint, picking } = props;
  const odds = picking.odds[place]?.map((forecast) => forecast.join(" ")).join(", ");
  const option = picking.decision?.options[place];
  const isSuggested = place === picking.decision?.lines[0]?.place;
  return (
    <button
      type="button"
      class={`option${option?.hasOdds ? " wide" : ""}${isSuggested ? " suggested" : ""}`}
      onClick={() => picking.answer(place)}
    >
      <span>{capital(option?.label ?? "")}</span>
      {hint && <small>{hint}</small>}
      {option?.hasOdds && <small class="odds">{odds || "\u00a0"}</small>}
    </button>
  );
}
