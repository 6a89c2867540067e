import { call, only, plain, text, texts, wrongType } from "./calls.js";
import { RulesCalls, type Wording as Handle } from "./engine.js";

export interface WordingOptions {
  /** What to call the players, in seat order. */
  names?: readonly string[];
  /** Sentences of your own, by their keys, such as `violation.not-your-turn`. */
  patterns?: Readonly<Record<string, string>>;
}

/** A language. Pass it to a method that gives data, and the data has its messages in it. */
export class Wording {
  private readonly handle: Handle;

  /** @internal */
  constructor(language: string, options: WordingOptions = {}) {
    const { names = [], patterns = {} } = only(options, "names", "patterns");
    this.handle = call(() =>
      RulesCalls.wording(text("the language", language), texts("the names", names), plain("patterns", patterns)),
    );
  }

  /** @internal */
  static handleOf(wording: Wording): Handle;
  /** @internal */
  static handleOf(wording: Wording | undefined): Handle | null;
  static handleOf(wording: Wording | undefined): Handle | null {
    if (wording !== undefined && !(wording instanceof Wording)) {
      throw wrongType("a wording", 'what tilewright.wording("fr") gives', wording);
    }
    return wording?.handle ?? null;
  }
}

let shared: Wording | undefined;

/** @internal The default wording. It is kept, since each new one reads its bundles again. */
export const english = (): Wording => (shared ??= new Wording("en"));
