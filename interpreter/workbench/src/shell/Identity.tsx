import { Pencil } from "lucide-preact";
import { useState } from "preact/hooks";
import { Dialog } from "../components/Dialog";
import { TextField } from "../components/fields";
import { Problems } from "../components/Problems";
import { useSubmit } from "../state/useSubmit";
import { useWorkbench } from "../state/workbench";

/** The title of the open rules, which is also the way to rename them. */
export function Identity({ title }: { title: string }) {
  const bench = useWorkbench();
  const [isNaming, setNaming] = useState(false);
  const outline = bench.outline.value;
  const isPlainGame = bench.unkeptOriginal?.sort === "game";
  const purpose = isPlainGame ? "Start house rules" : "Rename these rules";
  const parent = outline?.parents.at(-1);
  return (
    <>
      <div class="identity">
        <button type="button" title={purpose} onClick={() => setNaming(true)}>
          <strong>{title}</strong>
          <Pencil size={13} />
        </button>
        {isPlainGame ? (
          <span>
            <button type="button" class="link-button" onClick={() => setNaming(true)}>
              {purpose}
            </button>
          </span>
        ) : (
          parent && <span title={bench.documents.where}>House rules for {parent}</span>
        )}
      </div>
      {isNaming && (
        <TitleDialog
          heading={purpose}
          title={isPlainGame ? "" : title}
          onClose={() => setNaming(false)}
        />
      )}
    </>
  );
}

function TitleDialog(props: { heading: string; title: string; onClose(): void }) {
  const bench = useWorkbench();
  const [title, setTitle] = useState(props.title);
  const { submit, isBusy, problems } = useSubmit(async () => {
    await bench.edit("set_title", { title });
    props.onClose();
  });
  const where = bench.unkeptOriginal
    ? "The original stays as it is."
    : `Kept as ${bench.documents.where}`;
  return (
    <Dialog
      title={props.heading}
      action="Use this name"
      disabled={!title.trim() || isBusy}
      onSubmit={submit}
      onClose={props.onClose}
    >
      <TextField
        label="What are they called?"
        maxLength={100}
        value={title}
        help={where}
        onChange={setTitle}
      />
      <Problems problems={problems} />
    </Dialog>
  );
}
