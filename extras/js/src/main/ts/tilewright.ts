import { call, int, only, optionalLong, plain, text } from "./calls.js";
import type { GameDefinition, TileSet } from "./data.js";
import { RecordCalls, RulesCalls, ViewCalls, type Words as Handle } from "./engine.js";
import { fetchEnglish } from "./files.js";
import { Game } from "./game.js";
import { Table } from "./table.js";
import { Wording, type WordingOptions } from "./wording.js";
import { type Words, wordsHandle } from "./words.js";

export interface LoadOptions {
  /** The lexicon; by default the bundled `english-1`. Nothing is fetched for one of your own. */
  words?: Words;
  /** What records call the lexicon. Give a function one: they know it by nothing else. */
  name?: string;
  /** A tag such as `en`, by which bots know a short list of yours to be English. Not for a function. */
  language?: string;
}

export interface DealOptions {
  /** A built-in set's name, or your own with a distribution such as `?:2:0 A:9:1 B:2:3`. */
  tiles?: string | { name: string; distribution: string };
  /** As a record has them: `{ pass: "free", "min-word": 4 }`. */
  houseRules?: Readonly<Record<string, string | number>>;
  /** Fixes the order of the bag, as in Java. Without it the shuffle is secure. */
  seed?: number | bigint;
}

/** Makes the library ready, with one lexicon. Call it again for another. */
export async function load(options: LoadOptions = {}): Promise<Tilewright> {
  const { words, name, language } = only(options, "words", "name", "language");
  if (typeof words === "function" && language !== undefined) {
    throw new TypeError('a function takes no language: give its bots blockList: "english-offensive-2"');
  }
  if (words === undefined || typeof words === "string") {
    await fetchEnglish();
  }
  if (words === undefined && name === undefined) {
    return new Tilewright(null);
  }
  return new Tilewright(
    RulesCalls.labelled(
      wordsHandle(words === undefined ? "english-1" : words),
      name === undefined ? null : text("the lexicon's name", name),
      language === undefined ? null : text("the language", language),
    ),
  );
}

/** Deals games, and reads them from their texts. */
export class Tilewright {
  /** @internal With no words, a text is read with whichever bundled list it names. */
  constructor(private readonly words: Handle | null) {}

  /** Starts a game of `inkwell`, `take-two` or `anagrams`. */
  deal(game: string, players: number, options: DealOptions = {}): Game {
    const { tiles = "english", houseRules = {}, seed } = only(options, "tiles", "houseRules", "seed");
    if (seed === undefined && !("crypto" in globalThis)) {
      // TeaVM would fall back on Math.random.
      throw new Error("a secure shuffle needs crypto.getRandomValues, which this platform lacks");
    }
    return call(() => {
      const rules = RulesCalls.rules(
        text("the game", game),
        text("the tiles' name", typeof tiles === "string" ? tiles : tiles.name),
        typeof tiles === "string" ? null : text("the tiles' distribution", tiles.distribution),
        this.words,
        plain("houseRules", houseRules),
      );
      return new Game(RecordCalls.deal(rules, int("players", players), optionalLong("the seed", seed)));
    });
  }

  /** Referees a record or a snapshot. It throws, naming the line, if a move in it is illegal. */
  parse(record: string): Game {
    return new Game(call(() => RecordCalls.parse(text("the record", record), this.words)));
  }

  /** Reads a view's text, as a server or `viewText` gives it. */
  parseView(view: string): Table {
    return new Table(call(() => ViewCalls.parse(text("the view", view), this.words)));
  }

  /** English, French, German or Spanish, by a tag such as `fr-CA`. Any other gives English. */
  wording(language: string, options?: WordingOptions): Wording {
    return new Wording(language, options);
  }

  /** The games, with their house rules. */
  games(wording?: Wording): GameDefinition[] {
    return call(() => RulesCalls.games(Wording.handleOf(wording)));
  }

  /** The built-in tile sets. */
  tileSets(): TileSet[] {
    return call(() => RulesCalls.tileSets());
  }
}
