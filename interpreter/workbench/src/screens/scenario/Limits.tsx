import { CircleAlert } from "lucide-preact";
import { capital } from "../../components/format";
import type { Limit, Numbers, Verdict } from "../../rpc/scenarioProtocol";

export function NumberList({ numbers }: { numbers: Numbers }) {
  return (
    <span class="number-list">
      {numbers.map(([title, value]) => (
        <span key={title}>
          {title} <b>{value}</b>
        </span>
      ))}
    </span>
  );
}

export function limitText({ amount, allowed, limit }: Limit): string {
  const isCount = allowed === "at most" || allowed === "exactly";
  return isCount ? `${amount} of ${limit}` : `${amount}, must be ${allowed} ${limit}`;
}

/** A bar for each number that the game limits. */
export function Meters({ limits }: { limits: Limit[] }) {
  if (!limits.length) return null;
  return (
    <ul class="limit-meters">
      {limits.map((one) => (
        <li key={one.id} class={one.isBroken ? "broken" : ""} title={one.text}>
          <span>{capital(one.title)}</span> <b>{limitText(one)}</b>
          <i style={{ "--filled": `${Math.min(100, (100 * one.amount) / (one.limit || 1))}%` }} />
        </li>
      ))}
    </ul>
  );
}

/** Each broken rule in its own words. With `onSetting`, a limit that is a setting can be changed. */
export function BrokenRules(props: { verdict?: Verdict; onSetting?(id: string): void }) {
  const { limits = [], broken = [] } = props.verdict ?? {};
  if (!broken.length) return null;
  return (
    <ul class="problems">
      {broken.map(({ id, rule, what, why }, index) => {
        const limit = limits.find((one) => one.id === id);
        return (
          <li key={index} class="error">
            <CircleAlert size={16} role="img" aria-label="Not allowed" />
            <div>
              <p>{capital(rule)}</p>
              {!limit && (
                <p class="quiet" title={capital(why)}>
                  {capital(what)}.
                </p>
              )}
              {limit?.setting && props.onSetting && (
                <button
                  type="button"
                  class="link-button"
                  onClick={() => props.onSetting?.(limit.setting)}
                >
                  Change the limit
                </button>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
