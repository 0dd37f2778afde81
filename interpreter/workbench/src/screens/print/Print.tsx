import "../../styles/print.css";
import { Download, Printer } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { PageHeader, Segments, Switch } from "../../components/controls";
import { type Choices, SelectField } from "../../components/fields";
import { capital, heading } from "../../components/format";
import { PageFrame } from "../../components/printed";
import { Result } from "../../components/Result";
import { download } from "../../platform/files";
import type { Outline } from "../../rpc/protocol";
import { recall, remember } from "../../state/memory";
import { go, href, route } from "../../state/router";
import { useAnswer } from "../../state/useAnswer";
import { Spreadsheet } from "./Spreadsheet";

const PAGES = [
  { id: "cards", title: "Cards", about: "Poker size, nine to a page, to cut out." },
  { id: "sheet", title: "House rules", about: "What is different at your table, to hand round." },
  { id: "rulebook", title: "Rulebook", about: "The whole game as you play it." },
] as const;
const SPREADSHEET = {
  id: "spreadsheet",
  title: "Spreadsheet",
  about: "Take a section out to a spreadsheet, or bring one in.",
};
const PAPERS = [
  { id: "a4", title: "A4" },
  { id: "letter", title: "Letter" },
];
/** Stands for every entry that the house rules add or change. */
const OURS = "*";

export function Print({ outline }: { outline: Outline }) {
  const pages = PAGES.filter((one) => one.id !== "sheet" || outline.parents.length);
  const page = pages.find((one) => one.id === route.value.path[1]) ?? PAGES[0];
  const tab = route.value.path[1] === SPREADSHEET.id ? SPREADSHEET : page;
  return (
    <div class={tab === page ? "page print" : "page"}>
      <PageHeader title="Print and export" about={tab.about}>
        <Segments
          label="View"
          value={tab.id}
          choices={[...pages, SPREADSHEET]}
          onPick={(id) => go(href(["print", id]))}
        />
      </PageHeader>
      {tab === page ? (
        <Printout key={page.id} page={page} outline={outline} />
      ) : (
        <Spreadsheet outline={outline} />
      )}
    </div>
  );
}

function Printout({ page, outline }: { page: (typeof PAGES)[number]; outline: Outline }) {
  const frame = useRef<HTMLIFrameElement>(null);
  const [paper, setPaper] = useState(
    recall("paper", /-(US|CA)/.test(navigator.language) ? "letter" : "a4"),
  );
  const entries = outline.sections.filter((section) => section.kind);
  const members = entries.flatMap((section) => section.members);
  const ours = outline.parents.length ? members.filter((one) => one.origin !== "parent") : [];
  const subject = route.value.query.get("of") ?? (ours.length ? OURS : entries[0]?.id) ?? "";
  const subjects = subject === OURS ? ours.map((one) => one.id) : [subject];
  const [withOdds, setWithOdds] = useState(false);
  const params = { cards: { subjects, paper }, sheet: { withOdds }, rulebook: {} }[page.id];
  const answer = useAnswer(page.id, params, { job: true });
  const html = answer.state === "current" ? answer.value : undefined;

  const sets = entries.map(({ id }) => ({ id, title: `All ${heading(id).toLowerCase()}` }));
  const subjectChoices: Choices = [
    ...(ours.length ? [{ id: OURS, title: "All that is new or changed" }] : []),
    { title: "Sections", choices: sets },
    ...outline.sections
      .filter((section) => section.kind || ["armies", "scenarios"].includes(section.id))
      .map((section) => ({
        title: heading(section.id),
        choices: section.members.map(({ id, title }) => ({
          id: section.kind ? id : `${section.id}.${id}`,
          title: capital(title),
        })),
      })),
  ];
  return (
    <>
      <div class="print-tools">
        {page.id === "cards" && (
          <>
            <SelectField
              label="Cards for"
              value={subject}
              choices={subjectChoices}
              onChange={(of) => go(href(["print", "cards"], { of }))}
            />
            <SelectField
              label="Paper"
              value={paper}
              choices={PAPERS}
              onChange={(id) => {
                setPaper(id);
                remember("paper", id);
              }}
            />
          </>
        )}
        {page.id === "sheet" && (
          <Switch label="Show how the odds moved" checked={withOdds} onChange={setWithOdds} />
        )}
        <span class="grow" />
        <button
          type="button"
          class="button"
          disabled={!html}
          onClick={() => download(`${outline.name}-${page.id}.html`, html ?? "", "text/html")}
        >
          <Download size={16} /> Download
        </button>
        <button
          type="button"
          class="button primary"
          disabled={!html}
          onClick={() => frame.current?.contentWindow?.print()}
        >
          <Printer size={16} /> Print
        </button>
      </div>
      <Result answer={answer}>
        {(found) => <PageFrame html={found} title={page.title} frame={frame} />}
      </Result>
    </>
  );
}
