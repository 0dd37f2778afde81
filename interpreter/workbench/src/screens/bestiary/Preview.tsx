import { signal } from "@preact/signals";
import { Dices, Printer } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Cards } from "../../components/printed";
import { RecipeInput } from "../../components/RecipeInput";
import { Result } from "../../components/Result";
import type { Answers, Outline, Ranking } from "../../rpc/protocol";
import { useCast } from "../../state/cast";
import { perWorkbench } from "../../state/perWorkbench";
import { href } from "../../state/router";
import { useAnswer } from "../../state/useAnswer";
import { useWorkbench } from "../../state/workbench";

/** The foe stays the same from one entry to the next, so that they can be compared. */
const useChosenFoe = perWorkbench(() => signal<string | null>(null));

/** An entry's card, its odds against a foe, and its rank. `action` is the one to try it with. */
export function Preview({ id, action }: { id: string; action?: string }) {
  const outline = useWorkbench().outline.value;
  const card = useAnswer("cards", { subjects: [id] });
  const usual = useAnswer("entry_recipes", { id }).value?.contestant;
  return (
    <section class="preview" aria-label="Card and odds">
      <Result answer={card}>{(html) => <Cards html={html} />}</Result>
      <div class="row center">
        <a class="button" href={href(["try"], action ? { action } : undefined)}>
          <Dices size={16} /> Try it out
        </a>
        <a class="button" href={href(["print", "cards"], { of: id })}>
          <Printer size={16} /> Print this card
        </a>
      </div>
      {outline && usual && <Matchup id={id} outline={outline} usual={usual} />}
    </section>
  );
}

function Matchup({ id, outline, usual }: { id: string; outline: Outline; usual: string }) {
  const [chosenFoe, cast] = [useChosenFoe(), useCast()];
  const [chosen, setChosen] = useState<string | null>(null);
  const first = chosen ?? usual;
  const second = chosenFoe.value ?? outline.roster.find((one) => one !== usual) ?? usual;
  const kinds = outline.contestants;
  const duel = useAnswer("duel", { first, second }, { job: true });
  const rank = useAnswer("ranking", { newcomers: [first] }, { job: true, delay: 400 });
  useEffect(() => cast.setDefaults(kinds, [first, second]), [first, second]);
  return (
    <div class="panel">
      <h2>How does it fare?</h2>
      <Result answer={duel}>{(found) => <Split {...found} foe={second} />}</Result>
      {outline.roster.length > 1 && !duel.refusal && (
        <Result answer={rank}>{(found) => <Rank {...found} />}</Result>
      )}
      <RecipeInput label="As" kinds={kinds} value={first} onChange={setChosen} />
      {first.startsWith(`${id} +`) && chosen === null && (
        <p class="help">
          It has been lent gear, as the ready-made ones have.{" "}
          <button type="button" class="link-button" onClick={() => setChosen(id)}>
            Try it without
          </button>
        </p>
      )}
      <RecipeInput
        label="Against"
        kinds={kinds}
        value={second}
        onChange={(text) => {
          chosenFoe.value = text;
        }}
      />
    </div>
  );
}

function Split({ contest, exact, wins, draws, losses, foe }: Answers["duel"] & { foe: string }) {
  return (
    <div class="duel">
      <p>
        <b class="figure">{wins.percent}</b> to win a {contest} against <bdi>{foe}</bdi>
      </p>
      <div class="split">
        <span style={{ flexGrow: wins.value }} />
        <span style={{ flexGrow: draws.value }} />
        <span style={{ flexGrow: losses.value }} />
      </div>
      <p class="help">
        Loses {losses.percent}
        {draws.value > 0 && `, draws ${draws.percent}`}. {exact ? "Exact" : "An estimate"}, with
        each going first half the time.
      </p>
    </div>
  );
}

function Rank({ ranking, leftOut }: Ranking) {
  const hasGame = useWorkbench().outline.value?.hasGame;
  const own = ranking.find((standing) => standing.isNew);
  if (!own) return null;
  return (
    <div class="standing">
      <p>
        <b>
          Ranks {own.rank} of {ranking.length}
        </b>
        {own.outlier && <span class="badge changed">Very {own.outlier}</span>}
        <a href={href(["odds", "balance"], { with: own.label })}>See all</a>
      </p>
      <div class="rank-chart" aria-hidden="true">
        {ranking.map((one) => (
          <span
            key={one.label}
            class={one.isNew ? "new" : undefined}
            title={`${one.label}: ${one.percent}`}
            style={{ height: `${one.value * 100}%` }}
          />
        ))}
      </div>
      <p class="help">
        It wins {own.percent} on average against the game's {ranking.length - 1} ready-made ones.
        {leftOut.length > 0 && ` These abilities were left out: ${leftOut.join(", ")}.`}{" "}
        {hasGame && <a href={href(["odds", "prices"], { with: own.label })}>Find its price</a>}
      </p>
    </div>
  );
}
