import { render } from "preact";
import { publishedPlatform } from "../platform/published";
import { startApp } from "../shell/App";
import { Engine } from "./engine";
import { LoadingScreen } from "./LoadingScreen";
import type { Publication } from "./publication";

/** The app starts at once, hidden behind the rulebook until the engine has answered. */
export function startPublished(publication: Publication): void {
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
  render(<LoadingScreen publication={publication} engine={engine} onLeave={leave} />, cover);
  // Afterwards, so that the service worker finds the engine in its cache. A browser may refuse it.
  engine.files.then(() => navigator.serviceWorker.register("service-worker.js")).catch(() => {});
  // A part of the app that is loaded late may have gone with an older publication.
  addEventListener("vite:preloadError", () => navigator.onLine && location.reload());
  startApp(platform);
}
