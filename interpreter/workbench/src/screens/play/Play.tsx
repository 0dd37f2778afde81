import "../../styles/play.css";
import { FileX } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { Empty } from "../../components/controls";
import { Problems } from "../../components/Problems";
import type { Outline } from "../../rpc/protocol";
import { href, route } from "../../state/router";
import { useWorkbench } from "../../state/workbench";
import { ScenarioEditor } from "../scenario/ScenarioEditor";
import { Game } from "./Game";
import { Lobby } from "./Lobby";
import { OpenGame } from "./openGame";

export function Play({ outline }: { outline: Outline }) {
  const [, part, name] = route.value.path;
  if (part === "edit") return <ScenarioEditor outline={outline} />;
  return part === "game" && name ? <SavedGame key={name} name={name} /> : <Lobby />;
}

function SavedGame({ name }: { name: string }) {
  const bench = useWorkbench();
  const game = useMemo(() => OpenGame.open(bench, name), []);
  const [state, refusal] = [game.state.value, game.refusal.value];
  if (state) return <Game game={game} state={state} />;
  if (!refusal) return <progress class="opening" aria-label="Opening the game" />;
  return (
    <Empty icon={FileX} title="That game did not open">
      <Problems problems={refusal.problems} placed={false} />
      <a class="button" href={href(["play"])}>
        All games
      </a>
    </Empty>
  );
}
