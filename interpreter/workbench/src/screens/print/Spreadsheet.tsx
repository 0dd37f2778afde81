import "../../styles/changes.css";
import { ArrowRight, Download, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { FileButton } from "../../components/controls";
import { SelectField } from "../../components/fields";
import { counted, heading } from "../../components/format";
import { Problems } from "../../components/Problems";
import { Result } from "../../components/Result";
import { download, fromBase64, toBase64 } from "../../platform/files";
import type { Outline, SheetImport } from "../../rpc/protocol";
import { route } from "../../state/router";
import { useAnswer } from "../../state/useAnswer";
import { useWorkbench } from "../../state/workbench";

/** More than the service accepts, which says so itself, but little enough to send. */
const MOST_BYTES = 25_000_000;
const MOST_LISTED = 200;

export function Spreadsheet({ outline }: { outline: Outline }) {
  const bench = useWorkbench();
  const sections = outline.sections.filter((one) => one.kind);
  const [section, setSection] = useState(
    (sections.find(({ id }) => id === route.value.query.get("section")) ?? sections[0])?.id ?? "",
  );
  const [sheet, setSheet] = useState<{ name: string; data: string } | null>(null);
  const noun = heading(section).toLowerCase();

  const save = async (suffix: string) => {
    try {
      const data = await bench.jobs.run(
        "export_sheet",
        { section, suffix },
        new AbortController().signal,
      );
      download(`${section}${suffix}`, fromBase64(data), "application/octet-stream");
    } catch (error) {
      bench.reportFailure("That could not be exported.", error);
    }
  };
  const read = async (file: File) => {
    setSheet({ name: file.name, data: await toBase64(file.slice(0, MOST_BYTES)) });
  };

  return (
    <>
      <div class="print-tools">
        <SelectField
          label="Section"
          value={section}
          choices={sections.map(({ id }) => ({ id, title: heading(id) }))}
          onChange={setSection}
        />
      </div>
      <div class="two-up">
        <section class="panel" aria-label="Export">
          <h2>Export</h2>
          <p class="quiet">All the {noun}, one to a row, with their worked-out stats.</p>
          <div class="row">
            <button type="button" class="button" onClick={() => save(".xlsx")}>
              <Download size={16} /> Excel file
            </button>
            <button type="button" class="button" onClick={() => save(".csv")}>
              <Download size={16} /> CSV file
            </button>
          </div>
        </section>
        <section class="panel" aria-label="Import">
          <h2>Import</h2>
          <p class="quiet">Each row adds or updates one. You see the changes first.</p>
          <div class="row">
            <FileButton accept=".csv,.tsv,.xlsx,.ods" onFile={read}>
              <Upload size={16} /> Choose a spreadsheet
            </FileButton>
          </div>
        </section>
      </div>
      {sheet && <Import params={{ section, ...sheet }} onDone={() => setSheet(null)} />}
    </>
  );
}

function Import({ params, onDone }: { params: { name: string; section: string }; onDone(): void }) {
  const bench = useWorkbench();
  const answer = useAnswer("import_sheet", params, { job: true });
  const accept = (plan: SheetImport) => {
    onDone();
    bench.documents.change(plan.files);
    bench.notice.value = { text: `${params.name} is imported.`, canUndo: true };
  };
  return (
    <section class="panel change" aria-label="What it would change">
      <h2>{params.name}</h2>
      <Result answer={answer}>
        {(plan) => (
          <div class="stack">
            <div class="panel-head">
              <p>
                {counted(plan.rows, "row")}: {plan.added.length} new, and{" "}
                {counted(plan.changes.length, "value")} to write.
              </p>
              <button
                type="button"
                class="button primary"
                disabled={answer.state !== "current" || !Object.keys(plan.files).length}
                onClick={() => accept(plan)}
              >
                Import it
              </button>
            </div>
            <Problems problems={plan.problems} />
            <ChangesByEntry changes={plan.changes} />
          </div>
        )}
      </Result>
    </section>
  );
}

/** One line for each row of the sheet. */
function ChangesByEntry({ changes }: Pick<SheetImport, "changes">) {
  const entries = [...new Set(changes.map(({ entry }) => entry))];
  return (
    <>
      <dl>
        {entries.slice(0, MOST_LISTED).map((entry) => (
          <div key={entry}>
            <dt>{heading(entry)}</dt>
            <dd>
              {changes
                .filter((one) => one.entry === entry)
                .map(({ key, before, after }) => (
                  <span key={key}>
                    {heading(key)} {before && <del>{before}</del>}
                    {before && <ArrowRight size={14} role="img" aria-label="becomes" />}
                    <ins>{after}</ins>
                  </span>
                ))}
            </dd>
          </div>
        ))}
      </dl>
      {entries.length > MOST_LISTED && <p class="help">And {entries.length - MOST_LISTED} more.</p>}
    </>
  );
}
