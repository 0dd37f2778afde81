import "../../styles/scenario.css";
import { ArrowLeft, MapPinOff, Play } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Empty, Segments } from "../../components/controls";
import { capital, heading } from "../../components/format";
import { Problems } from "../../components/Problems";
import type { Outline } from "../../rpc/protocol";
import type { Review } from "../../rpc/scenarioProtocol";
import { go, href, route } from "../../state/router";
import { useAnswer } from "../../state/useAnswer";
import { useWorkbench } from "../../state/workbench";
import { Armies } from "./Armies";
import { Details } from "./Details";
import { leaveBox } from "./inputs";
import { MapEditor } from "./MapEditor";
import { NewScenario } from "./NewScenario";
import { pointsWhere } from "./painting";
import { type Editing, useDraft } from "./useDraft";

const NO_ROOM = "no-room-on-map";

type Pane = "armies" | "map" | "details";

/** What keeps a scenario from being played, and where to mend it. */
interface Fault {
  pane: Pane;
  text: string;
}

/** At `#/play/edit` it makes a scenario, and at `#/play/edit/ID` it changes one. */
export function ScenarioEditor({ outline }: { outline: Outline }) {
  const id = route.value.path[2];
  const scenarios = outline.sections.find((section) => section.id === "scenarios")?.members ?? [];
  const found = scenarios.find((one) => one.id === id);
  if (id && (!found || found.origin === "own")) return <OwnScenario key={id} id={id} />;
  return (
    <NewScenario
      key={id}
      scenarios={scenarios}
      original={found}
      // The form is left out of the browser's history, so that Back does not make another.
      onMade={(made) => location.replace(href(["play", "edit", made]))}
    />
  );
}

/** On a narrow screen one pane shows at a time. On a wide one the map is always there. */
function OwnScenario({ id }: { id: string }) {
  const bench = useWorkbench();
  const { answer, draft, change, announce, isCurrent, written } = useDraft(id);
  const review = useAnswer("review_armies", isCurrent ? { id } : null);
  const choices = useAnswer("scenario_choices", {}, { despiteErrors: true }).value;
  const [picked, setPane] = useState<Pane>("armies");
  const [settings, setSettings] = useState<string[]>([]);
  const form = useRef<HTMLDivElement>(null);
  const pane = picked === "map" && !draft?.map ? "armies" : picked;

  useEffect(() => form.current?.scrollTo(0, 0), [pane]);
  useEffect(() => {
    if (settings.length) form.current?.querySelector("[aria-label=Settings]")?.scrollIntoView();
  }, [settings]);

  if (answer.refusal) {
    return (
      <Empty icon={MapPinOff} title="This scenario cannot be opened">
        <Problems problems={answer.refusal.problems} />
        <a class="button" href={href(["play"])}>
          Back to Play
        </a>
      </Empty>
    );
  }
  if (!answer.value || !draft || !choices) return <div class="page" aria-busy="true" />;

  const editing: Editing = {
    id,
    draft,
    choices,
    review: review.value,
    isCurrent,
    change,
    announce,
  };
  // Those that belong to no one army. The map editor shows a lack of room itself.
  const otherProblems = review.value?.problems.filter(({ code }) => code !== NO_ROOM) ?? [];
  const showSetting = (setting: string) => {
    setSettings([...settings, setting]);
    setPane("details");
  };
  const play = async () => {
    leaveBox();
    bench.notice.value = null;
    await written();
    // If the rules themselves fail, the Play screen says how.
    const latest = await bench.service.ask("review_armies", { id }).catch(() => undefined);
    const fault = emptySide(editing) ?? (latest && firstFault(latest));
    if (!fault) return go(href(["play"], { scenario: id }));
    setPane(fault.pane);
    setTimeout(() => form.current?.querySelector(".problems")?.scrollIntoView({ block: "center" }));
    bench.notice.value = { text: `It cannot be played yet. ${fault.text}`, isRefusal: true };
  };
  const discard = async () => {
    await written();
    if (!(await bench.tryEdit("delete_scenario", { id }))) return;
    go(href(["play"]));
    bench.notice.value = { text: `${capital(draft.title)} is deleted.`, canUndo: true };
  };

  return (
    <div
      class={draft.map ? "scenario-editor with-map" : "scenario-editor"}
      data-pane={pane}
      aria-busy={!isCurrent || review.state === "working"}
    >
      <header>
        <a class="icon-button" href={href(["play"])} aria-label="Back to Play" title="Back to Play">
          <ArrowLeft size={18} />
        </a>
        <h1 dir="auto">{capital(draft.title)}</h1>
        <button type="button" class="button primary" onClick={play}>
          <Play size={15} /> Play it
        </button>
      </header>
      <Segments<Pane>
        label="Part of the scenario"
        value={pane}
        onPick={setPane}
        choices={[
          { id: "armies", title: "Armies" },
          ...(draft.map ? [{ id: "map" as const, title: "Map" }] : []),
          { id: "details", title: choices.objectives.length ? "Objectives and more" : "Details" },
        ]}
      />
      <div ref={form} class="scenario-form" data-edits-rules>
        <Problems problems={review.refusal?.problems ?? []} />
        <Problems problems={otherProblems} placed={false} />
        {pane === "details" ? (
          <Details
            editing={editing}
            place={answer.value.place}
            hasOwnRules={answer.value.hasOwnRules}
            wanted={settings}
            onSetting={showSetting}
            onDelete={discard}
          />
        ) : (
          <Armies editing={editing} onSetting={showSetting} />
        )}
      </div>
      {draft.map && <MapEditor editing={editing} map={draft.map} />}
    </div>
  );
}

function emptySide({ draft: { sides, map }, choices }: Editing): Fault | null {
  const isDrawn = (name: string) =>
    map && pointsWhere(map, (mark) => mark.side === name && !!mark.recipe).length > 0;
  const empty = sides.find((side) => !side.recruits.length && !isDrawn(side.name));
  if (!empty || !choices.needsRecruits) return null;
  return { pane: "armies", text: `${heading(empty.name)} has nobody.` };
}

function firstFault({ sides, problems: [problem] }: Review): Fault | null {
  for (const [name, side] of Object.entries(sides)) {
    const [broken] = [side, ...side.recruits].flatMap((verdict) => verdict.broken);
    if (broken) return { pane: "armies", text: `${heading(name)}: ${broken.rule}` };
  }
  if (!problem) return null;
  const pane = problem.code === NO_ROOM ? "map" : "details";
  return { pane, text: `${capital(problem.message)}.` };
}
