import { type InkwellView, load, type Move, type MoveInput, type View } from "tilewright";
import type * as generated from "./generated.js";

const wordsOn = (view: InkwellView): string[] => view.page.map(({ word }) => word);

export function firstWord({ state, events }: generated.Outcome): string | undefined {
  const stolen = events.find((event) => event.type === "word-stolen");
  return state.game === "inkwell" ? state.page[0].word : stolen?.word;
}

// @ts-expect-error A take needs its letter.
export const unfinished: MoveInput = { type: "take", copy: 1 };

export function mistakes(view: View, move: Move): unknown[] {
  // @ts-expect-error Only Inkwell has a page, and only a take has a letter.
  return [view.page, move.letter];
}

const game = (await load()).deal("inkwell", 2, { houseRules: { "min-word": 4 } });
const [move] = game.moves(1);
if (move.type === "take") {
  const outcome = game.attempt(1, { type: "take", letter: move.letter });
  const [event] = outcome.events;
  const view = outcome.game.view();
  if (event.type === "letter-taken" && view.game === "inkwell") {
    console.log(`Seat ${event.seat} took ${event.letter}, and the page has ${wordsOn(view).length} words`);
  }
}
