import { FileCode } from "lucide-preact";
import { OriginBadge } from "../../components/controls";
import { FieldInput } from "../../components/FieldInput";
import { capital } from "../../components/format";
import { Result } from "../../components/Result";
import { Trace } from "../../components/Trace";
import { placeHref } from "../../state/router";
import { useAnswer } from "../../state/useAnswer";
import { useWorkbench } from "../../state/workbench";

/** Anything that is not an entry. A setting can be changed here, and the rest as text. */
export function ReferenceView({ section, id }: { section: string; id: string }) {
  const bench = useWorkbench();
  const answer = useAnswer("reference", { section, id }, { despiteErrors: true });
  return (
    <Result answer={answer}>
      {(found) => (
        <div class="entry-form" data-edits-rules>
          <div class="entry-head">
            <span class="eyebrow">{found.sort}</span>
            {!!bench.outline.value?.parents.length && <OriginBadge origin={found.origin} />}
            <span class="grow" />
            <a class="button small" href={placeHref(found.place)}>
              <FileCode size={14} /> See it as text
            </a>
          </div>
          <h2 class="title-input">{capital(found.title)}</h2>
          {found.setting ? (
            <div class="panel">
              <FieldInput
                field={found.setting}
                isCurrent={answer.state === "current"}
                save={(value) => bench.tryEdit("set_setting", { id, value }, id)}
              />
            </div>
          ) : (
            <>
              {found.text && <p>{found.text}</p>}
              {found.code && <pre tabIndex={0}>{found.code}</pre>}
              {found.parts.length > 0 && (
                <div class="panel">
                  <Trace lines={found.parts} />
                </div>
              )}
            </>
          )}
        </div>
      )}
    </Result>
  );
}
