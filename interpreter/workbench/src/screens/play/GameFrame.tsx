import { ArrowLeft } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { capital } from "../../components/format";
import type { GamePosition } from "../../rpc/gameProtocol";
import { href } from "../../state/router";
import { GameBoard } from "./GameBoard";
import { Holdings } from "./Holdings";
import type { Picking, Selection } from "./picking";

interface Props {
  title: string;
  position: GamePosition;
  selection?: Selection;
  picking?: Picking;
  isBusy: boolean;
  onTap(selection: Selection): void;
  tools: ComponentChildren;
  news: ComponentChildren;
  children: ComponentChildren;
}

/** The layout of a game: the table, and beside or under it, the news and a panel. */
export function GameFrame({ title, isBusy, tools, news, children, ...table }: Props) {
  const { width, height, turns, objectives, status } = table.position;
  const progress = [status, ...objectives.map((one) => `${one.name}: ${one.status}`)].filter(
    Boolean,
  );
  return (
    <div
      class="playing"
      aria-busy={isBusy}
      style={{ "--shape": width ? height / width : undefined }}
    >
      <header class="game-bar">
        <a class="icon-button" href={href(["play"])} aria-label="All games" title="All games">
          <ArrowLeft size={17} />
        </a>
        <h1>
          {turns.at(-1)} <span class="quiet">{capital(title)}</span>
        </h1>
        {tools}
      </header>
      <div class={width ? "game-table" : "game-table no-board"}>
        {progress.length > 0 && (
          <ul class="objectives">
            {progress.map((line) => (
              <li key={line}>{capital(line)}</li>
            ))}
          </ul>
        )}
        {width ? (
          <GameBoard {...table} />
        ) : (
          <Holdings {...table} decision={table.picking?.decision} />
        )}
      </div>
      {news}
      <section class="game-panel" aria-label="What to do">
        {children}
      </section>
    </div>
  );
}
