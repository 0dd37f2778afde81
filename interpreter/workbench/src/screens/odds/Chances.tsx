import { signal } from "@preact/signals";
import { ChartNoAxesColumn } from "lucide-preact";
import { useState } from "preact/hooks";
import { Cast } from "../../components/Cast";
import { Bars, Histogram } from "../../components/charts";
import { Empty, ExactBadge } from "../../components/controls";
import { TextField } from "../../components/fields";
import { capital } from "../../components/format";
import { Result } from "../../components/Result";
import type { Odds } from "../../rpc/protocol";
import { useCast } from "../../state/cast";
import { perWorkbench } from "../../state/perWorkbench";
import { useAnswer } from "../../state/useAnswer";

const useChosen = perWorkbench(() => signal(""));

export function Chances() {
  const [chosen, cast] = [useChosen(), useCast()];
  const procedures = useAnswer("actions", {}, { despiteErrors: true }).value;
  const picked = procedures?.find((one) => one.id === chosen.value) ?? procedures?.[0];
  const [of, setOf] = useState("");
  const params = picked ? { name: picked.id, roles: cast.of(picked), of } : null;
  const answer = useAnswer("odds", params, { job: true, delay: 150 });
  if (!procedures) return null;
  if (!picked) {
    return (
      <Empty icon={ChartNoAxesColumn} title="Nothing to work out yet">
        <p>These rules have no contests, actions or stats.</p>
      </Empty>
    );
  }
  return (
    <div class="ask-and-answer">
      <section class="panel" aria-label="The question">
        <Cast
          label="The odds of"
          procedures={procedures}
          picked={picked}
          onPick={(id) => {
            chosen.value = id;
          }}
        />
        <details>
          <summary>Chart something else</summary>
          <TextField
            label="A value to work out at the end"
            class="code"
            spellcheck={false}
            value={of}
            onChange={setOf}
          />
        </details>
      </section>
      <section class="panel" aria-label="The answer">
        <Result answer={answer}>{(odds) => <OddsCharts odds={odds} />}</Result>
      </section>
    </div>
  );
}

function OddsCharts({ odds }: { odds: Odds }) {
  return (
    <div class="stack">
      <div class="panel-head">
        <h2>How it ends</h2>
        <ExactBadge
          isExact={odds.exact}
          otherwise={`Estimate, within ${(odds.margin * 100).toFixed(1)} points`}
        />
      </div>
      {odds.reason && <p class="help">{capital(odds.reason)}</p>}
      {odds.outcomes.length > 0 && <Bars bars={odds.outcomes} />}
      {!odds.outcomes.length && !odds.charts.length && (
        <p class="quiet">The dice make no difference to this.</p>
      )}
      {odds.charts.map(({ label, mean, bars }) => (
        <div key={label} class="chart">
          <h3>
            {capital(label)} {mean && <span class="quiet">{mean} on average</span>}
          </h3>
          {mean ? <Histogram bars={bars} label={label} /> : <Bars bars={bars} />}
        </div>
      ))}
      {odds.unused.length > 0 && (
        <p class="help">These played no part: {[...new Set(odds.unused)].join(", ")}.</p>
      )}
    </div>
  );
}
