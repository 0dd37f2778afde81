import { Check, CircleAlert, FolderOpen, Moon, Redo2, Share2, Sun, Undo2 } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../components/controls";
import { counted } from "../components/format";
import { Rules } from "../screens/rules/Rules";
import { ShareDialog } from "../screens/share/ShareDialog";
import { goTo } from "../state/destination";
import { href, route } from "../state/router";
import { useWorkbench, type Workbench } from "../state/workbench";
import { Banners } from "./Banners";
import { Identity } from "./Identity";
import { Logo } from "./Logo";
import { NoticeBar } from "./NoticeBar";
import { SCREENS } from "./screens";
import { isDark, toggleTheme } from "./theme";

export function Shell() {
  const bench = useWorkbench();
  const { documents } = bench;
  const outline = bench.outline.value;
  const main = useRef<HTMLElement>(null);
  const [isSharing, setSharing] = useState(false);
  // Rules that have never loaded can only be mended as text.
  const offered = SCREENS.filter((one) =>
    outline ? (one.isOffered?.(outline) ?? true) : one.view === Rules,
  );
  // A shared link opens on what it changes.
  const wanted = route.value.path[0] === "link" ? "changes" : route.value.path[0];
  const screen = offered.find((one) => one.id === wanted) ?? offered[0];
  const title = outline?.title ?? bench.name;

  useEffect(() => listen(bench), [bench]);
  useEffect(() => {
    document.title = `${screen?.title} · ${title} · Brickrules`;
    main.current?.scrollTo(0, 0);
  }, [screen, title]);

  return (
    <div class="shell">
      <header class="top-bar">
        <button type="button" class="button skip" onClick={() => main.current?.focus()}>
          Skip to the content
        </button>
        <Logo />
        <Identity title={title} />
        <Status />
        {!isInGame() && (
          <>
            <IconButton
              icon={Undo2}
              label="Undo"
              disabled={!documents.history.done.value.length}
              onClick={() => documents.undo()}
            />
            <IconButton
              icon={Redo2}
              label="Redo"
              disabled={!documents.history.undone.value.length}
              onClick={() => documents.redo()}
            />
          </>
        )}
        <IconButton
          icon={isDark.value ? Sun : Moon}
          label={isDark.value ? "Use light colors" : "Use dark colors"}
          onClick={toggleTheme}
        />
        <IconButton icon={Share2} label="Share" onClick={() => setSharing(true)} />
        <IconButton icon={FolderOpen} label="Open other rules" onClick={() => goTo("start")} />
      </header>
      <nav class="rail" aria-label="Screens">
        {offered.map((one) => (
          <a key={one.id} href={href([one.id])} aria-current={one === screen ? "page" : undefined}>
            <span>
              <one.icon size={20} />
            </span>
            {one.title}
          </a>
        ))}
      </nav>
      <Banners />
      <main ref={main} tabIndex={-1}>
        {outline && screen ? <screen.view outline={outline} /> : <Rules />}
      </main>
      <NoticeBar />
      {isSharing && <ShareDialog onClose={() => setSharing(false)} />}
    </div>
  );
}

/** A game has an undo of its own, and keeps the rules that it began with. */
function isInGame(): boolean {
  return route.value.path.slice(0, 2).join("/") === "play/game";
}

function Status() {
  const { documents, problems, platform, unkeptOriginal, isUnsaved } = useWorkbench();
  const errors = problems.value.filter((problem) => problem.severity === "error").length;
  const isStuck = documents.failure.value || Object.keys(documents.conflicts.value).length;
  const isWaiting = isUnsaved.value;
  const isLost = platform.storage.trouble?.value || (isWaiting && isStuck);
  const saving = isLost ? "Not saved" : isWaiting ? "Saving…" : "Saved";
  return (
    <>
      <span role="status">
        {errors > 0 && (
          <a class="status-problems" href={href(["rules"])}>
            <CircleAlert size={15} />
            {counted(errors, "problem")}
          </a>
        )}
      </span>
      {(!unkeptOriginal || isWaiting) && (
        <span class="status-saved" data-status={saving}>
          {saving === "Saved" && <Check size={15} />}
          <span>{saving}</span>
        </span>
      )}
    </>
  );
}

/** Sets up the keys for undo, and the warning on leaving with unsaved text. */
function listen({ documents, isUnsaved }: Workbench): () => void {
  const stop = new AbortController();
  const onKey = (event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    if (isInGame() || !(event.ctrlKey || event.metaKey) || event.altKey || !/^[zys]$/.test(key))
      return;
    const target = event.target as HTMLElement;
    // A box that is no view of the rules, such as the search box, keeps its own undo.
    if (target.matches("input, textarea") && !target.closest("[data-edits-rules]")) return;
    event.preventDefault();
    if (key === "y" || (key === "z" && event.shiftKey)) documents.redo();
    else if (key === "z") documents.undo();
  };
  addEventListener("keydown", onKey, stop);
  addEventListener("beforeunload", (event) => isUnsaved.value && event.preventDefault(), stop);
  return () => stop.abort();
}
