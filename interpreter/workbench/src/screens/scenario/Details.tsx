import { FileCode, Trash2 } from "lucide-preact";
import { PickButton } from "../../components/controls";
import { FieldInput } from "../../components/FieldInput";
import { Labelled } from "../../components/fields";
import { capital } from "../../components/format";
import type { Place } from "../../rpc/protocol";
import { placeHref } from "../../state/router";
import { useTyped } from "../../state/useTyped";
import { Count } from "./inputs";
import { Objectives } from "./Objectives";
import { resized, withRoomFor } from "./painting";
import type { Editing } from "./useDraft";

const NEW_MAP = { width: 16, height: 10 };

/** A scenario's words, objectives and settings. */
export function Details(props: {
  editing: Editing;
  place: Place;
  hasOwnRules: boolean;
  /** Settings to show though the scenario does not change them. */
  wanted: string[];
  onSetting(id: string): void;
  onDelete(): void;
}) {
  const { editing, wanted } = props;
  const { draft, choices, isCurrent, change } = editing;
  const title = useTyped(capital(draft.title), isCurrent, (typed) =>
    change(() => ({ title: typed }), "title"),
  );
  const text = useTyped(draft.text, isCurrent, (typed) => change(() => ({ text: typed }), "text"));
  const limits = Object.values(editing.review?.sides ?? {}).flatMap((side) => side.limits);
  const isShown = (id: string) =>
    id in draft.settings || wanted.includes(id) || limits.some(({ setting }) => setting === id);
  const others = choices.settings
    .filter(({ id }) => !isShown(id))
    .map((one) => ({ id: one.id, title: capital(one.title), text: one.help }));
  const setSetting = (id: string, value: string) =>
    change((now) => {
      const { [id]: _, ...rest } = now.settings;
      return { settings: value.trim() ? { ...now.settings, [id]: value } : rest };
    }, `setting.${id}`);
  const addMap = () =>
    change((now) => ({
      map: withRoomFor(now.sides, resized(now, NEW_MAP.width, NEW_MAP.height).map),
    }));

  return (
    <>
      <Objectives editing={editing} />
      <section class="panel" aria-label="About">
        <Labelled label="Name">
          {(id) => <input id={id} type="text" dir="auto" {...title.box} />}
        </Labelled>
        <Labelled label="Description">
          {(id) => (
            <textarea id={id} rows={3} dir="auto" placeholder="Set the scene" {...text.box} />
          )}
        </Labelled>
        <Labelled label="Most rounds">
          {(id) => (
            <Count
              id={id}
              label="Most rounds"
              value={draft.rounds}
              most={99_999}
              onChange={(rounds) => change(() => ({ rounds }), "rounds")}
            />
          )}
        </Labelled>
      </section>
      {choices.settings.length > 0 && (
        <section class="panel" aria-label="Settings">
          <div class="panel-head">
            <h2>Settings</h2>
            <PickButton label="Change a setting" choices={others} onPick={props.onSetting} />
          </div>
          <p class="quiet">What you change here counts in this scenario alone.</p>
          <div class="fields">
            {choices.settings
              .filter(({ id }) => isShown(id))
              .map((field) => (
                <FieldInput
                  key={field.id}
                  field={{
                    ...field,
                    value: draft.settings[field.id] ?? field.value,
                    isWritten: field.id in draft.settings,
                  }}
                  isCurrent={isCurrent}
                  save={(value) => setSetting(field.id, value)}
                />
              ))}
          </div>
        </section>
      )}
      {props.hasOwnRules && (
        <p class="hint">It also has rules, state or a victory of its own. Change those as text.</p>
      )}
      <div class="row">
        {!draft.map && choices.usesMaps && (
          <button type="button" class="button" onClick={addMap}>
            Add a map
          </button>
        )}
        <a class="button" href={placeHref(props.place)}>
          <FileCode size={16} /> See it as text
        </a>
        <button type="button" class="button" onClick={props.onDelete}>
          <Trash2 size={16} /> Delete it
        </button>
      </div>
    </>
  );
}
