import { signal } from "@preact/signals";
import { Cast } from "../../components/Cast";
import { Bars } from "../../components/charts";
import { ExactBadge } from "../../components/controls";
import { capital } from "../../components/format";
import { Result } from "../../components/Result";
import type { BestPlayOdds } from "../../rpc/protocol";
import { useCast } from "../../state/cast";
import { perWorkbench } from "../../state/perWorkbench";
import { useAnswer } from "../../state/useAnswer";

const useChosen = perWorkbench(() => signal(""));

export function BestPlay() {
  const [chosen, cast] = [useChosen(), useCast()];
  const procedures = useAnswer("actions", {}, { despiteErrors: true }).value;
  const contests = procedures?.filter((one) => one.sort === "contest") ?? [];
  const picked = contests.find((one) => one.id === chosen.value) ?? contests[0];
  const params = picked ? { name: picked.id, roles: cast.of(picked) } : null;
  const answer = useAnswer("best_play", params, { job: true, delay: 150 });
  if (!picked) return null;
  return (
    <div class="ask-and-answer">
      <section class="panel" aria-label="The question">
        <Cast
          label="The best way to play"
          procedures={contests}
          picked={picked}
          onPick={(id) => {
            chosen.value = id;
          }}
        />
      </section>
      <section class="panel" aria-label="The answer">
        <Result answer={answer}>{(found) => <Findings found={found} />}</Result>
      </section>
    </div>
  );
}

function Findings({ found }: { found: BestPlayOdds }) {
  return (
    <div class="stack">
      <div class="panel-head">
        <h2>How it ends at best</h2>
        <ExactBadge isExact={found.exact} otherwise="Within a bound" />
      </div>
      <p class="help">
        {found.summary} Below, “prefer” is how the rules tell the computer to choose.
      </p>
      <Bars bars={found.outcomes} />
      {found.sections.map(({ title, points }) => (
        <div key={title} class="chart">
          <h3>{title}</h3>
          <ul class="findings">
            {points.map(({ text, details }) => (
              <li key={text + details.join()}>
                {capital(text)}
                {details.map((detail) => (
                  <p key={detail} class="help">
                    {capital(detail)}
                  </p>
                ))}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
