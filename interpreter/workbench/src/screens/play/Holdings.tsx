import { useLayoutEffect, useRef } from "preact/hooks";
import { sideColors } from "../../components/board/pieces";
import { capital } from "../../components/format";
import type { Decision, GamePosition, Thing } from "../../rpc/gameProtocol";
import { placesFor, type Selection } from "./picking";

interface Props {
  position: GamePosition;
  decision?: Decision | null;
  selection?: Selection;
  onTap(selection: Selection): void;
}

/** What each side holds, as boxes within boxes. What can be picked stands out. */
export function Holdings(props: Props) {
  const { holdings, others } = props.position;
  const colors = sideColors(holdings.map((side) => side.name));
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [frame, first] = [element.current, element.current?.querySelector(".pickable")];
    if (!frame || !first) return;
    const [outer, all] = [frame.getBoundingClientRect(), [...frame.querySelectorAll(".pickable")]];
    const boxes = all.map((one) => one.getBoundingClientRect());
    if (boxes.some(({ top, bottom }) => top >= outer.top && bottom <= outer.bottom)) return;
    frame.scrollBy(0, first.getBoundingClientRect().top - outer.top - 48);
  }, [props.decision]);
  const boxes = (things: Thing[]) => <Contents things={things} table={props} />;
  return (
    <div ref={element} class="holdings">
      {holdings.map((side, place) => (
        <section key={side.name} style={{ "--side": colors[place] }} aria-label={side.name}>
          <h2>
            {capital(side.name)} <span class="quiet">{side.status}</span>
          </h2>
          {boxes(side.items)}
        </section>
      ))}
      {others.length > 0 && <section aria-label="Nobody's">{boxes(others)}</section>}
    </div>
  );
}

function Contents({ things, table }: { things: Thing[]; table: Props }) {
  return (
    <ul>
      {things.map((thing) => {
        const isPickable = placesFor(table.decision ?? null, { thing }).length > 0;
        return (
          <li key={thing.ids[0]} class={thing.items.length ? "holder" : undefined}>
            <button
              type="button"
              class={isPickable ? "held pickable" : thing.isDown ? "held down" : "held"}
              aria-pressed={table.selection?.thing?.ids[0] === thing.ids[0]}
              onClick={() => table.onTap({ thing })}
            >
              {thing.count > 1 && <b>{thing.count} × </b>}
              {thing.name}
              {thing.status && <span class="quiet"> {thing.status}</span>}
            </button>
            {thing.items.length > 0 && <Contents things={thing.items} table={table} />}
          </li>
        );
      })}
    </ul>
  );
}
