import "../styles/loading.css";
import { ArrowRight } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Segments } from "../components/controls";
import { Logo } from "../shell/Logo";
import type { Engine, Loading } from "./engine";
import type { Publication } from "./publication";

type Page = "rulebook" | "cards";

const PAGES: { id: Page; title: string }[] = [
  { id: "rulebook", title: "Rulebook" },
  { id: "cards", title: "Cards" },
];

/** Each stage's words, and how much of the bar is filled when it starts. */
const STAGES = {
  download: ["Downloading the game", 0],
  start: ["Starting the engine", 0.4],
  python: ["Starting the engine", 0.55],
  rules: ["Reading the rules", 0.7],
  ready: ["Reading the rules", 0.95],
  done: ["Ready", 1],
} as const;

/** The rulebook and cards, while the engine loads. It stays for a visitor who is reading them. */
export function LoadingScreen(props: {
  publication: Publication;
  engine: Engine;
  onLeave(): void;
}) {
  const { publication, engine, onLeave } = props;
  const loading = engine.loading.value;
  const [game, setGame] = useState(publication.games[0]);
  const [page, setPage] = useState<Page | "">("");
  const [isReading, setReading] = useState(false);
  const read = () => setReading(true);

  useEffect(() => {
    // A return visit is soon ready, and laying out the rulebook unasked would only slow it.
    engine.isReturnVisit.then((is) => is || setPage("rulebook"));
  }, [engine]);
  useEffect(() => {
    if (loading.stage === "done" && !isReading) onLeave();
  }, [loading, isReading, onLeave]);

  return (
    <div class="loading-screen">
      <header>
        <h1>
          <Logo /> {publication.title}
        </h1>
        <Status loading={loading} onLeave={onLeave} />
        <div class="row" onPointerDown={read} onKeyDown={read} role="toolbar">
          {publication.games.length > 1 && (
            <select
              aria-label="Game to read"
              onChange={(event) => setGame(publication.games[event.currentTarget.selectedIndex])}
            >
              {publication.games.map(({ id, title }) => (
                <option key={id}>{title}</option>
              ))}
            </select>
          )}
          <Segments<Page | "">
            label="What to read"
            value={page}
            choices={PAGES.filter(({ id }) => game?.[id])}
            onPick={setPage}
          />
        </div>
      </header>
      {page && game && (
        <PackedPage
          key={`${game.id} ${page}`}
          title={`${game.title}: ${page}`}
          load={() => engine.store.page(game[page] ?? game.rulebook)}
          onRead={read}
        />
      )}
    </div>
  );
}

function Status({ loading, onLeave }: { loading: Loading; onLeave(): void }) {
  if (loading.stage === "failed") {
    return (
      <div class="loading-status" role="alert">
        <p class="error-text">
          The game could not start, but you can read its rules. Check your connection, and that your
          browser is up to date. <small>{loading.reason}</small>
        </p>
        <button type="button" class="button" onClick={() => location.reload()}>
          Try again
        </button>
      </div>
    );
  }
  const [words, filled] = STAGES[loading.stage];
  const share = loading.stage === "download" ? loading.share * STAGES.start[1] : filled;
  return (
    <div class="loading-status working">
      <span role="status">{words}</span>
      <progress aria-label="Loading" value={share} />
      {loading.stage === "done" && (
        <button type="button" class="button primary" onClick={onLeave}>
          Open the game <ArrowRight size={17} />
        </button>
      )}
    </div>
  );
}

function PackedPage(props: { title: string; load(): Promise<Blob>; onRead(): void }) {
  const [address, setAddress] = useState<string | null>();
  useEffect(() => {
    const made = props.load().then(URL.createObjectURL, () => null);
    made.then(setAddress);
    return () => made.then((old) => old && URL.revokeObjectURL(old));
  }, []);
  if (address === null) return <p class="loading-note">This page could not be downloaded.</p>;
  if (!address) return null;
  const listen = ({ contentWindow }: HTMLIFrameElement) => {
    for (const type of ["pointerdown", "keydown", "wheel"]) {
      contentWindow?.addEventListener(type, props.onRead, { passive: true });
    }
  };
  return (
    <iframe title={props.title} src={address} onLoad={(event) => listen(event.currentTarget)} />
  );
}
