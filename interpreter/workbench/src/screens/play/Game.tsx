import {
  CircleHelp,
  Download,
  Ellipsis,
  FastForward,
  History,
  Lightbulb,
  Trophy,
  Undo2,
  WandSparkles,
} from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { IconButton } from "../../components/controls";
import { Dialog } from "../../components/Dialog";
import { capital } from "../../components/format";
import { Problems } from "../../components/Problems";
import { download } from "../../platform/files";
import type { GameState } from "../../rpc/gameProtocol";
import { href } from "../../state/router";
import { Hint, WhyNot } from "./Advice";
import { type Computer, ComputerControls, useComputer } from "./computer";
import { DicePad } from "./DicePad";
import { GameFrame } from "./GameFrame";
import { GameMaster } from "./GameMaster";
import { Log, News } from "./Log";
import { Menu } from "./Menu";
import type { OpenGame } from "./openGame";
import { Players, SideName } from "./Players";
import { type Picking, type Selection, usePicking } from "./picking";
import { Review } from "./Review";
import { Selected } from "./Selected";
import { ThingCard } from "./ThingCard";

type Opened = "hint" | "why" | "log" | "more" | "master" | "review";

interface Parts {
  game: OpenGame;
  state: GameState;
  picking: Picking;
  computer: Computer;
  open(what: Opened | undefined): void;
}

/** A game being played. */
export function Game({ game, state }: { game: OpenGame; state: GameState }) {
  const [opened, open] = useState<Opened>();
  // The id of the thing that the game master is moving, until a square is tapped.
  const [moving, setMoving] = useState<number>();
  const picking = usePicking(game, state);
  const { decision, selection } = picking;
  const computer = useComputer(game, state, !!(opened || moving || selection));
  const parts = { game, state, picking, computer, open };
  const [isOn, close] = [!!(state.asked || state.question), () => open(undefined)];
  useLayoutEffect(() => document.querySelector(".game-panel")?.scrollTo(0, 0), [state, selection]);

  if (opened === "review") return <Review game={game} state={state} onClose={close} />;
  const tap = (tapped: Selection) => {
    if (!moving || !tapped.point) return picking.tap(tapped);
    setMoving(undefined);
    game.move("change_thing", { id: moving, how: "move", what: tapped.point });
  };
  const startMoving = (id: number) => {
    setMoving(id);
    close();
  };
  return (
    <GameFrame
      title={state.title}
      position={state}
      selection={selection}
      picking={moving || computer.isPlaying ? undefined : picking}
      isBusy={game.isBusy.value}
      onTap={tap}
      tools={
        <>
          <IconButton
            icon={Undo2}
            label="Take back"
            disabled={!state.canUndo}
            onClick={computer.undo}
          />
          <IconButton
            icon={Lightbulb}
            label="Hint"
            disabled={!decision}
            onClick={() => open("hint")}
          />
          <IconButton icon={Ellipsis} label="More" onClick={() => open("more")} />
        </>
      }
      news={<News position={state} otherwise={state.text} onOpen={() => open("log")} />}
    >
      {game.saveFailure.value && (
        <p class="old-note" role="alert">
          <span>Not saved: {game.saveFailure.value}</span>
          <DownloadButton game={game} />
        </p>
      )}
      {opened !== "master" && (
        <Problems problems={game.refusal.value?.problems ?? []} placed={false} />
      )}
      {moving ? (
        <div class="row">
          <h2 class="grow">Tap the square to move it to</h2>
          <button type="button" class="button" onClick={() => setMoving(undefined)}>
            Cancel
          </button>
        </div>
      ) : selection ? (
        <Selected
          key={selection.thing?.ids[0] ?? selection.point}
          game={game}
          selection={selection}
          picking={picking}
          onWhyNot={() => open("why")}
          onChange={isOn ? () => open("master") : undefined}
        />
      ) : isOn ? (
        <Waiting key={state.answers} {...parts} />
      ) : (
        <Over {...parts} />
      )}
      {opened === "hint" && <Hint game={game} picking={picking} onClose={close} />}
      {opened === "why" && decision && <WhyNot {...parts} decision={decision} onClose={close} />}
      {opened === "log" && <Log game={game} turns={state.turns} onClose={close} />}
      {opened === "more" && <More {...parts} />}
      {opened === "master" && (
        <GameMaster
          game={game}
          state={state}
          thing={selection?.thing ?? picking.chooser}
          onMove={startMoving}
          onClose={close}
        />
      )}
    </GameFrame>
  );
}

function Waiting({ game, state, picking, computer, open }: Parts) {
  const { asked, question, sides } = state;
  const { decision, chooser } = picking;
  const side = asked && <SideName side={asked} sides={sides} />;
  if (computer.isPlaying) {
    return (
      <>
        <h2>{side} The computer is playing</h2>
        <ComputerControls computer={computer} isBusy={game.isBusy.value} />
      </>
    );
  }
  return (
    <>
      <h2 aria-live="polite">
        {side} {capital(question?.text ?? "")} <span class="quiet">{chooser?.status}</span>
      </h2>
      {question?.type === "roll" && <DicePad roll={question} game={game} />}
      {decision && <Menu decision={decision} picking={picking} />}
      <div class="row">
        {!!decision?.actions.length && (
          <button type="button" class="button small" onClick={() => open("why")}>
            <CircleHelp size={14} /> Why can't I…
          </button>
        )}
        {asked && (
          <button type="button" class="button small" onClick={computer.finishTurn}>
            <FastForward size={14} /> Finish this turn for me
          </button>
        )}
      </div>
      {chooser && <ThingCard game={game} thing={chooser} />}
    </>
  );
}

function Over({ state, open }: Parts) {
  if (!state.ending) {
    return (
      <>
        <h2>The rules have failed, and the game cannot go on from here.</h2>
        <Problems problems={state.faults} />
        {state.canUndo && <p class="quiet">Take back the last move to try another.</p>}
      </>
    );
  }
  return (
    <div class="ending">
      {state.ending.winner && <Trophy size={28} />}
      <h2 aria-live="polite">{state.ending.text}</h2>
      <div class="row center">
        <button type="button" class="button" onClick={() => open("review")}>
          <History size={16} /> Step through it
        </button>
        <a class="button primary" href={href(["play"])}>
          Another game
        </a>
      </div>
    </div>
  );
}

function More({ game, state, open }: Parts) {
  return (
    <Dialog title={capital(state.title)} onClose={() => open(undefined)}>
      {state.text && <p class="quiet">{state.text}</p>}
      <Players
        sides={state.sides}
        seats={state}
        onChange={({ people, realDice }) => game.move("seat_players", { people, realDice })}
      />
      <div class="row">
        {(state.asked || state.question) && (
          <button type="button" class="button small" onClick={() => open("master")}>
            <WandSparkles size={14} /> The game master
          </button>
        )}
        <button type="button" class="button small" onClick={() => open("review")}>
          <History size={14} /> Step through it
        </button>
        <DownloadButton game={game} />
      </div>
    </Dialog>
  );
}

function DownloadButton({ game }: { game: OpenGame }) {
  const save = () => download(game.name, game.text, "application/jsonl");
  return (
    <button type="button" class="button small" onClick={save}>
      <Download size={14} /> Download the game
    </button>
  );
}
