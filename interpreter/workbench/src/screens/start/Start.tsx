import { ArrowRight, FolderOpen } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Labelled } from "../../components/controls";
import { capital, heading } from "../../components/format";
import type { Library, Platform } from "../../platform/platform";
import { Refusal } from "../../rpc/client";
import type { Game } from "../../rpc/protocol";
import { Service } from "../../rpc/service";
import { Logo } from "../../shell/Logo";

/** The first screen: pick a game and name the house rules, or open some that exist. */
export function Start(props: { platform: Platform; library: Library; onOpen(name: string): void }) {
  const { platform, library, onOpen } = props;
  const service = useMemo(() => new Service(platform, "", () => ({})), [platform]);
  const [games, setGames] = useState<Game[]>([]);
  const [picked, setPicked] = useState(library.game);
  const [title, setTitle] = useState("Our house rules");
  const [failure, setFailure] = useState("");
  const [isBusy, setBusy] = useState(false);
  const game = picked ?? games[0]?.id;

  useEffect(() => {
    service.ask("games").then(setGames, (error) => setFailure(error.message));
    return () => service.end();
  }, [service]);

  const create = async (event: Event) => {
    event.preventDefault();
    setBusy(true);
    try {
      const { name, files } = await service.ask("new_fork", { game, title });
      onOpen(await platform.storage.create(name, files));
    } catch (error) {
      setFailure(Refusal.from(error).message);
      setBusy(false);
    }
  };
  const cards = (isFork: boolean) =>
    games
      .filter((one) => one.isFork === isFork)
      .map((one) => (
        <label key={one.id} class={isFork ? "game fork" : "game"}>
          <input
            type="radio"
            name="game"
            checked={one.id === game}
            onChange={() => setPicked(one.id)}
          />
          <strong>{one.title}</strong>
          <span>{one.text}</span>
        </label>
      ));

  return (
    <main class="start">
      <p class="wordmark">
        <Logo /> Brickrules
      </p>
      <h1>Make the game your own</h1>
      <p class="lead">Change a monster, and see its card and its odds change as you type.</p>
      {library.rulesets.length > 0 && (
        <section>
          <h2>Carry on with</h2>
          <div class="row">
            {library.rulesets.map((name) => (
              <button key={name} type="button" class="button" onClick={() => onOpen(name)}>
                <FolderOpen size={16} /> {heading(name)}
              </button>
            ))}
          </div>
        </section>
      )}
      <form class="stack" onSubmit={create}>
        <fieldset>
          <legend>
            <h2>Which game do you play?</h2>
          </legend>
          <div class="games">{cards(false)}</div>
          <details open={games.some((one) => one.isFork && one.id === library.game)}>
            <summary>Or build on a variant</summary>
            <div class="games">{cards(true)}</div>
          </details>
        </fieldset>
        <div class="start-name">
          <Labelled label="Name your house rules">
            {(id) => (
              <input
                id={id}
                type="text"
                required
                value={title}
                onInput={(event) => setTitle(event.currentTarget.value)}
              />
            )}
          </Labelled>
          <button type="submit" class="button primary" disabled={!games.length || isBusy}>
            Start your house rules <ArrowRight size={17} />
          </button>
        </div>
        <p class="help">
          The game itself is never changed. Your rules hold only what is different.
        </p>
        <p class="error-text" role="alert">
          {capital(failure)}
        </p>
      </form>
    </main>
  );
}
