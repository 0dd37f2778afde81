import { batch, signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { Disconnected, Refusal } from "../../rpc/client";
import type { GameAnswers, GameState } from "../../rpc/gameProtocol";
import type { Answers } from "../../rpc/protocol";
import type { Workbench } from "../../state/workbench";

type GameMethod = keyof GameAnswers;
type Move = { [M in GameMethod]: GameAnswers[M] extends GameState ? M : never }[GameMethod];

const RETRY_MS = 2000;

/** A workbench's service has one game open at a time. */
const lastOpened = new WeakMap<Workbench, OpenGame>();

/** A saved game that the service has open. Each move is added to it in storage at once. */
export class OpenGame {
  readonly state = signal<GameState | null>(null);
  readonly isBusy = signal(false);
  /** Why the game did not open, or why the last move was refused. */
  readonly refusal = signal<Refusal | null>(null);
  /** Why the last moves are not in storage. They are tried again until they are. */
  readonly saveFailure = signal<string | null>(null);
  private stored = "";
  private unsaved = "";
  private moves: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly bench: Workbench,
    readonly name: string,
  ) {
    lastOpened.set(bench, this);
    this.inTurn(() => this.read());
    const warn = (event: Event) => this.saveFailure.peek() && event.preventDefault();
    addEventListener("beforeunload", warn);
    bench.whileOpen(() => removeEventListener("beforeunload", warn));
    const retries = setInterval(() => this.saveAgain(), RETRY_MS);
    bench.whileOpen(() => clearInterval(retries));
  }

  /** Reads the game from storage, unless it is open already with moves that are not there yet. */
  static open(bench: Workbench, name: string): OpenGame {
    const last = lastOpened.get(bench);
    const isAhead = last?.name === name && (last.isBusy.peek() || last.saveFailure.peek());
    return isAhead ? last : new OpenGame(bench, name);
  }

  /** The whole saved game, with any moves that storage refused. */
  get text(): string {
    return this.stored + this.unsaved;
  }

  /** Gives whether the move was made. Moves are made in the order asked for. */
  move(method: Move, params: object = {}): Promise<boolean> {
    return this.inTurn(async () => {
      const state = await this.ask(method, params);
      this.unsaved += state.added;
      if (await this.save()) return state;
      this.bench.notice.value = { text: "This game was changed somewhere else." };
      // What is on screen is out of date, even if the game cannot be read again.
      this.state.value = null;
      return this.read();
    });
  }

  /** A second tap while the first is under way would answer a question that nobody has seen. */
  answer(reply: number | (number | string)[] | null): void {
    if (!this.isBusy.peek()) this.move("answer", { reply });
  }

  /** A service that has been restarted is sent the game again. */
  async ask<M extends GameMethod>(method: M, params: object = {}): Promise<Answers[M]> {
    if (lastOpened.get(this.bench) !== this) throw new Refusal("another game has been opened");
    try {
      return await this.bench.service.ask(method, params);
    } catch (error) {
      const isLost = Refusal.from(error).problems[0]?.code === "no-open-game";
      if (!isLost && !(error instanceof Disconnected)) throw error;
      await this.bench.service.ask("open_game", { name: this.name, text: this.text });
      return this.bench.service.ask(method, params);
    }
  }

  private async read(): Promise<GameState> {
    this.stored = await this.bench.platform.games.read(this.name);
    const state = await this.bench.service.ask("open_game", { name: this.name, text: this.stored });
    this.unsaved = state.added;
    return state;
  }

  /** False if another window, or the terminal, has added to the game. */
  private async save(): Promise<boolean> {
    try {
      const { games } = this.bench.platform;
      if (!(await games.append(this.name, this.unsaved, this.stored.length))) return false;
      [this.stored, this.unsaved] = [this.text, ""];
      this.saveFailure.value = null;
    } catch (error) {
      this.saveFailure.value = Refusal.from(error).message;
    }
    return true;
  }

  /** There may be room again, and no next move to save the last ones with. */
  private saveAgain(): void {
    const state = this.state.peek();
    if (!state || !this.saveFailure.peek() || this.isBusy.peek()) return;
    this.inTurn(() => this.save().then(() => state));
  }

  private inTurn(work: () => Promise<GameState>): Promise<boolean> {
    this.isBusy.value = true;
    const done: Promise<boolean> = this.moves.then(work).then(
      (state) => this.settle(done, state, null),
      (error) => this.settle(done, this.state.peek(), Refusal.from(error)),
    );
    this.moves = done;
    return done;
  }

  private settle(done: Promise<boolean>, state: GameState | null, refusal: Refusal | null) {
    batch(() => {
      this.state.value = state;
      this.refusal.value = refusal;
      this.isBusy.value = this.moves !== done;
    });
    return !refusal;
  }
}

/** The answer to a question about the game as it stands, or undefined until that comes. */
export function useGameAnswer<M extends GameMethod>(
  game: OpenGame,
  method: M,
  params: object | null,
  delay = 0,
): { value?: Answers[M]; old?: Answers[M]; refusal?: Refusal } {
  const [state, question] = [game.state.value, JSON.stringify(params)];
  type Found = { state?: unknown; question?: string; value?: Answers[M]; refusal?: Refusal };
  const [found, setFound] = useState<Found>({});
  useEffect(() => {
    if (!params) return;
    let isWanted = true;
    const keep = (outcome: Found) => isWanted && setFound({ state, question, ...outcome });
    const timer = setTimeout(() => {
      if (game.isBusy.peek()) return;
      game.ask(method, params).then(
        (value) => keep({ value }),
        (error) => keep({ refusal: Refusal.from(error) }),
      );
    }, delay);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [state, question, game.refusal.value]);
  if (found.question !== question) return {};
  // `old` is for the same question at an earlier point, and can be shown until then.
  return found.state === state ? { ...found, old: found.value } : { old: found.value };
}
