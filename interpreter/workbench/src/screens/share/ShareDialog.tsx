import "../../styles/share.css";
import { Check, Copy, Download, Share2, X } from "lucide-preact";
import { useId, useRef, useState } from "preact/hooks";
import { IconButton } from "../../components/controls";
import { useModal } from "../../components/Dialog";
import { TextField } from "../../components/fields";
import { counted } from "../../components/format";
import { Result } from "../../components/Result";
import { recall, remember } from "../../state/memory";
import { useAnswer } from "../../state/useAnswer";
import { useWorkbench } from "../../state/workbench";
import { downloadZip } from "./downloadZip";
import { QR_CHARACTERS, QrCode } from "./QrCode";

export function ShareDialog({ onClose }: { onClose(): void }) {
  const bench = useWorkbench();
  const [dialog, id] = [useModal(), useId()];
  const title = bench.outline.value?.title ?? bench.name;
  const game = bench.unkeptOriginal?.sort === "game" ? bench.unkeptOriginal.gamesName : null;
  const [site, setSite] = useState(() =>
    bench.platform.isLocal ? recall("site", "") : location.origin + location.pathname,
  );
  const answer = useAnswer("share_link", site && !game ? { name: title } : null);

  return (
    <dialog ref={dialog} class="share" aria-labelledby={id} onClose={onClose}>
      <div class="stack">
        <div class="row nowrap">
          <h2 id={id} class="grow">
            {game ? "Share this game" : "Share these rules"}
          </h2>
          <IconButton icon={X} label="Close" onClick={onClose} />
        </div>
        {!game && bench.outline.value && <TitleBox title={title} />}
        {!site ? (
          <SiteForm onSave={setSite} />
        ) : game ? (
          <Link title={title} link={`${site}?${new URLSearchParams({ game })}#/play`} />
        ) : (
          <Result answer={answer}>
            {({ fragment, picturesLeftOut }) => (
              <Link
                title={title}
                link={site + fragment}
                isStale={answer.state !== "current"}
                note={`The rules are in the link itself, and reach no server.${
                  picturesLeftOut
                    ? ` It leaves out ${counted(picturesLeftOut, "picture")}; a zip has everything.`
                    : ""
                }`}
              />
            )}
          </Result>
        )}
        {bench.platform.isLocal && site && (
          <p class="help">
            It opens at {site}{" "}
            <button type="button" class="link-button" onClick={() => setSite("")}>
              Change the address
            </button>
          </p>
        )}
        {!game && (
          <div class="share-zip">
            <p class="help">A zip has the files and pictures, as a backup or for a computer.</p>
            <button type="button" class="button" onClick={() => downloadZip(bench)}>
              <Download size={16} /> Download a zip
            </button>
          </div>
        )}
      </div>
    </dialog>
  );
}

function TitleBox({ title }: { title: string }) {
  const bench = useWorkbench();
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <TextField
      label="What they are called"
      maxLength={100}
      value={typed ?? title}
      onChange={(text) => {
        setTyped(text);
        if (text.trim()) bench.tryEdit("set_title", { title: text }, "title");
      }}
    />
  );
}

/** Nobody else can open this computer's own address. */
function SiteForm({ onSave }: { onSave(site: string): void }) {
  const [typed, setTyped] = useState(() => recall("site", ""));
  const site = siteFrom(typed);
  const save = (event: Event) => {
    event.preventDefault();
    remember("site", site);
    onSave(site);
  };
  return (
    <form class="stack tight" onSubmit={save}>
      <TextField
        label="Where is your game published?"
        inputMode="url"
        placeholder="https://example.org/our-game/"
        value={typed}
        onChange={setTyped}
        beside={
          <button type="submit" class="button primary" disabled={!site}>
            Make the link
          </button>
        }
      />
      <p class="help">
        A link opens on a site that <code>brickrules publish</code> has made. This browser will
        remember its address.
      </p>
    </form>
  );
}

/** Gives "" if it is no web address. */
function siteFrom(typed: string): string {
  try {
    const text = typed.trim();
    const url = new URL(text.includes("://") ? text : `https://${text}`);
    const slash = /(\/|\.html?)$/.test(url.pathname) ? "" : "/";
    return /^https?:$/.test(url.protocol) ? url.origin + url.pathname + slash : "";
  } catch {
    return "";
  }
}

function Link(props: { title: string; link: string; note?: string; isStale?: boolean }) {
  const { title, link, note = "", isStale = false } = props;
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState("");
  const fits = link.length <= QR_CHARACTERS;
  const copy = async () => {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied(link);
    } catch {
      // A page that is not on https has no `clipboard`.
      if (document.execCommand("copy")) setCopied(link);
    }
  };
  return (
    <div class="stack tight">
      {fits && <QrCode text={link} />}
      <input
        ref={box}
        type="text"
        readOnly
        aria-label="Link"
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="row share-buttons">
        <button type="button" class="button primary" disabled={isStale} onClick={copy}>
          {copied === link ? <Check size={16} /> : <Copy size={16} />}
          <span aria-live="polite">{copied === link ? "Copied" : "Copy the link"}</span>
        </button>
        {"share" in navigator && (
          <button
            type="button"
            class="button"
            disabled={isStale}
            onClick={() => navigator.share({ title, url: link }).catch(() => {})}
          >
            <Share2 size={16} /> Send…
          </button>
        )}
      </div>
      <p class="help">
        {note}
        {!fits && " It is too long for a QR code, and some chat apps may cut it short."}
      </p>
    </div>
  );
}
