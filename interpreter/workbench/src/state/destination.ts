import { signal } from "@preact/signals";
import { go } from "./router";

/** Which rules the address names, so that a reload or Back opens them again. */
export type Destination =
  | { sort: "default" | "start" }
  | { sort: "open" | "game"; name: string }
  /** `link` is empty if this tab no longer has it. */
  | { sort: "shared"; name: string; link: string };

const LINK = /^#(\/|%2F)link(\/|%2F|$)/i;
/** The links that this tab has opened, since the fragment goes on to name screens. */
const links = new Map<string, string>();
/** For an address whose rules have since been kept, the name that they got. */
const keptAs = new Map<string, string>();
let search = "";

export const destination = signal(fromAddress());

for (const event of ["popstate", "hashchange"]) addEventListener(event, follow);

export function isLink(fragment: string): boolean {
  return LINK.test(fragment);
}

export function goTo(sort: "start" | "open" | "game", name = "", fragment = "#/"): void {
  const query = name ? `?${new URLSearchParams({ [sort]: name })}` : `?${sort}`;
  keptAs.delete(query);
  history.pushState(null, "", query + fragment);
  go(fragment);
  follow();
}

/** Takes a whole link from any site, or its fragment. The service says if it is neither. */
export function goToLink(link: string): void {
  const fragment = link.slice(Math.max(0, link.indexOf("#"))).replace(/\s+/g, "");
  history.pushState(
    null,
    "",
    `?shared=${storeLink(link)}${isLink(fragment) ? fragment : "#/changes"}`,
  );
  go(location.hash);
  follow();
}

/** The open rules now have this name in storage. They stay open. */
export function nameInAddress(name: string): void {
  keptAs.set(search, name);
  search = `?${new URLSearchParams({ open: name })}`;
  history.replaceState(null, "", search + (isLink(location.hash) ? "#/changes" : location.hash));
}

function follow(): void {
  const before = search;
  const found = fromAddress();
  if (search !== before) destination.value = found;
}

function fromAddress(): Destination {
  const kept = keptAs.get(location.search);
  if (isLink(location.hash)) {
    history.replaceState(null, "", `?shared=${storeLink(location.hash)}${location.hash}`);
    keptAs.delete(location.search);
  } else if (kept) {
    history.replaceState(null, "", `?${new URLSearchParams({ open: kept })}${location.hash}`);
  }
  search = location.search;
  const query = new URLSearchParams(search);
  const sort = (["shared", "open", "game"] as const).find((one) => query.get(one));
  const name = query.get(sort ?? "") ?? "";
  if (sort === "shared") return { sort, name, link: storedLink(name) };
  return sort ? { sort, name } : { sort: query.has("start") ? "start" : "default" };
}

/** Gives a short key for the link. It is random, since a query reaches the server. */
function storeLink(link: string): string {
  const current = new URLSearchParams(location.search).get("shared");
  if (current && storedLink(current) === link) return current;
  const key = Math.random().toString(36).slice(2, 8);
  links.set(key, link);
  try {
    sessionStorage.setItem(`brickrules:link:${key}`, link);
  } catch {
    // It is still held until the page is reloaded.
  }
  return key;
}

function storedLink(key: string): string {
  try {
    return links.get(key) ?? sessionStorage.getItem(`brickrules:link:${key}`) ?? "";
  } catch {
    return "";
  }
}
