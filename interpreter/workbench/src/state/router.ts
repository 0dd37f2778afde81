import { signal } from "@preact/signals";
import type { Place } from "../rpc/protocol";

/** `#/bestiary/creatures/orc?line=3` has the path bestiary, creatures, orc. */
export interface Route {
  path: string[];
  query: URLSearchParams;
}

function current(): Route {
  const [path = "", query = ""] = location.hash.slice(1).split("?");
  const decode = (part: string) => new URLSearchParams(`_=${part}`).get("_") ?? "";
  return { path: path.split("/").filter(Boolean).map(decode), query: new URLSearchParams(query) };
}

export const route = signal(current());
addEventListener("hashchange", () => {
  route.value = current();
});

export function href(path: string[], query?: Record<string, string>): string {
  const address = `#/${path.map(encodeURIComponent).join("/")}`;
  return query ? `${address}?${new URLSearchParams(query)}` : address;
}

export function go(address: string): void {
  location.hash = address;
  route.value = current();
}

/** The address of a line in the text, counted from 1. */
export function lineHref(file: string, line: number): string {
  return href(["rules", file], { line: String(line) });
}

export function placeHref({ file, range }: Place): string {
  return lineHref(file, range.start.line + 1);
}
