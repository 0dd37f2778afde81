import { useLayoutEffect, useRef } from "preact/hooks";
import { sideColors } from "../../components/board/pieces";
import { capital } from "../../components/format";
import type { Decision, GamePosition, Thing } from "../../rpc/gameProtocol";
import { findThing, placesFor, type Selection } from "./picking";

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
    const frame = element.current;
    if (!frame || !props.decision) return;
    const outer = frame.getBoundingClientRect();
    const wanted = [...frame.querySelectorAll(".pickable")].map((one) =>
      one.getBoundingClientRect(),
    );
    if (wanted.some(({ top, bottom }) => top >= outer.top && bottom <= outer.bottom)) return;
    // With nothing to pick, it shows the side that is to choose.
    const side = holdings.findIndex((one) => findThing([one], props.position.chooser));
    const first = wanted[0] ?? frame.children[side]?.getBoundingClientRect();
    if (first) frame.scrollBy(0, first.top - outer.top - (wanted.length ? 48 : 8));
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
        const chain = chainFrom(thing);
        const inside = chain.at(-1)?.items ?? [];
        const shape = inside.length ? "holder" : chain.length > 1 ? "chain" : undefined;
        return (
          <li key={thing.ids[0]} class={shape}>
            {chain.map((link) => (
              <Held key={link.ids[0]} thing={link} table={table} />
            ))}
            {inside.length > 0 && <Contents things={inside} table={table} />}
          </li>
        );
      })}
    </ul>
  );
}

/** Things that each hold only the next are drawn in one line. */
function chainFrom(thing: Thing): Thing[] {
  const [only, ...others] = thing.items;
  const isLink = only && !others.length && !thing.status && !only.status;
  return isLink ? [thing, ...chainFrom(only)] : [thing];
}

function Held({ thing, table }: { thing: Thing; table: Props }) {
  const isPickable = placesFor(table.decision ?? null, { thing }).length > 0;
  return (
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
  );
}
