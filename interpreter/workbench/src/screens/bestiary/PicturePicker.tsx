import { ImagePlus, X } from "lucide-preact";
import { FileButton, IconButton } from "../../components/controls";
import type { EntryForm } from "../../rpc/protocol";
import { useWorkbench } from "../../state/workbench";

/** Plenty for a card, and far smaller than a phone's photo. */
const MOST_PIXELS = 800;

export function PicturePicker({ entry }: { entry: EntryForm }) {
  const bench = useWorkbench();
  const set = (value: string) =>
    bench.tryEdit("edit_entry", { id: entry.id, how: "set", key: "picture", value });
  const add = async (file: File) => {
    try {
      await set(await bench.platform.storage.addPicture(entry.id, await shrunk(file)));
    } catch (error) {
      bench.reportFailure("That picture cannot be used.", error);
    }
  };
  return (
    <div class="row">
      <FileButton isSmall accept="image/*" onFile={add}>
        <ImagePlus size={14} /> {entry.hasPicture ? "Change the picture" : "Add a picture"}
      </FileButton>
      {entry.hasPicture && (
        <IconButton icon={X} label="Remove the picture" onClick={() => set("")} />
      )}
    </div>
  );
}

/** In base 64. Drawing it again also drops a photo's record of where it was taken. */
async function shrunk(file: File): Promise<string> {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, MOST_PIXELS / Math.max(image.width, image.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const mayBeTransparent = /png|gif|webp/.test(file.type);
  return canvas.toDataURL(mayBeTransparent ? "image/png" : "image/jpeg", 0.88).split(",")[1] ?? "";
}
