import { call, int, only, optionalLong } from "./calls.js";
import type { ListedMove } from "./data.js";
import { BotCalls, type Bot as Handle, type BotOptions as Options, type View } from "./engine.js";
import { Table } from "./table.js";
import { type Words, wordsHandle } from "./words.js";

/** How well a bot plays, weakest first. */
export type Level = "beginner" | "greedy" | "lookahead" | "expert";

/** By default an answer takes up to 20,000 steps or a second, whichever ends first. */
export interface BotOptions {
  /** Limits each answer by time alone. */
  milliseconds?: number;
  /** Limits each answer by steps alone, so that one seed always gives one result. */
  steps?: number;
  seed?: number | bigint;
  /** The words that may be played or named. A lexicon that is a function needs them. */
  vocabulary?: Exclude<Words, (word: string) => boolean>;
  /** Words never to play or name. In English the offensive ones are left out already. */
  blockList?: Words;
}

/** @internal */
export function optionsHandle(view: View, options: BotOptions): Options {
  const { milliseconds, steps, seed, vocabulary, blockList } =
    only(options, "milliseconds", "steps", "seed", "vocabulary", "blockList");
  if (milliseconds !== undefined && steps !== undefined) {
    throw new TypeError("give milliseconds or steps, not both");
  }
  return BotCalls.options(
    view,
    optionalLong("the seed", seed),
    optionalLong("steps", steps),
    optionalLong("milliseconds", milliseconds),
    vocabulary === undefined ? null : wordsHandle(vocabulary),
    blockList === undefined ? null : wordsHandle(blockList),
  );
}

/** A player of one seat in one game. It may remember earlier tables. */
export class Bot {
  /** @internal */
  constructor(private readonly handle: Handle) {}

  /** The bot's next move, which is legal; undefined if it has nothing to do for now. */
  choose(table: Table, seat: number): ListedMove | undefined {
    return (
      call(() => BotCalls.choose(this.handle, Table.viewOf(table), int("the seat", seat))) ?? undefined
    );
  }
}
