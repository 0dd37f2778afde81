import type { Procedure, Role } from "../rpc/protocol";
import { useCast } from "../state/cast";
import { plainChoice, SelectField, TextField } from "./fields";
import { heading, withCapital } from "./format";
import { RecipeInput } from "./RecipeInput";

const GROUPS: [string, (one: Procedure) => boolean][] = [
  ["Contests", (one) => one.sort === "contest"],
  ["Abilities", (one) => one.sort === "ability"],
  ["Actions", (one) => one.sort === "action" && one.isMain],
  ["Stats", (one) => one.sort === "stat" && one.isMain],
  ["Behind the scenes", (one) => !one.isMain && one.sort !== "ability"],
];

/** Picks an action, stat or contest, and who takes each of its roles. */
export function Cast(props: {
  label: string;
  procedures: Procedure[];
  picked: Procedure;
  onPick(id: string): void;
}) {
  const { procedures, picked } = props;
  const cast = useCast().of(picked);
  const inputs = (roles: Role[]) =>
    roles.map((role) => <RoleInput key={role.id} role={role} value={cast[role.id] ?? ""} />);
  const optional = picked.roles.filter((role) => role.optional);
  const groups = GROUPS.map(([title, belongs]) => ({
    title,
    choices: procedures.filter(belongs).map(withCapital),
  }));
  return (
    <>
      <SelectField
        label={props.label}
        value={picked.id}
        choices={groups}
        help={picked.text}
        onChange={props.onPick}
      />
      {inputs(picked.roles.filter((role) => !role.optional))}
      {optional.length > 0 && (
        <details>
          <summary>More roles</summary>
          <div class="stack">{inputs(optional)}</div>
        </details>
      )}
    </>
  );
}

function RoleInput({ role, value }: { role: Role; value: string }) {
  const label = heading(role.id);
  const cast = useCast();
  const onChange = (text: string) => cast.set(role.id, text);
  if (role.kinds.length) return <RecipeInput {...{ label, value, onChange }} kinds={role.kinds} />;
  if (!role.choices.length)
    return <TextField {...{ label, value, onChange }} placeholder={role.type} />;
  const choices = [...(role.optional ? [""] : []), ...role.choices].map(plainChoice);
  return <SelectField {...{ label, value, choices, onChange }} />;
}
