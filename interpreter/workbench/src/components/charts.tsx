import type { Bar, Ranking } from "../rpc/protocol";
import { capital } from "./format";

interface Row extends Bar {
  rank?: number;
  note?: string | null;
  isNew?: boolean;
}

/** Chances from 0 to 1, one to a row. `even` marks the halfway line. */
export function Bars({ bars, even = false }: { bars: Row[]; even?: boolean }) {
  return (
    <ol class={even ? "bars even" : "bars"}>
      {bars.map((bar) => (
        <li key={bar.label} class={bar.isNew ? "new" : undefined}>
          <span class="bar-label">
            {bar.rank && <span class="rank">{bar.rank}</span>}
            <bdi>{capital(bar.label)}</bdi>
            {bar.note && <span class="badge changed">{capital(bar.note)}</span>}
          </span>
          <span class="track">
            <span style={{ width: `${bar.value * 100}%` }} />
          </span>
          <b title={bar.fraction}>{bar.percent}</b>
        </li>
      ))}
    </ol>
  );
}

export function Histogram({ bars, label }: { bars: Bar[]; label: string }) {
  const tallest = Math.max(...bars.map((bar) => bar.value));
  return (
    <ol class="histogram" aria-label={label} tabIndex={0}>
      {bars.map((bar) => (
        <li key={bar.label} title={bar.fraction}>
          <small>{bar.percent}</small>
          <span style={{ height: `${(bar.value / tallest) * 110}px` }} />
          <b>{bar.label}</b>
        </li>
      ))}
    </ol>
  );
}

/** Each row's share of wins against each column. */
export function Matrix({ ranking, matrix }: Ranking) {
  const shade = (share: number) =>
    `color-mix(in srgb, var(${share > 0.5 ? "--win" : "--loss"}) ${Math.abs(share - 0.5) * 80}%, transparent)`;
  return (
    <section class="scroll" aria-label="Every matchup" tabIndex={0}>
      <table class="matrix">
        <thead>
          <tr>
            <th scope="col">Wins against</th>
            {ranking.map((standing, column) => (
              <th key={standing.label} scope="col" title={standing.label}>
                {column + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ranking.map((standing, row) => (
            <tr key={standing.label}>
              <th scope="row">
                <span class="rank">{row + 1}</span>
                <bdi>{capital(standing.label)}</bdi>
              </th>
              {ranking.map((other, column) => {
                const share = matrix[row]?.[column] ?? null;
                return (
                  <td
                    key={other.label}
                    title={`${standing.label} against ${other.label}`}
                    style={share === null ? undefined : { background: shade(share) }}
                  >
                    {share === null ? "·" : Math.round(share * 100)}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
