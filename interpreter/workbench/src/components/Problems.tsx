import { CircleAlert, Info, TriangleAlert } from "lucide-preact";
import type { Problem } from "../rpc/protocol";
import { placeHref } from "../state/router";
import { useWorkbench } from "../state/workbench";

const ICONS = { error: CircleAlert, warning: TriangleAlert, note: Info };
const MOST_SHOWN = 50;

/** With `placed`, each problem that is in a file links to its line. */
export function Problems({ problems, placed = true }: { problems: Problem[]; placed?: boolean }) {
  const bench = useWorkbench();
  const files = [
    ...Object.keys(bench.documents.texts.value),
    ...(bench.outline.value?.parentFiles ?? []),
  ];
  if (!problems.length) return null;
  return (
    <ul class="problems">
      {problems.slice(0, MOST_SHOWN).map((problem, index) => {
        const { severity, message, mend, place, fix } = problem;
        const Icon = ICONS[severity];
        return (
          <li key={index} class={severity}>
            <Icon size={16} role="img" aria-label={severity} />
            <div>
              <p>{message}</p>
              {mend && <p class="quiet">{mend}</p>}
              <div class="row">
                {fix && bench.canFix(problem) && (
                  <button
                    type="button"
                    class="button small"
                    onClick={() => bench.applyFix(problem)}
                  >
                    {fix.title}
                  </button>
                )}
                {placed && place && files.includes(place.file) && (
                  <a href={placeHref(place)}>
                    {place.file.split("/").at(-1)}, line {place.range.start.line + 1}
                  </a>
                )}
              </div>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
