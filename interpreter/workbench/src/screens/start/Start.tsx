import "../../styles/start.css";
import { Pencil, Play } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { capital } from "../../components/format";
import type { Library, Platform } from "../../platform/platform";
import type { Game } from "../../rpc/protocol";
import type { Service } from "../../rpc/service";
import { StorageBanner } from "../../shell/Banners";
import { Logo } from "../../shell/Logo";
import { goTo } from "../../state/destination";
import { HouseRulesList } from "./HouseRulesList";
import { Receive } from "./Receive";

/** The first screen: play or change a game, go on with house rules, or open someone else's. */
export function Start(props: { platform: Platform; library: Library; service: Service }) {
  const { platform, service } = props;
  const [library, setLibrary] = useState(props.library);
  const [games, setGames] = useState<Game[]>();
  const [failure, setFailure] = useState("");

  useEffect(() => {
    service.ask("games").then(setGames, (error) => setFailure(error.message));
  }, [service]);
  useEffect(() => {
    // Another tab may have added or deleted some.
    const refresh = () => platform.storage.library().then(setLibrary, () => {});
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, [platform]);

  const featured = games?.filter((one) => one.id === library.game) ?? [];
  // A publication is its own game's site.
  const siteTitle = platform.isLocal ? undefined : featured[0]?.title;
  useEffect(() => {
    document.title = siteTitle ?? "Brickrules";
  }, [siteTitle]);
  const others = games?.filter((one) => one.id !== library.game) ?? [];
  const variants = others.filter((one) => one.isFork);
  const cards = (shown: Game[]) => (
    <div class="games" aria-busy={!games && !failure}>
      {!games && !failure && <p class="quiet">Fetching the games…</p>}
      {shown.map((game) => (
        <GameCard key={game.id} game={game} isFeatured={game.id === library.game} />
      ))}
    </div>
  );

  return (
    <>
      <div role="alert">
        <StorageBanner storage={platform.storage} />
      </div>
      <main class="start">
        <p class="wordmark">
          <Logo /> Brickrules
        </p>
        <h1>{siteTitle ?? "Play it, then make it your own"}</h1>
        <p class="lead">
          {siteTitle ? "Play it here, or change" : "Change"} any number, and you have house rules to
          play and to share.
        </p>
        <HouseRulesList storage={platform.storage} library={library} onChange={setLibrary} />
        <section>
          <h2>{library.rulesets.length ? "The games" : "Pick a game"}</h2>
          {cards([...featured, ...others.filter((one) => !one.isFork)])}
          <p class="error-text" role="alert">
            {capital(failure)}
          </p>
          {variants.length > 0 && (
            <details>
              <summary>Variants of these games</summary>
              {cards(variants)}
            </details>
          )}
        </section>
        <Receive storage={platform.storage} library={library} service={service} />
      </main>
    </>
  );
}

function GameCard({ game, isFeatured }: { game: Game; isFeatured: boolean }) {
  return (
    <article class={isFeatured ? "game featured" : "game"}>
      <h3>{game.title}</h3>
      <p>{game.text || (game.isFork && "House rules, ready to play.")}</p>
      <div class="row nowrap">
        <button
          type="button"
          class="button primary"
          aria-label={`Play ${game.title}`}
          onClick={() => goTo("game", game.id, "#/play")}
        >
          <Play size={16} /> Play
        </button>
        <button
          type="button"
          class="button"
          aria-label={`Read or change ${game.title}`}
          onClick={() => goTo("game", game.id, "#/bestiary")}
        >
          <Pencil size={15} /> Read or change
        </button>
      </div>
    </article>
  );
}
