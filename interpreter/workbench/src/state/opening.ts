import { effect, untracked } from "@preact/signals";
import type { Library, Platform } from "../platform/platform";
import { type OriginalRules, UnkeptRules } from "../platform/unkeptRules";
import { Refusal } from "../rpc/client";
import type { Service } from "../rpc/service";
import { type Destination, goTo, nameInAddress } from "./destination";
import { Workbench } from "./workbench";

/**
 * Opens what the address names, or gives null for the first screen. `idle` is a service with no
 * rules, which is ended to make way for the workbench's own.
 */
export async function openDestination(
  platform: Platform,
  library: Library,
  to: Destination,
  idle: Service,
): Promise<Workbench | null> {
  if (to.sort === "game" || to.sort === "shared") {
    const original = await (to.sort === "shared"
      ? rulesInLink(to.link, library, idle)
      : rulesOfGame(to.name, idle));
    const unkept = new UnkeptRules(platform, original);
    idle.end();
    return attachStorageEffects(await Workbench.open(unkept.platform, original.name, unkept));
  }
  const named = to.sort === "open" && library.rulesets.find((one) => one === to.name);
  const name = named || (to.sort !== "start" && library.opened);
  if (!name) return null;
  idle.end();
  const bench = attachStorageEffects(await Workbench.open(platform, name));
  if (linkToMerge) await mergeLink(bench, linkToMerge);
  return bench;
}

let linkToMerge = "";

/** Opens stored rules, and writes a link's changes into them as one step that can be undone. */
export function addLinkTo(name: string, link: string): void {
  linkToMerge = link;
  goTo("open", name, "#/changes");
}

async function mergeLink(bench: Workbench, link: string): Promise<void> {
  linkToMerge = "";
  try {
    const { files } = await bench.edit("merge_link", { link });
    bench.notice.value = Object.keys(files).length
      ? { text: "Their changes are now in your rules.", canUndo: true }
      : { text: "Your rules have those changes already." };
  } catch (error) {
    bench.reportFailure("Nothing was added.", error);
  }
}

async function rulesOfGame(id: string, service: Service): Promise<OriginalRules> {
  const game = (await service.ask("games")).find((one) => one.id === id);
  if (!game) throw new Refusal(`there is no game called ${id} here`);
  const name = `my-${id}`;
  const { files } = await service.ask("new_fork", { game: id, title: game.title, name });
  return { sort: "game", name, files, warnings: [], gamesName: id };
}

async function rulesInLink(
  link: string,
  library: Library,
  service: Service,
): Promise<OriginalRules> {
  if (!link) throw new Refusal("this address no longer holds the rules; open the link again");
  const found = await service.ask("open_link", { link, nearby: library.rulesets });
  return { ...found, sort: "shared", gamesName: `shared-${found.name}` };
}

function attachStorageEffects(bench: Workbench): Workbench {
  const { unkept, platform } = bench;
  bench.whileOpen(
    effect(() => {
      const outline = bench.outline.value;
      if (!outline || (unkept && !unkept.kept.value)) return;
      platform.storage.describe?.(outline.title, outline.parents.at(-1) ?? "");
    }),
  );
  if (!unkept) return bench;
  bench.whileOpen(
    effect(() => {
      const kept = unkept.kept.value;
      if (kept) untracked(() => onKept(bench, unkept.original, kept));
    }),
    effect(() => {
      if (unkept.restarts.value) untracked(() => bench.endServices());
    }),
  );
  return bench;
}

async function onKept(
  bench: Workbench,
  original: OriginalRules,
  kept: { name: string; where: string },
) {
  bench.documents.moveTo(kept.where);
  if (!bench.isClosing) nameInAddress(kept.name);
  if (original.sort === "shared") {
    bench.notice.value = { text: "Kept, beside any rules that you had." };
    return;
  }
  bench.notice.value = { text: "You now have your own house rules. The game itself is unchanged." };
  const title = bench.outline.value?.parents.at(-1);
  if (!title) return;
  const number = kept.name.slice(original.name.length).replace("-", " ");
  await bench
    .edit("set_title", { title: `${title} (my version${number})`, replacing: title }, null)
    .catch(() => {});
}
