import { Trash2, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { IconButton } from "../../components/controls";
import { capital } from "../../components/format";
import type {
  RecipeTree,
  RecruitReview,
  ScenarioChoices,
  SideReview,
} from "../../rpc/scenarioProtocol";
import { useAnswer } from "../../state/useAnswer";
import { EntryPicker } from "./EntryPicker";
import { Count, LateText, Sheet } from "./inputs";
import { BrokenRules, Meters, NumberList } from "./Limits";
import {
  kindsTakenBy,
  oneFewer,
  type PartPath,
  partAt,
  partsText,
  titleOf,
  withPartAdded,
  withPartReplaced,
} from "./recipes";
import type { Editing } from "./useDraft";

export function NewRecruitSheet(props: {
  editing: Editing;
  side: string;
  onPick(recipe: RecipeTree): void;
  onClose(): void;
}) {
  const { id, choices } = props.editing;
  const options = useAnswer("part_options", { id, kinds: choices.recruitKinds });
  return (
    <Sheet title={`Add to ${props.side}`} action="Close" onClose={props.onClose}>
      <EntryPicker
        choices={choices}
        kinds={choices.recruitKinds}
        readyMade={choices.readyMade}
        options={options.value}
        onPick={props.onPick}
      />
    </Sheet>
  );
}

/** One line of an army: its name and number, and what it holds. */
export function RecruitSheet(props: {
  editing: Editing;
  recruit: RecipeTree;
  review?: RecruitReview;
  side?: SideReview;
  /** The map says how many there are. */
  isOnMap?: boolean;
  onChange(recruit: RecipeTree | null): void;
  onClose(): void;
}) {
  const { editing, recruit, review, onChange } = props;
  const { id, choices } = editing;
  const [wanted, setTarget] = useState<PartPath>([]);
  const target = partAt(recruit, wanted) ? wanted : [];
  const holder = partAt(recruit, target) ?? recruit;
  const options = useAnswer(
    "part_options",
    editing.isCurrent ? { id, recipe: recruit, path: target } : null,
  );
  const title = titleOf(recruit.entry, choices);
  const kinds = byUse(kindsTakenBy(holder, choices), editing);

  return (
    <Sheet
      title={capital(title)}
      action="Done"
      onClose={props.onClose}
      tools={<IconButton icon={Trash2} label={`Remove ${title}`} onClick={() => onChange(null)} />}
    >
      <div class="recruit-editor" data-edits-rules>
        {!props.isOnMap && (
          <div class="row nowrap">
            <LateText
              label="Name"
              placeholder="Give it a name"
              value={recruit.name}
              onChange={(name) => onChange({ ...recruit, name })}
            />
            <Count
              label="How many"
              value={recruit.count}
              onChange={(count) => onChange({ ...recruit, count })}
            />
          </div>
        )}
        <section class="recruit-build" aria-label="As it stands">
          {review && <NumberList numbers={review.numbers} />}
          <div class="row">
            <Parts
              whole={recruit}
              path={[]}
              target={target}
              choices={choices}
              onTarget={setTarget}
              onChange={onChange}
            />
          </div>
          {target.length > 0 ? (
            <p class="help">
              What you tap goes on the {titleOf(holder.entry, choices)}.{" "}
              <button type="button" class="link-button" onClick={() => setTarget([])}>
                Back to the {title}
              </button>
            </p>
          ) : recruit.parts.some((part) => kindsTakenBy(part, choices).length) ? (
            <p class="help">To add to something that is underlined, tap it first.</p>
          ) : (
            kinds.length > 0 &&
            !recruit.parts.length && <p class="help">Tap in the list to give it something.</p>
          )}
          <div class="stack" role="status">
            <Meters limits={[...(review?.limits ?? []), ...(props.side?.limits ?? [])]} />
            <BrokenRules verdict={review} />
          </div>
        </section>
        {kinds.length > 0 && (
          <EntryPicker
            choices={choices}
            kinds={kinds}
            options={options.value}
            onPick={(part) => onChange(withPartAdded(recruit, target, part))}
          />
        )}
      </div>
    </Sheet>
  );
}

/** The kinds that the game's own armies carry most come first. */
function byUse(kinds: string[], { choices }: Editing): string[] {
  const recruits = [...choices.readyMade, ...choices.armies.flatMap((army) => army.recruits)];
  const used = recruits.flatMap(({ parts }) =>
    parts.map((one) => choices.entries[one.entry]?.kind),
  );
  const uses = (kind: string) => used.filter((other) => other === kind).length;
  return [...kinds].sort((a, b) => uses(b) - uses(a));
}

/** The parts of the part at `path`, each with its own inside it. */
function Parts(props: {
  whole: RecipeTree;
  path: PartPath;
  target: PartPath;
  choices: ScenarioChoices;
  onTarget(path: PartPath): void;
  onChange(whole: RecipeTree): void;
}) {
  const { whole, choices, onTarget, onChange } = props;
  const chips = partAt(whole, props.path)?.parts.map((part, index) => {
    const path = [...props.path, index];
    const isTarget = path.join() === props.target.join();
    const title = titleOf(part.entry, choices);
    const label = part.count > 1 ? `${part.count} ${title}` : title;
    return (
      <span key={index} class={isTarget ? "chip part target" : "chip part"}>
        {kindsTakenBy(part, choices).length ? (
          <button
            type="button"
            class="link-button"
            aria-pressed={isTarget}
            onClick={() => onTarget(isTarget ? [] : path)}
          >
            {label}
          </button>
        ) : (
          label
        )}
        {part.values && (
          <LateText
            label={`Value of ${title}`}
            value={part.values}
            onChange={(values) =>
              onChange(withPartReplaced(whole, path, () => [{ ...part, values }]))
            }
          />
        )}
        <IconButton
          icon={X}
          label={`Take off ${title}${part.parts.length ? ` with ${partsText(part, choices)}` : ""}`}
          onClick={() => {
            onTarget([]);
            onChange(withPartReplaced(whole, path, oneFewer));
          }}
        />
        <Parts {...props} path={path} />
      </span>
    );
  });
  return <>{chips}</>;
}
