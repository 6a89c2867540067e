import { Bot, type BotOptions, type Level, optionsHandle } from "./bot.js";
import { call, int, plain, text, wrongType } from "./calls.js";
import type { Hint, ListedMove, Move, Rules, Score, Solution, Unreadable, View, Violation } from "./data.js";
import { BotCalls, ScreenCalls, type View as Handle, ViewCalls } from "./engine.js";
import { Screen } from "./screen.js";
import { english, Wording } from "./wording.js";

/** The seat is an argument of its own, and a take is of the first copy unless it names another. */
type Input<M> = M extends unknown ? Omit<M, "seat" | "copy"> & Partial<M> : never;

/** A move's text, such as `steal RATE WATER`, or its data. */
export type MoveInput = string | Input<Move>;

/** A reason to refuse a move. One that cannot be read has a `line` and a `column` too. */
export type Refusal = Violation & Partial<Unreadable>;

/** @internal */
export function moveOf(move: MoveInput): string | object {
  return typeof move === "string" ? move : plain("a move that is not a string", move);
}

/** All that the players can see of a game, which is enough to judge any move. Immutable. */
export class Table {
  /** @internal */
  constructor(private readonly seen: Handle) {}

  /** @internal */
  static viewOf(table: Table): Handle {
    if (!(table instanceof Table)) {
      throw wrongType("the table", "a game, or what parseView gives", table);
    }
    return table.seen;
  }

  /** The same data as Java's `view.toData()`. */
  view(wording?: Wording): View {
    return call(() => ViewCalls.data(this.seen, Wording.handleOf(wording)));
  }

  /** The view as text, which `parseView` reads here and in Java. It holds no secret. */
  viewText(): string {
    return call(() => ViewCalls.text(this.seen));
  }

  /** The rules in force, with the tiles' values. */
  rules(): Rules {
    return call(() => ViewCalls.rules(this.seen));
  }

  /** Each legal move of a player. Take Two does not list its moves, and throws. */
  moves(seat: number): ListedMove[] {
    return call(() => ViewCalls.moves(this.seen, int("the seat", seat)));
  }

  /** Every reason to refuse a move; none if it is legal. */
  check(seat: number, move: MoveInput, wording?: Wording): Refusal[] {
    return call(() =>
      ViewCalls.check(this.seen, int("the seat", seat), moveOf(move), Wording.handleOf(wording)),
    );
  }

  /** Those reasons as one sentence, which is empty if the move is legal. */
  explain(seat: number, move: MoveInput, wording: Wording = english()): string {
    return call(() =>
      ViewCalls.explain(this.seen, int("the seat", seat), moveOf(move), Wording.handleOf(wording)),
    );
  }

  /** What the game would pay a player if it ended now. */
  score(seat: number, wording?: Wording): Score {
    return call(() => ViewCalls.score(this.seen, int("the seat", seat), Wording.handleOf(wording)));
  }

  /** The mover's score after a move, which must be legal. Tiles that it draws are a guess. */
  scoreAfter(seat: number, move: MoveInput, wording?: Wording): Score {
    return call(() =>
      ViewCalls.scoreAfter(this.seen, int("the seat", seat), moveOf(move), Wording.handleOf(wording)),
    );
  }

  /** A player's screen in a game of Inkwell, with nothing chosen. */
  screen(seat: number): Screen {
    return new Screen(call(() => ScreenCalls.of(this.seen, int("the seat", seat))));
  }

  /** A bot for one seat of this game. The first for a lexicon takes a moment to index it. */
  bot(level: Level, options: BotOptions = {}): Bot {
    return new Bot(
      call(() => BotCalls.bot(this.seen, text("the level", level), optionsHandle(this.seen, options))),
    );
  }

  /** A player's legal moves, best first, with their reasons. Take Two gives just the next one. */
  hints(seat: number, options: BotOptions = {}, wording?: Wording): Hint[] {
    return call(() =>
      BotCalls.hints(
        this.seen,
        int("the seat", seat),
        optionsHandle(this.seen, options),
        Wording.handleOf(wording),
      ),
    );
  }

  /** The hint for any legal move. */
  evaluate(seat: number, move: MoveInput, options: BotOptions = {}, wording?: Wording): Hint {
    return call(() =>
      BotCalls.evaluate(
        this.seen,
        int("the seat", seat),
        moveOf(move),
        optionsHandle(this.seen, options),
        Wording.handleOf(wording),
      ),
    );
  }

  /** Fits the rest of a player's hand into their grid, in a game of Take Two. */
  solve(seat: number, options: BotOptions = {}, wording?: Wording): Solution {
    return call(() =>
      BotCalls.solve(
        this.seen,
        int("the seat", seat),
        optionsHandle(this.seen, options),
        Wording.handleOf(wording),
      ),
    );
  }

  /** `JSON.stringify` writes the view, and never the bag. */
  toJSON(): View {
    return this.view();
  }
}
