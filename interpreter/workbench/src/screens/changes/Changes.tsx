import "../../styles/changes.css";
import { ArrowRight, GitCompareArrows, Printer } from "lucide-preact";
import { Bars } from "../../components/charts";
import { Empty, PageHeader } from "../../components/controls";
import { capital, counted, heading } from "../../components/format";
import { Result } from "../../components/Result";
import type { Change, Effects, Outline } from "../../rpc/protocol";
import { href } from "../../state/router";
import { useAnswer } from "../../state/useAnswer";

const BADGES = { added: "good", changed: "changed", removed: "bad" };
const MOST_MATCHUPS = 12;

export function Changes({ outline }: { outline: Outline }) {
  const changes = useAnswer("changes", {});
  const hasAny = !!changes.value?.length;
  const effects = useAnswer("effects", hasAny ? {} : null, { job: true });
  return (
    <div class="page">
      <PageHeader title="What we changed" about={`Compared with ${outline.parents.at(-1)}.`}>
        {hasAny && (
          <a class="button" href={href(["print", "sheet"])}>
            <Printer size={16} /> Print as a sheet
          </a>
        )}
      </PageHeader>
      <div class={hasAny ? "two-up" : undefined}>
        <Result answer={changes}>
          {(found) =>
            found.length ? (
              <div class="stack">
                {found.map((change) => (
                  <ChangeCard key={`${change.sort} ${change.id}`} {...{ change, outline }} />
                ))}
              </div>
            ) : (
              <Empty icon={GitCompareArrows} title="Nothing yet">
                <p>Whatever you add or change is listed here, with what it does to the balance.</p>
                <a class="button primary" href={href(["bestiary"])}>
                  Go to the bestiary
                </a>
              </Empty>
            )
          }
        </Result>
        {hasAny && (
          <section class="panel" aria-label="Effect on balance">
            <h2>Effect on balance</h2>
            <Result answer={effects}>{(found) => <EffectCharts {...found} />}</Result>
          </section>
        )}
      </div>
    </div>
  );
}

function ChangeCard({ change, outline }: { change: Change; outline: Outline }) {
  // A rule's id starts with its owner's, and it is shown with its owner.
  const [id = "", part] = change.id.split(".");
  const section = outline.sections.find((one) => one.members.some((member) => member.id === id));
  const owner = part && section?.members.find((member) => member.id === id);
  const title = capital(owner ? `${owner.title}: ${change.title}` : change.title);
  return (
    <article class="panel change">
      <div class="row">
        <h2>{section ? <a href={href(["bestiary", section.id, id])}>{title}</a> : title}</h2>
        <span class={`badge ${BADGES[change.how]}`}>
          {change.how === "added" ? "New" : capital(change.how)} {change.sort}
        </span>
      </div>
      {change.text && <p class="quiet">{change.text}</p>}
      {change.details.length > 0 && (
        <dl>
          {change.details.map(({ what, before, after }) => (
            <div key={what}>
              <dt>{heading(what)}</dt>
              <dd>
                {before && <del>{before}</del>}
                {before && after && <ArrowRight size={14} role="img" aria-label="becomes" />}
                {after && <ins>{after}</ins>}
              </dd>
            </div>
          ))}
        </dl>
      )}
      {change.reaches.length > 0 && <p class="help">Also affects {change.reaches.join(", ")}.</p>}
    </article>
  );
}

function EffectCharts({ compared, exact, moved, newcomers, examples }: Effects) {
  return (
    <div class="stack">
      {newcomers.length > 0 && (
        <div class="chart">
          <h3>How often the newcomers win, going first</h3>
          <Bars even bars={newcomers.map((bar) => ({ ...bar, isNew: true }))} />
        </div>
      )}
      <h3>
        {moved.length ? counted(moved.length, "matchup") : "No matchup"} of the {compared} moved
        {!exact && ", by estimate"}
      </h3>
      <ul class="shifts">
        {moved.slice(0, MOST_MATCHUPS).map(({ first, second, before, after }) => (
          <li key={`${first} ${second}`} class={after.value > before.value ? "up" : "down"}>
            <span>
              <b>{capital(first)}</b> against {second}
            </span>
            <span class="shift-numbers">
              {before.percent} <ArrowRight size={13} role="img" aria-label="becomes" />{" "}
              <b>{after.percent}</b>
            </span>
            <span class="track">
              <span style={{ width: `${Math.min(before.value, after.value) * 100}%` }} />
              <span style={{ width: `${Math.abs(before.value - after.value) * 100}%` }} />
            </span>
          </li>
        ))}
      </ul>
      {moved.length > MOST_MATCHUPS && <p class="help">These are the largest changes.</p>}
      {examples.length > 0 && (
        <details>
          <summary>{counted(examples.length, "example")} of the game now differ</summary>
          {examples.map((example) => (
            <p key={example.id} class="help">
              <b>{heading(example.id)}:</b> {example.why || example.after}
            </p>
          ))}
        </details>
      )}
    </div>
  );
}
