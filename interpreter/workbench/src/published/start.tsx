import { render } from "preact";
import type { Platform } from "../platform/platform";
import { publishedPlatform } from "../platform/published";
import { startApp } from "../shell/App";
import { Engine } from "./engine";
import { Lobby } from "./Lobby";
import type { Publication } from "./publication";

/** The app starts at once, hidden behind the rulebook until the engine has answered. */
export async function startPublished(publication: Publication): Promise<void> {
  const engine = new Engine(publication);
  const platform = publishedPlatform(publication, engine);
  const cover = document.body.appendChild(document.createElement("div"));
  const app = document.getElementById("app");
  const leave = () => {
    render(null, cover);
    cover.remove();
    app?.removeAttribute("inert");
  };
  app?.setAttribute("inert", "");
  render(<Lobby publication={publication} engine={engine} onLeave={leave} />, cover);
  // Afterwards, so that the service worker finds the engine in its cache. A browser may refuse it.
  engine.files.then(() => navigator.serviceWorker.register("service-worker.js")).catch(() => {});
  // A part of the app that is loaded late may have gone with an older publication.
  addEventListener("vite:preloadError", () => navigator.onLine && location.reload());
  await landAtHome(publication, platform).catch(() => {});
  startApp(platform);
}

/** Opens the visitor's own house rules for the published game, unless the address asks for more. */
async function landAtHome({ home }: Publication, { storage }: Platform): Promise<void> {
  const query = new URLSearchParams(location.search);
  const isLink = location.hash.length > 1 && !location.hash.startsWith("#/");
  if (!home || query.get("open") === "" || isLink) return;
  const { rulesets } = await storage.library();
  if (rulesets.includes(query.get("open") ?? "")) return;
  const isThere = rulesets.includes(home.name);
  query.set("open", isThere ? home.name : await storage.create(home.name, home.files));
  history.replaceState(null, "", `?${query}${location.hash}`);
}
