// What the tests and the benchmark share. They run on the built package.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { load } from "../../../target/package/index.js";

export { load };

export const GAMES = ["inkwell", "take-two", "anagrams"];

/** A path from the top of the repository. */
export const inRepository = (file) => path.join(import.meta.dirname, "../../../../..", file);
export const inTarget = (file) => inRepository(`extras/js/target/${file}`);

/** Has seeded bots play a game to its end. The listener hears of each move. */
export function finish(start, level, steps, listener = () => {}) {
  const bots = start.names().map((_, index) => start.bot(level, { steps, seed: index + 1 }));
  let game = start;
  while (!game.view().over) {
    let move;
    for (const seat of game.view().waitingOn) {
      move ??= bots[seat - 1].choose(game, seat);
    }
    const outcome = game.attempt(move.seat, move);
    if (!outcome.accepted) {
      throw new Error(`${move.text} was refused: ${JSON.stringify(outcome.violations)}`);
    }
    listener(game, move, outcome);
    game = outcome.game;
  }
  return game;
}

/** Asks OnTheJvm.java. */
export function onTheJvm(command, requests) {
  const java = process.env.JAVA_HOME ? path.join(process.env.JAVA_HOME, "bin/java") : "java";
  const classPath = inTarget("test-classes") + path.delimiter + fs.readFileSync(inTarget("class-path"));
  const options = ["-Dslf4j.internal.verbosity=ERROR", "-XX:+UseSerialGC", "-cp", classPath];
  const pipes = { input: JSON.stringify(requests), maxBuffer: Infinity };
  return JSON.parse(execFileSync(java, [...options, "io.github.tilewright.js.OnTheJvm", command], pipes));
}
