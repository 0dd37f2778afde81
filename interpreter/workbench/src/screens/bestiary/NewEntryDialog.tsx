import { useState } from "preact/hooks";
import { Dialog } from "../../components/Dialog";
import { NameField, SelectField } from "../../components/fields";
import { withCapital } from "../../components/format";
import { Problems } from "../../components/Problems";
import type { Section } from "../../rpc/protocol";
import { go, href } from "../../state/router";
import { useSubmit } from "../../state/useSubmit";
import { useWorkbench } from "../../state/workbench";

export function NewEntryDialog(props: { section: Section; like: string; onClose(): void }) {
  const { section, onClose } = props;
  const bench = useWorkbench();
  const [title, setTitle] = useState("");
  const usual = bench.outline.value?.roster.find((id) => section.members.some((m) => m.id === id));
  const [like, setLike] = useState(props.like || usual || section.members[0]?.id || "");
  const { submit, isBusy, problems } = useSubmit(async () => {
    const { id } = await bench.edit("new_entry", { section: section.id, title, like });
    onClose();
    go(href(["bestiary", section.id, id]));
  });
  const original = section.members.find((one) => one.id === like);
  return (
    <Dialog
      title={`A new ${section.noun}`}
      action="Make it"
      disabled={!title.trim() || isBusy}
      onSubmit={submit}
      onClose={onClose}
    >
      <NameField value={title} onChange={setTitle} />
      <SelectField
        label="Which is it most like?"
        value={like}
        choices={[...section.members.map(withCapital), { id: "", title: "None of them" }]}
        help={
          original
            ? `${original.text ?? ""} Yours starts with its numbers and rules.`
            : "It starts with no special rules."
        }
        onChange={setLike}
      />
      <Problems problems={problems} />
      <ImportLink section={section.id} />
    </Dialog>
  );
}

export function ImportLink({ section }: { section: string }) {
  return (
    <p class="help">
      Several at once?{" "}
      <a href={href(["print", "spreadsheet"], { section })}>Import a spreadsheet</a>
    </p>
  );
}
