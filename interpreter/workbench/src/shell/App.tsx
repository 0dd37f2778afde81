import "@fontsource-variable/inter/wght.css";
import "@fontsource-variable/bricolage-grotesque/wght.css";
import "../styles/base.css";
import "../styles/controls.css";
import "../styles/results.css";
import "../styles/shell.css";
import { Link2Off, Unplug } from "lucide-preact";
import { render } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Empty } from "../components/controls";
import type { Library, Platform } from "../platform/platform";
import { Disconnected, Refusal } from "../rpc/client";
import { SerialQueue } from "../rpc/serialQueue";
import { Service } from "../rpc/service";
import { Start } from "../screens/start/Start";
import { type Destination, destination, goTo } from "../state/destination";
import { openDestination } from "../state/opening";
import { type Workbench, WorkbenchContext } from "../state/workbench";
import { Logo } from "./Logo";
import { Shell } from "./Shell";

export function startApp(platform: Platform): void {
  const root = document.getElementById("app");
  if (root) render(<App platform={platform} />, root);
}

type View = { to: Destination } & (
  | { bench: Workbench }
  | { library: Library; service: Service }
  | { error: unknown }
);

function App({ platform }: { platform: Platform }) {
  const to = destination.value;
  const [view, setView] = useState<View>();
  const opener = useMemo(() => viewOpener(platform), [platform]);
  const [openings] = useState(() => new SerialQueue());

  useEffect(() => {
    // Storage has one ruleset open at a time, so each must wait for the one before.
    openings.run(async () => {
      if (to === destination.peek()) setView(await opener(to));
    });
  }, [opener, to]);
  useEffect(() => {
    // The work is only in this page.
    const warn = (event: Event) => platform.storage.hasUnstored?.() && event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [platform]);

  if (view?.to !== to) {
    return (
      <main class="splash" aria-busy="true">
        <Logo />
        <p role="status">Opening the rules…</p>
      </main>
    );
  }
  if ("error" in view)
    return <Failure error={view.error} isLink={to.sort === "shared"} isLocal={platform.isLocal} />;
  if ("library" in view) return <Start platform={platform} {...view} />;
  return (
    <WorkbenchContext.Provider value={view.bench}>
      <Shell />
    </WorkbenchContext.Provider>
  );
}

/** Each call closes what the one before opened. */
function viewOpener(platform: Platform): (to: Destination) => Promise<View> {
  const service = new Service(platform, "", () => ({}));
  let bench: Workbench | null = null;
  return async (to) => {
    try {
      await bench?.close();
      bench = null;
      const library = await platform.storage.library();
      bench = await openDestination(platform, library, to, service);
      return bench ? { to, bench } : { to, library, service };
    } catch (error) {
      return { to, error };
    }
  };
}

function Failure(props: { error: unknown; isLink: boolean; isLocal?: boolean }) {
  const { error, isLink, isLocal } = props;
  if (error instanceof Disconnected && isLocal) {
    return (
      <main class="splash">
        <Empty icon={Unplug} title="This page is not connected">
          <p>
            Run <code>brickrules workbench</code>, and open the address that it prints.
          </p>
        </Empty>
      </main>
    );
  }
  return (
    <main class="splash">
      <Empty
        icon={isLink ? Link2Off : Unplug}
        title={isLink ? "That link did not open" : "That did not open"}
      >
        <p role="alert">{Refusal.from(error).text}</p>
        <button type="button" class="button primary" onClick={() => goTo("start")}>
          Go to the games
        </button>
      </Empty>
    </main>
  );
}
