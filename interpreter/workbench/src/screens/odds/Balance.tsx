import { useState } from "preact/hooks";
import { Bars, Matrix } from "../../components/charts";
import { ExactBadge } from "../../components/controls";
import { RecipeInput } from "../../components/RecipeInput";
import { Result } from "../../components/Result";
import type { Outline } from "../../rpc/protocol";
import { route } from "../../state/router";
import { useAnswer } from "../../state/useAnswer";

export function Balance({ outline }: { outline: Outline }) {
  const [extra, setExtra] = useState(route.value.query.get("with") ?? "");
  const params = { newcomers: extra.trim() ? [extra] : [], withOwn: true };
  const answer = useAnswer("ranking", params, { job: true, delay: 150 });
  return (
    <>
      <div class="panel narrow">
        <RecipeInput
          label="Place one more among them"
          kinds={outline.contestants}
          value={extra}
          onChange={setExtra}
        />
      </div>
      <Result answer={answer}>
        {(found) => (
          <div class="stack">
            <section class="panel" aria-label="Ranking">
              <div class="panel-head">
                <h2>Average share of wins in a {found.contest}</h2>
                <ExactBadge isExact={found.exact} otherwise="Some are estimates" />
              </div>
              <Bars
                even
                bars={found.ranking.map((one) => ({
                  ...one,
                  note: one.outlier && `very ${one.outlier}`,
                }))}
              />
              {found.leftOut.length > 0 && (
                <p class="help">These abilities were left out: {found.leftOut.join(", ")}.</p>
              )}
            </section>
            <div class="panel">
              <h2>Every matchup</h2>
              <p class="help">
                How often each row beats each column, in 100. A draw counts as half.
              </p>
              <Matrix {...found} />
            </div>
          </div>
        )}
      </Result>
    </>
  );
}
