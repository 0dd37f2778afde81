import { useState } from "preact/hooks";
import { Dialog } from "../../components/Dialog";
import { plainChoice, SelectField } from "../../components/fields";
import { capital } from "../../components/format";
import { Problems } from "../../components/Problems";
import { Trace } from "../../components/Trace";
import type { Refusal } from "../../rpc/client";
import type { Decision, GameState } from "../../rpc/gameProtocol";
import type { TraceLine } from "../../rpc/protocol";
import { type OpenGame, useGameAnswer } from "./openGame";
import type { Picking } from "./picking";

/** Lines that the service is working out. */
export function TraceAnswer(props: { lines?: TraceLine[]; refusal?: Refusal; open?: number }) {
  if (props.refusal) return <Problems problems={props.refusal.problems} placed={false} />;
  if (!props.lines) return <progress aria-label="Working it out" />;
  return <Trace lines={props.lines} open={props.open} />;
}

export function Hint(props: { game: OpenGame; picking: Picking; onClose(): void }) {
  const { value, refusal } = useGameAnswer(props.game, "hint", {});
  const take = () => {
    if (value) props.picking.answer(value.place);
    props.onClose();
  };
  return (
    <Dialog
      title="A hint"
      action="Do that"
      disabled={!value}
      onSubmit={take}
      onClose={props.onClose}
    >
      <TraceAnswer lines={value?.lines} refusal={refusal} />
    </Dialog>
  );
}

export function FullOdds({ game, place }: { game: OpenGame; place: number }) {
  const { value, refusal } = useGameAnswer(game, "full_odds", { place });
  return <TraceAnswer lines={value} refusal={refusal} />;
}

/** Finds every rule that keeps a move off the menu. */
export function WhyNot(props: {
  game: OpenGame;
  state: GameState;
  decision: Decision;
  picking: Picking;
  onClose(): void;
}) {
  const { selection, area } = props.picking;
  const isFigure = !!selection?.thing && selection.thing.side !== null;
  const tapped = (isFigure ? selection.thing?.name : selection?.point) ?? "";
  const areaAction = props.decision.options[area?.place ?? -1]?.action;
  const [target, setTarget] = useState(tapped);
  const [action, setAction] = useState(tapped && !isFigure ? (areaAction ?? "") : "");
  const found = useGameAnswer(props.game, "why_not_offered", action ? { action, target } : null);
  const figures = props.state.placed.filter((one) => one.side !== null).map((one) => one.name);
  const targets = [...new Set([tapped, ...figures])].filter(Boolean);
  const actions = props.decision.actions
    .map(({ id, title }) => ({ id, title: capital(title) }))
    .sort((a, b) => a.title.localeCompare(b.title));
  return (
    <Dialog title="Why can't I…" onClose={props.onClose}>
      <div class="row nowrap even">
        <SelectField
          label="Do what?"
          value={action}
          choices={[{ id: "", title: "Pick a move…" }, ...actions]}
          onChange={setAction}
        />
        {targets.length > 0 && (
          <SelectField
            label="To whom, or where?"
            value={target}
            choices={[{ id: "", title: "Anyone" }, ...targets.map(plainChoice)]}
            onChange={setTarget}
          />
        )}
      </div>
      {action && <TraceAnswer lines={found.value} refusal={found.refusal} />}
    </Dialog>
  );
}
