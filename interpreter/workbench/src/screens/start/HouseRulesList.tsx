import { Play, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { IconButton } from "../../components/controls";
import { Dialog } from "../../components/Dialog";
import { heading } from "../../components/format";
import type { Library, RulesetStorage } from "../../platform/platform";
import { goTo } from "../../state/destination";

const WHEN = new Intl.DateTimeFormat(undefined, {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

export function HouseRulesList(props: {
  storage: RulesetStorage;
  library: Library;
  onChange(library: Library): void;
}) {
  const { storage, library, onChange } = props;
  const [toDelete, setToDelete] = useState<string | null>(null);
  const titleOf = (name: string) => library.details?.[name]?.title ?? heading(name);
  const remove = async (name: string) => {
    await storage.remove?.(name);
    setToDelete(null);
    onChange(await storage.library());
  };
  if (!library.rulesets.length) return null;
  return (
    <section>
      <h2>Your house rules</h2>
      <ul class="house-rules">
        {library.rulesets.map((name) => {
          const [title, details] = [titleOf(name), library.details?.[name]];
          const parent = title.includes(details?.parent ?? "") ? "" : details?.parent;
          const about = [
            details?.folder,
            parent,
            details?.modified && WHEN.format(details.modified),
          ];
          return (
            <li key={name}>
              <button
                type="button"
                class="house-rules-name"
                onClick={() => goTo("open", name, "#/bestiary")}
              >
                <strong>{title}</strong>
                <span class="help">{about.filter(Boolean).join(" · ")}</span>
              </button>
              <button
                type="button"
                class="button"
                aria-label={`Play ${title}`}
                onClick={() => goTo("open", name, "#/play")}
              >
                <Play size={15} /> Play
              </button>
              {storage.remove && (
                <IconButton
                  icon={Trash2}
                  label={`Delete ${title}`}
                  onClick={() => setToDelete(name)}
                />
              )}
            </li>
          );
        })}
      </ul>
      {toDelete && (
        <Dialog
          title={`Delete ${titleOf(toDelete)}?`}
          action="Delete"
          onSubmit={() => remove(toDelete)}
          onClose={() => setToDelete(null)}
        >
          <p>
            Its pictures and saved games go too, and this cannot be undone. To keep a copy, open it
            first and download a zip under Share.
          </p>
        </Dialog>
      )}
    </section>
  );
}
