import { FileArchive, Link } from "lucide-preact";
import { useState } from "preact/hooks";
import { FileButton } from "../../components/controls";
import { Dialog } from "../../components/Dialog";
import { TextField } from "../../components/fields";
import { problemText } from "../../components/format";
import { toBase64 } from "../../platform/files";
import type { Library, RulesetStorage } from "../../platform/platform";
import type { Service } from "../../rpc/service";
import { goTo, goToLink } from "../../state/destination";
import { useSubmit } from "../../state/useSubmit";
import { noticeOnOpening } from "../../state/workbench";

/** More than the service accepts, which says so itself. */
const MOST_BYTES = 70_000_001;

/** Opens rules that came as a link or a zip. */
export function Receive(props: { storage: RulesetStorage; library: Library; service: Service }) {
  const { storage, library, service } = props;
  const [link, setLink] = useState<string | null>(null);
  const zip = useSubmit(async (file: File) => {
    const { name, files, pictures, warnings } = await service.ask("open_zip", {
      name: file.name,
      data: await toBase64(file.slice(0, MOST_BYTES)),
      nearby: library.rulesets,
    });
    const storedName = await storage.create(name, files, pictures);
    noticeOnOpening(warnings.map(problemText).join(" "));
    goTo("open", storedName, "#/changes");
  });

  return (
    <section>
      <h2>Were you sent some rules?</h2>
      <div class="row">
        <button type="button" class="button" onClick={() => setLink("")}>
          <Link size={16} /> Open a link
        </button>
        <FileButton accept=".zip,application/zip" disabled={zip.isBusy} onFile={zip.submit}>
          <FileArchive size={16} /> {zip.isBusy ? "Opening the zip…" : "Open a zip"}
        </FileButton>
      </div>
      <p class="error-text" role="alert">
        {zip.problems.slice(0, 1).map(problemText)}
      </p>
      {link !== null && (
        <Dialog
          title="Open a link"
          action="See what it changes"
          disabled={!link.trim()}
          onSubmit={() => goToLink(link)}
          onClose={() => setLink(null)}
        >
          <TextField label="Paste the link" inputMode="url" value={link} onChange={setLink} />
          <p class="help">Nothing is kept until you say so, and your own rules are not touched.</p>
        </Dialog>
      )}
    </section>
  );
}
