import { download, fromBase64, toBase64 } from "../../components/format";
import { Refusal } from "../../rpc/client";
import type { Workbench } from "../../state/workbench";

/** The open rules as they stand, saved or not. Gives why it failed, or else "". */
export async function downloadZip(bench: Workbench): Promise<string> {
  try {
    const stored = Object.entries((await bench.platform.storage.pictures?.()) ?? {});
    const encoded = stored.map(async ([path, bytes]) => [path, await toBase64(bytes)]);
    const { name, data } = await bench.service.ask("export_zip", {
      name: bench.outline.value?.title ?? bench.name,
      pictures: Object.fromEntries(await Promise.all(encoded)),
    });
    download(name, fromBase64(data), "application/zip");
    return "";
  } catch (error) {
    return `The zip could not be made: ${Refusal.from(error).message}`;
  }
}
