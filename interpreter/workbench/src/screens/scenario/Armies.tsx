import { ChevronRight, Pencil, Plus, Trash2, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { sideColors } from "../../components/board/pieces";
import { IconButton, PickButton } from "../../components/controls";
import { heading, withCapital } from "../../components/format";
import type {
  DraftSide,
  RecipeTree,
  RecruitReview,
  ScenarioChoices,
} from "../../rpc/scenarioProtocol";
import { NameDialog } from "./inputs";
import { BrokenRules, limitText, Meters, NumberList } from "./Limits";
import { pointsWhere } from "./painting";
import { NewRecruitSheet, RecruitSheet } from "./RecruitSheet";
import { nameOf, partsText, titleOf } from "./recipes";
import { withArmy, withNewSide, withRecruit, withSideRenamed } from "./sides";
import type { Editing } from "./useDraft";

/** What is open over a side: a dialog, a line of its army, or a recruit that the map makes. */
type Opened = "new" | "rename" | { line: number } | { point: string } | null;

export function Armies(props: { editing: Editing; onSetting(id: string): void }) {
  const { draft, change } = props.editing;
  const colors = sideColors(draft.sides.map((side) => side.name));
  return (
    <>
      {draft.sides.map((side, index) => (
        <Army key={index} {...props} side={side} color={colors[index] ?? ""} />
      ))}
      <button type="button" class="button" onClick={() => change(withNewSide)}>
        <Plus size={16} /> Add a side
      </button>
    </>
  );
}

function Army(props: {
  editing: Editing;
  side: DraftSide;
  color: string;
  onSetting(id: string): void;
}) {
  const { editing, side } = props;
  const { draft, choices, change, announce } = editing;
  const [opened, open] = useState<Opened>(null);
  const [review, title] = [editing.review?.sides[side.name], heading(side.name)];
  const close = () => open(null);
  const reviewOf = (line: number) =>
    review?.recruits[line]?.entry === side.recruits[line]?.entry
      ? review?.recruits[line]
      : undefined;
  const remove = () => {
    change((now) => withSideRenamed(now, choices, side.name, ""));
    announce(`${title} is removed.`);
  };
  const add = (recruit: RecipeTree) => {
    change((now) =>
      withArmy(now, side.name, (one) => ({ ...one, recruits: [...one.recruits, recruit] })),
    );
    open({ line: side.recruits.length });
  };
  const takeArmy = (id: string) => {
    const { recruits = [], title: called } = choices.armies.find((one) => one.id === id) ?? {};
    change((now) => withArmy(now, side.name, (one) => ({ ...one, army: id, recruits })));
    announce(`${title} now fields “${called}”.`);
  };
  const { map } = draft;
  const drawn = (map?.marks ?? []).flatMap((mark) => {
    if (!map || mark.side !== side.name || !mark.recipe) return [];
    const points = pointsWhere(map, (other) => other === mark);
    return points[0] ? [{ mark, recipe: mark.recipe, points, point: points[0] }] : [];
  });
  const line = typeof opened === "object" && opened && "line" in opened ? opened.line : -1;
  const point = typeof opened === "object" && opened && "point" in opened ? opened.point : "";
  const [recruit, onMap] = [side.recruits[line], drawn.find((one) => one.point === point)];

  return (
    <section class="panel army" aria-label={title} style={{ "--side": props.color }}>
      <div class="row nowrap">
        <h2 class="grow">{title}</h2>
        <IconButton icon={Pencil} label={`Rename ${title}`} onClick={() => open("rename")} />
        <IconButton
          icon={Trash2}
          label={`Remove ${title}`}
          disabled={draft.sides.length < 2}
          onClick={remove}
        />
      </div>
      <div class="stack" role="status">
        <Meters limits={review?.limits ?? []} />
        <BrokenRules verdict={review} onSetting={props.onSetting} />
      </div>
      {!side.recruits.length && !drawn.length && <p class="quiet">Nobody yet.</p>}
      <ul class="recruit-list">
        {side.recruits.map((one, at) => (
          <RecruitLine
            key={at}
            recruit={one}
            review={reviewOf(at)}
            choices={choices}
            onOpen={() => open({ line: at })}
          />
        ))}
        {drawn.map((one) => (
          <RecruitLine
            key={one.point}
            recruit={{ ...one.recipe, count: one.points.length }}
            where={one.points.join(", ")}
            choices={choices}
            onOpen={() => open({ point: one.point })}
          />
        ))}
      </ul>
      <div class="row">
        <button type="button" class="button small" onClick={() => open("new")}>
          <Plus size={14} /> Add a recruit
        </button>
        <PickButton
          label="Use a ready army"
          icon={Users}
          choices={choices.armies.map(withCapital)}
          onPick={takeArmy}
        />
      </div>
      {opened === "new" && (
        <NewRecruitSheet editing={editing} side={title} onPick={add} onClose={close} />
      )}
      {opened === "rename" && (
        <NameDialog
          title="Rename this side"
          action="Rename"
          name={side.name}
          taken={[...draft.sides.map(({ name }) => name), ...Object.keys(choices.entries)]}
          onName={(name) => change((now) => withSideRenamed(now, choices, side.name, name))}
          onClose={close}
        />
      )}
      {recruit && (
        <RecruitSheet
          editing={editing}
          recruit={recruit}
          review={reviewOf(line)}
          side={review}
          onClose={close}
          onChange={(next) => {
            change((now) => withRecruit(now, choices, side.name, line, next));
            if (!next) close();
          }}
        />
      )}
      {map && onMap && (
        <RecruitSheet
          editing={editing}
          recruit={onMap.recipe}
          side={review}
          isOnMap
          onClose={close}
          onChange={(recipe) => {
            const isIt = (index: number) => map.marks[index] === onMap.mark;
            const marks = map.marks.map((mark, at) => (isIt(at) ? { ...mark, recipe } : mark));
            const kept = Object.entries(map.cells).filter(([, index]) => !isIt(index));
            change(() => ({
              map: recipe ? { ...map, marks } : { ...map, cells: Object.fromEntries(kept) },
            }));
            if (!recipe) close();
          }}
        />
      )}
    </section>
  );
}

function RecruitLine(props: {
  recruit: RecipeTree;
  review?: RecruitReview;
  where?: string;
  choices: ScenarioChoices;
  onOpen(): void;
}) {
  const { recruit, review, choices } = props;
  const about = [recruit.name && titleOf(recruit.entry, choices), partsText(recruit, choices)];
  const limits = (review?.limits ?? []).map((one): [string, string] => [one.title, limitText(one)]);
  return (
    <li>
      <button type="button" onClick={props.onOpen}>
        <span>
          <strong>
            {recruit.count > 1 && `${recruit.count} × `}
            {nameOf(recruit, choices)}
          </strong>{" "}
          <span class="quiet">{about.filter(Boolean).join(", ")}</span>
        </span>
        {props.where ? (
          <span class="help">On the map at {props.where}</span>
        ) : (
          <NumberList numbers={[...(review?.numbers ?? []), ...limits]} />
        )}
        <ChevronRight size={17} />
      </button>
      <BrokenRules verdict={review} />
    </li>
  );
}
