// What TeaVM makes of the Java classes of the same names. A handle is a Java object, which means
// nothing to JavaScript and is only passed back.
import type * as data from "./data.js";

interface Handle<Kind> {
  readonly kind: Kind;
}
export type Bot = Handle<"Bot">;
export type BotOptions = Handle<"BotOptions">;
export type GameRecord = Handle<"GameRecord">;
export type Outcome = Handle<"Outcome">;
export type Rules = Handle<"Rules">;
export type Screen = Handle<"InkwellScreen">;
export type View = Handle<"View">;
export type Wording = Handle<"Wording">;
export type Words = Handle<"Words">;

type Move = string | object;
type Language = Wording | null;

export function messageOf(error: unknown): string | null;

export const RulesCalls: {
  games(wording: Language): data.GameDefinition[];
  tileSets(): data.TileSet[];
  bundledWords(list: string): Words;
  packedWords(packed: Int8Array): Words;
  listedWords(words: string[]): Words;
  acceptedWords(test: (word: string) => boolean): Words;
  labelled(words: Words, name: string | null, language: string | null): Words;
  rules(game: string, tileSet: string, tiles: string | null, words: Words | null, house: object): Rules;
  wording(language: string, names: string[], patterns: object): Wording;
};

export const ViewCalls: {
  parse(text: string, words: Words | null): View;
  text(view: View): string;
  data(view: View, wording: Language): data.View;
  rules(view: View): data.Rules;
  moves(view: View, seat: number): data.ListedMove[];
  check(view: View, seat: number, move: Move, wording: Language): data.Violation[];
  explain(view: View, seat: number, move: Move, wording: Wording): string;
  score(view: View, seat: number, wording: Language): data.Score;
  scoreAfter(view: View, seat: number, move: Move, wording: Language): data.Score;
};

export const RecordCalls: {
  deal(rules: Rules, players: number, seed: string | null): GameRecord;
  parse(text: string, words: Words | null): GameRecord;
  text(record: GameRecord): string;
  view(record: GameRecord): View;
  size(record: GameRecord): number;
  upTo(record: GameRecord, moves: number): GameRecord;
  withName(record: GameRecord, seat: number, name: string): GameRecord;
  names(record: GameRecord): string[];
  attempt(record: GameRecord, seat: number, move: Move): Outcome;
  forfeit(record: GameRecord, seat: number, reason: string): Outcome;
  end(record: GameRecord, kind: string): Outcome;
  after(outcome: Outcome): GameRecord;
  events(outcome: Outcome, wording: Language): data.Event[];
  violations(outcome: Outcome, wording: Language): data.Violation[];
};

export const ScreenCalls: {
  of(view: View, seat: number): Screen;
  showing(screen: Screen, view: View): Screen;
  after(screen: Screen, input: string, index: number): Screen;
  spell(screen: Screen, keys: string): Screen;
  data(screen: Screen, wording: Language): data.InkwellScreen;
};

export const BotCalls: {
  options(
    view: View,
    seed: string | null,
    steps: string | null,
    milliseconds: string | null,
    vocabulary: Words | null,
    blockList: Words | null,
  ): BotOptions;
  bot(view: View, level: string, options: BotOptions): Bot;
  choose(bot: Bot, view: View, seat: number): data.ListedMove | null;
  hints(view: View, seat: number, options: BotOptions, wording: Language): data.Hint[];
  evaluate(view: View, seat: number, move: Move, options: BotOptions, wording: Language): data.Hint;
  review(record: GameRecord, options: BotOptions, wording: Language): data.Review;
  solve(view: View, seat: number, options: BotOptions, wording: Language): data.Solution;
};
