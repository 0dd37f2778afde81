import "@fontsource-variable/inter/wght.css";
import "@fontsource-variable/bricolage-grotesque/wght.css";
import "../styles/base.css";
import "../styles/controls.css";
import "../styles/results.css";
import "../styles/shell.css";
import "../styles/screens.css";
import { Unplug } from "lucide-preact";
import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Empty } from "../components/controls";
import { capital } from "../components/format";
import type { Library, Platform } from "../platform/platform";
import { Disconnected } from "../rpc/client";
import { Start } from "../screens/start/Start";
import { Workbench, WorkbenchContext } from "../state/workbench";
import { Logo } from "./Logo";
import { Shell } from "./Shell";

export function startApp(platform: Platform): void {
  const root = document.getElementById("app");
  if (root) render(<App platform={platform} />, root);
}

/** The open ruleset is named in the address, so that a reload opens it again. */
function openedInAddress(): string | null {
  return new URLSearchParams(location.search).get("open");
}

function App({ platform }: { platform: Platform }) {
  const [library, setLibrary] = useState<Library>();
  const [name, setName] = useState<string | null>(null);
  const [bench, setBench] = useState<Workbench>();
  const [failure, setFailure] = useState<Error>();

  useEffect(() => {
    platform.storage.library().then((found) => {
      setName(found.opened ?? found.rulesets.find((one) => one === openedInAddress()) ?? null);
      setLibrary(found);
    }, setFailure);
  }, [platform]);
  useEffect(() => {
    if (name) Workbench.open(platform, name).then(setBench, setFailure);
  }, [platform, name]);

  if (failure) return <Failure error={failure} />;
  if (bench) {
    return (
      <WorkbenchContext.Provider value={bench}>
        <Shell canSwitch={!library?.opened} />
      </WorkbenchContext.Provider>
    );
  }
  if (library && !name) {
    const open = (chosen: string) => {
      history.replaceState(null, "", `?${new URLSearchParams({ open: chosen })}`);
      setName(chosen);
    };
    return <Start platform={platform} library={library} onOpen={open} />;
  }
  return (
    <main class="splash" aria-busy="true">
      <Logo />
      <p role="status">Opening the rules…</p>
    </main>
  );
}

function Failure({ error }: { error: Error }) {
  const isStopped = error instanceof Disconnected;
  return (
    <main class="splash">
      <Empty icon={Unplug} title={isStopped ? "This page is not connected" : "That did not open"}>
        {isStopped ? (
          <p>
            Run <code>brickrules workbench</code>, and open the address that it prints.
          </p>
        ) : (
          <p>{capital(error.message)}</p>
        )}
      </Empty>
    </main>
  );
}
