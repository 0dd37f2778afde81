import { Gift, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PickButton } from "../components/controls";
import { capital, problemText } from "../components/format";
import { download } from "../platform/files";
import type { Library, RulesetStorage } from "../platform/platform";
import { Disconnected, Refusal } from "../rpc/client";
import { downloadZip } from "../screens/share/downloadZip";
import { destination } from "../state/destination";
import { addLinkTo } from "../state/opening";
import { route } from "../state/router";
import { useWorkbench } from "../state/workbench";

/** Whatever stands between the text and its being saved. */
export function Banners() {
  const bench = useWorkbench();
  const { documents, platform } = bench;
  const [failure, texts] = [documents.failure.value, documents.texts.value];
  const mend = failure instanceof Refusal && failure.problems[0]?.mend;
  const aboutText = documents.areDraftsKept.value
    ? !mend && "Your text is kept in this browser."
    : "This browser cannot keep your unsaved text, so download it now.";
  const downloads = documents.unsaved.value.map((name) => (
    <button
      key={name}
      type="button"
      class="button small"
      onClick={() => download(name, texts[name] ?? "")}
    >
      Download {name}
    </button>
  ));
  return (
    <div class="banners" role="alert">
      <StorageBanner storage={platform.storage}>
        {!bench.unkeptOriginal && (
          <button type="button" class="button small" onClick={() => downloadZip(bench)}>
            Download a zip
          </button>
        )}
      </StorageBanner>
      <SharedBanner />
      {failure instanceof Disconnected ? (
        <Banner title="The workbench has stopped.">
          <p>
            {aboutText} Run <code>brickrules workbench</code> again to carry on.
          </p>
          {downloads}
        </Banner>
      ) : (
        failure && (
          <Banner title={`${capital(failure.message)}.`}>
            <p>
              {mend && `${capital(mend)}.`} {aboutText}
            </p>
            {downloads}
          </Banner>
        )
      )}
      {Object.entries(documents.conflicts.value).map(([name, theirs]) => (
        <Banner key={name} title={`${name} was ${theirs ? "changed" : "deleted"} somewhere else.`}>
          <p>Nothing has been overwritten. Which version do you want?</p>
          <button
            type="button"
            class="button small"
            onClick={() => documents.resolve(name, "mine")}
          >
            Keep mine
          </button>
          <button
            type="button"
            class="button small"
            onClick={() => documents.resolve(name, "theirs")}
          >
            Use the other
          </button>
          <Comparison mine={texts[name] ?? ""} theirs={theirs?.text ?? ""} />
        </Banner>
      ))}
    </div>
  );
}

export function StorageBanner(props: { storage: RulesetStorage; children?: ComponentChildren }) {
  const trouble = props.storage.trouble?.value;
  if (!trouble) return null;
  return (
    <Banner title={trouble}>
      <p>You can carry on, but what you do now is lost when this page closes.</p>
      {props.children}
    </Banner>
  );
}

/** Rules from a link can be read and played before they are kept. */
function SharedBanner() {
  const bench = useWorkbench();
  const { unkeptOriginal: original, unkept } = bench;
  if (original?.sort !== "shared") return null;
  const keep = () =>
    unkept?.keep().catch((error) => bench.reportFailure("They could not be kept.", error));
  const isFirstScreen = ["link", "changes"].includes(route.value.path[0] ?? "");
  return (
    <>
      <div class="banner shared">
        <Gift size={17} />
        <p class="grow">
          <strong>Shared with you.</strong> {isFirstScreen && "Your own rules are not touched."}
        </p>
        <button type="button" class="button small primary" onClick={keep}>
          Keep a copy
        </button>
        <AddToMine />
      </div>
      {(isFirstScreen ? original.warnings : []).map((warning) => (
        <div key={warning.message} class="banner brief">
          <TriangleAlert size={17} />
          <p class="grow">{problemText(warning)}</p>
        </div>
      ))}
    </>
  );
}

function AddToMine() {
  const { storage } = useWorkbench().platform;
  const [library, setLibrary] = useState<Library>();
  useEffect(() => void storage.library().then(setLibrary, () => {}), []);
  const to = destination.value;
  if (!library || to.sort !== "shared") return null;
  const choices = library.rulesets.map((id) => ({ id, title: library.details?.[id]?.title ?? id }));
  return (
    <PickButton label="Add to my rules" choices={choices} onPick={(id) => addLinkTo(id, to.link)} />
  );
}

function Banner({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="banner">
      <TriangleAlert size={17} />
      <strong>{title}</strong>
      {children}
    </div>
  );
}

function Comparison({ mine, theirs }: { mine: string; theirs: string }) {
  const only = (text: string, other: string) => {
    const shared = new Set(other.split("\n"));
    const lines = text.split("\n").filter((line) => !shared.has(line));
    return <pre tabIndex={0}>{lines.join("\n") || "Nothing"}</pre>;
  };
  return (
    <details>
      <summary>Compare them</summary>
      <div class="two-up">
        <div>Only in mine {only(mine, theirs)}</div>
        <div>Only in the other {only(theirs, mine)}</div>
      </div>
    </details>
  );
}
