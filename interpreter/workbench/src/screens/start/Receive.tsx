import { FileArchive, Link } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { Dialog, Labelled } from "../../components/controls";
import { problemText, toBase64 } from "../../components/format";
import type { Library, RulesetStorage } from "../../platform/platform";
import { Refusal } from "../../rpc/client";
import type { Service } from "../../rpc/service";
import { goTo, goToLink } from "../../state/destination";
import { noticeOnOpening } from "../../state/workbench";

/** More than the service accepts, which says so itself. */
const MOST_BYTES = 70_000_001;

/** Opens rules that came as a link or a zip. */
export function Receive(props: { storage: RulesetStorage; library: Library; service: Service }) {
  const { storage, library, service } = props;
  const chooser = useRef<HTMLInputElement>(null);
  const [link, setLink] = useState<string | null>(null);
  const [failure, setFailure] = useState("");
  const [isBusy, setBusy] = useState(false);

  const openZip = async (file: File) => {
    setBusy(true);
    setFailure("");
    try {
      const { name, files, pictures, warnings } = await service.ask("open_zip", {
        name: file.name,
        data: await toBase64(file.slice(0, MOST_BYTES)),
        nearby: library.rulesets,
      });
      const kept = await storage.create(name, files, pictures);
      noticeOnOpening(warnings.map(problemText).join(" "));
      goTo("open", kept, "#/changes");
    } catch (error) {
      setFailure(Refusal.from(error).text);
    }
    setBusy(false);
  };

  return (
    <section>
      <h2>Were you sent some rules?</h2>
      <div class="row">
        <button type="button" class="button" onClick={() => setLink("")}>
          <Link size={16} /> Open a link
        </button>
        <button
          type="button"
          class="button"
          disabled={isBusy}
          onClick={() => chooser.current?.click()}
        >
          <FileArchive size={16} /> {isBusy ? "Opening the zip…" : "Open a zip"}
        </button>
      </div>
      <input
        ref={chooser}
        type="file"
        accept=".zip,application/zip"
        hidden
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) openZip(input.files[0]);
          input.value = "";
        }}
      />
      <p class="error-text" role="alert">
        {failure}
      </p>
      {link !== null && (
        <Dialog
          title="Open a link"
          action="See what it changes"
          disabled={!link.trim()}
          onSubmit={() => goToLink(link)}
          onClose={() => setLink(null)}
        >
          <Labelled label="Paste the link">
            {(id) => (
              <input
                id={id}
                type="text"
                inputMode="url"
                value={link}
                onInput={(event) => setLink(event.currentTarget.value)}
              />
            )}
          </Labelled>
          <p class="help">Nothing is kept until you say so, and your own rules are not touched.</p>
        </Dialog>
      )}
    </section>
  );
}
