import { createPortal } from "preact";
import { useEffect } from "preact/hooks";
import { openModals } from "../components/Dialog";
import { useWorkbench } from "../state/workbench";

const NOTICE_MS = 7000;

export function NoticeBar() {
  const { notice, documents } = useWorkbench();
  const shown = notice.value;
  useEffect(() => {
    const timer = shown && setTimeout(() => (notice.value = null), NOTICE_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [notice, shown]);
  const undo = () => {
    documents.undo();
    notice.value = null;
  };
  // A modal dialog covers everything that is not inside it.
  const modal = shown?.isRefusal && openModals.value.at(-1);
  const bar = (
    <div class="notices" role={modal ? "alert" : "status"}>
      {shown && (
        <div class="notice">
          {shown.text}
          {shown.canUndo && (
            <button type="button" onClick={undo}>
              Undo that
            </button>
          )}
        </div>
      )}
    </div>
  );
  return modal ? createPortal(bar, modal) : bar;
}
