import { signal } from "@preact/signals";
import { Coins } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Empty, Switch } from "../../components/controls";
import { TextField } from "../../components/fields";
import { capital } from "../../components/format";
import { RecipeInput } from "../../components/RecipeInput";
import { Result } from "../../components/Result";
import type { Outline, PriceList } from "../../rpc/protocol";
import { perWorkbench } from "../../state/perWorkbench";
import { route } from "../../state/router";
import { useAnswer } from "../../state/useAnswer";
import { useWorkbench } from "../../state/workbench";

interface Question {
  recipe: string;
  against: string;
  worth: string;
  isRough: boolean;
}

/** Pricing plays hundreds of games, so it starts only when asked. */
const useAsked = perWorkbench(() => signal<Question | null>(null));
/** By question, with the revision of the rules that each is for. */
const useEarlierAnswers = perWorkbench(
  () => new Map<string, { revision: number; prices: PriceList }>(),
);

export function Prices({ outline }: { outline: Outline }) {
  const asked = useAsked();
  const linked = route.value.query.get("with");
  const [draft, setDraft] = useState<Question>({
    against: outline.roster[0] ?? "",
    worth: "",
    isRough: false,
    ...asked.value,
    recipe: linked ?? asked.value?.recipe ?? "",
  });
  const change = (part: Partial<Question>) => setDraft({ ...draft, ...part });
  const question = linked && asked.value?.recipe !== draft.recipe ? null : asked.value;
  const answer = useAnswer("prices", question, { job: true });
  const kinds = outline.sections.flatMap((section) => section.kind ?? []);
  const ours = outline.sections
    .filter(({ kind }) => outline.parents.length && outline.contestants.includes(kind ?? ""))
    .flatMap(({ members }) => members.filter(({ origin }) => origin === "own"));
  const earlier = useEarlierAnswers();
  const { revision } = useWorkbench().documents;
  useEffect(() => {
    if (answer.state !== "current" || !answer.value) return;
    earlier.set(JSON.stringify(question), { revision: revision.peek(), prices: answer.value });
  }, [answer.state, answer.value]);
  const others = [...earlier].filter(([key]) => key !== JSON.stringify(question)).reverse();
  return (
    <div class="ask-and-answer">
      <form
        class="panel"
        aria-label="The question"
        onSubmit={(event) => {
          event.preventDefault();
          asked.value = draft;
          if (answer.state === "cancelled") answer.retry();
        }}
      >
        <RecipeInput
          label="The price of"
          placeholder="Every ready-made one"
          kinds={kinds}
          value={draft.recipe}
          onChange={(recipe) => change({ recipe })}
        />
        <p class="help">
          For several, put commas between them.{" "}
          {ours.length > 1 && (
            <button
              type="button"
              class="link-button"
              onClick={() => change({ recipe: ours.map(({ id }) => id).join(", ") })}
            >
              All {ours.length} of ours
            </button>
          )}
        </p>
        <RecipeInput
          label="Compared with"
          kinds={kinds}
          value={draft.against}
          onChange={(against) => change({ against })}
        />
        <TextField
          label="Which costs"
          inputMode="decimal"
          placeholder="Its own price, or else 10"
          value={draft.worth}
          onChange={(worth) => change({ worth })}
        />
        <Switch
          label="Only roughly, from fewer games"
          checked={draft.isRough}
          onChange={(isRough) => change({ isRough })}
        />
        <button type="submit" class="button primary">
          Find the price
        </button>
      </form>
      <section class="panel" aria-label="The answer">
        {question ? (
          <Result answer={answer}>
            {(found) => <PriceChart {...found} title="Fair prices" />}
          </Result>
        ) : (
          <Empty icon={Coins} title="What is it worth?">
            <p>
              The computer plays hundreds of battles between mixed armies. One price takes about a
              minute, and you can cancel at any time.
            </p>
          </Empty>
        )}
        {others.map(([key, found]) => (
          <PriceChart
            key={key}
            {...found.prices}
            title={
              found.revision === revision.value ? "Found earlier" : "Found before the rules changed"
            }
          />
        ))}
      </section>
    </div>
  );
}

function PriceChart({ title, method, rows }: PriceList & { title: string }) {
  return (
    <div class="stack">
      <h2>{title}</h2>
      <ol class="bars">
        {rows.map((row) => (
          <li key={row.name}>
            <span>
              <span class="bar-label">
                <bdi>{capital(row.name)}</bdi>
                {row.verdict && <span class="badge changed">{capital(row.verdict)}</span>}
              </span>
              <small class="help">
                {capital(row.interval)}
                {row.listed && `. The game says ${row.listed}`}
              </small>
            </span>
            <span class="track">
              <span style={{ width: `${row.low * 100}%` }} />
              <span class="uncertain" style={{ width: `${(row.high - row.low) * 100}%` }} />
            </span>
            <b>{row.cost}</b>
          </li>
        ))}
      </ol>
      <p class="help">{method.join(" ")}</p>
    </div>
  );
}
