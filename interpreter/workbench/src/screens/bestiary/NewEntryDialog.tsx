import { useState } from "preact/hooks";
import { Dialog, Labelled, Options } from "../../components/controls";
import { capital } from "../../components/format";
import { Problems } from "../../components/Problems";
import { Refusal } from "../../rpc/client";
import type { Problem, Section } from "../../rpc/protocol";
import { go, href } from "../../state/router";
import { useWorkbench } from "../../state/workbench";

export function NewEntryDialog(props: { section: Section; like: string; onClose(): void }) {
  const { section, onClose } = props;
  const bench = useWorkbench();
  const [title, setTitle] = useState("");
  const usual = bench.outline.value?.roster.find((id) => section.members.some((m) => m.id === id));
  const [like, setLike] = useState(props.like || usual || section.members[0]?.id || "");
  const [problems, setProblems] = useState<Problem[]>([]);
  const [isBusy, setBusy] = useState(false);
  const create = async () => {
    setBusy(true);
    try {
      const { id } = await bench.edit("new_entry", { section: section.id, title, like });
      onClose();
      go(href(["bestiary", section.id, id]));
    } catch (error) {
      setProblems(Refusal.from(error).problems);
      setBusy(false);
    }
  };
  const choices = section.members.map((one) => ({ ...one, title: capital(one.title) }));
  return (
    <Dialog
      title={`A new ${section.noun}`}
      action="Make it"
      disabled={!title.trim() || isBusy}
      onSubmit={create}
      onClose={onClose}
    >
      <Labelled label="What is it called?">
        {(id) => (
          <input
            id={id}
            type="text"
            autocomplete="off"
            value={title}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
        )}
      </Labelled>
      <Labelled label="Which is it most like?">
        {(id) => (
          <>
            <select id={id} value={like} onChange={(event) => setLike(event.currentTarget.value)}>
              <Options groups={[{ title: "", choices }]} />
              <option value="">None of them</option>
            </select>
            <p class="help">
              {section.members.find((one) => one.id === like)?.text}{" "}
              {like
                ? "Yours starts with its numbers and rules."
                : "It starts with no special rules."}
            </p>
          </>
        )}
      </Labelled>
      <Problems problems={problems} />
    </Dialog>
  );
}
