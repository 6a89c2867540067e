import { type BotOptions, optionsHandle } from "./bot.js";
import { call, int, text } from "./calls.js";
import type { Event, Review } from "./data.js";
import { BotCalls, type GameRecord, type Outcome, RecordCalls } from "./engine.js";
import { type MoveInput, moveOf, type Refusal, Table } from "./table.js";
import { Wording } from "./wording.js";

/** What came of attempting a move. */
export interface Attempt {
  accepted: boolean;
  events: Event[];
  violations: Refusal[];
  /** The game to go on with: the next one, or the same one if the move was refused. */
  game: Game;
}

/** A table, with the moves that led to it and the secret order of the bag. Immutable. */
export class Game extends Table {
  /** @internal */
  constructor(private readonly record: GameRecord) {
    super(call(() => RecordCalls.view(record)));
  }

  /** Judges a move and, if it is legal, plays it. No text or data makes this throw. */
  attempt(seat: number, move: MoveInput, wording?: Wording): Attempt {
    const violations = this.check(seat, move, wording);
    return violations.length > 0
      ? { accepted: false, events: [], violations, game: this }
      : this.resultOf(() => RecordCalls.attempt(this.record, seat, moveOf(move)), wording);
  }

  /** The host's ruling that a player is out, for a one-word reason such as `time`. */
  forfeit(seat: number, reason: string, wording?: Wording): Attempt {
    return this.resultOf(
      () => RecordCalls.forfeit(this.record, int("the seat", seat), text("the reason", reason)),
      wording,
    );
  }

  /** The host's ruling that the game is over: the scores decide, all share the win, or none does. */
  end(ruling: "stop" | "draw" | "abort", wording?: Wording): Attempt {
    return this.resultOf(() => RecordCalls.end(this.record, text("the ruling", ruling)), wording);
  }

  /** How many moves have been made. */
  size(): number {
    return call(() => RecordCalls.size(this.record));
  }

  /** The game as it was after some number of moves. */
  upTo(moves: number): Game {
    return new Game(call(() => RecordCalls.upTo(this.record, int("the number of moves", moves))));
  }

  /** What the record calls each player, in seat order. */
  names(): string[] {
    return call(() => RecordCalls.names(this.record));
  }

  withName(seat: number, name: string): Game {
    return new Game(
      call(() => RecordCalls.withName(this.record, int("the seat", seat), text("the name", name))),
    );
  }

  /** Each move beside the best one. It takes seconds, so a page should ask a worker. */
  review(options: BotOptions = {}, wording?: Wording): Review {
    return call(() =>
      BotCalls.review(this.record, optionsHandle(Table.viewOf(this), options), Wording.handleOf(wording)),
    );
  }

  /** The record, which `parse` reads here and in Java. **It holds the order of the bag.** */
  toText(): string {
    return call(() => RecordCalls.text(this.record));
  }

  private resultOf(attempt: () => Outcome, wording: Wording | undefined): Attempt {
    return call(() => {
      const outcome = attempt();
      const violations = RecordCalls.violations(outcome, Wording.handleOf(wording));
      const accepted = violations.length === 0;
      return {
        accepted,
        events: RecordCalls.events(outcome, Wording.handleOf(wording)),
        violations,
        game: accepted ? new Game(RecordCalls.after(outcome)) : this,
      };
    });
  }
}
