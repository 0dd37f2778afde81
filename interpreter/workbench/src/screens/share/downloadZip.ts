import { download, fromBase64, toBase64 } from "../../platform/files";
import type { Workbench } from "../../state/workbench";

/** The open rules as they stand, saved or not. */
export async function downloadZip(bench: Workbench): Promise<void> {
  try {
    const stored = Object.entries((await bench.platform.storage.pictures?.()) ?? {});
    const encoded = stored.map(async ([path, bytes]) => [path, await toBase64(bytes)]);
    const { name, data } = await bench.service.ask("export_zip", {
      name: bench.outline.value?.title ?? bench.name,
      pictures: Object.fromEntries(await Promise.all(encoded)),
    });
    download(name, fromBase64(data), "application/zip");
  } catch (error) {
    bench.reportFailure("The zip could not be made.", error);
  }
}
