export type { Bot, BotOptions, Level } from "./bot.js";
export type * from "./data.js";
export { credit } from "./embedded.js";
export type { Attempt, Game } from "./game.js";
export type { Screen } from "./screen.js";
export type { MoveInput, Refusal, Table } from "./table.js";
export { type DealOptions, load, type LoadOptions, type Tilewright } from "./tilewright.js";
export type { Wording, WordingOptions } from "./wording.js";
export type { Words } from "./words.js";
