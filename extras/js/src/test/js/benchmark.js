// Prints the package's size and speed, beside the same jobs on the JVM: npm run bench
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { gzipSync } from "node:zlib";
import { finish, inTarget, load, onTheJvm } from "./games.js";

const ROUNDS = 10;
const STEPS = 20_000;
const tilewright = await load();

const cpuMilliseconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

function gzippedKilobytes(folder, ending) {
  const files = fs.readdirSync(inTarget(folder)).filter((name) => name.endsWith(ending));
  return files.reduce((sum, name) => sum + gzipSync(fs.readFileSync(inTarget(`${folder}/${name}`))).length, 0) / 1000;
}

/** The median time that a user waits in a new process, from before the code is read and parsed. */
function firstVerdict() {
  const script = `
    const start = performance.now();
    const { load } = await import("./index.js");
    (await load()).deal("inkwell", 2).check(1, "write CAT");
    console.log(performance.now() - start);`;
  const run = () =>
    Number(execFileSync(process.execPath, ["--input-type=module", "--eval", script], { cwd: inTarget("package") }));
  return Array.from({ length: 7 }, run).sort((a, b) => a - b)[3];
}

/** Every position of some games between bots, with the move that was made in it. */
function positions(game, seeds, wanted = () => true) {
  const found = [];
  for (let seed = 0; seed < seeds; seed++) {
    finish(tilewright.deal(game, 2, { seed }), "greedy", 1000, (before, move) => {
      if (wanted(move)) {
        found.push({ view: before.viewText(), seat: move.seat, move: move.text });
      }
    });
  }
  return found;
}

/** The least CPU time for a call, over some rounds of 200 ms. */
function time(job, call) {
  const tables = job.positions.map((position) => ({ ...position, table: tilewright.parseView(position.view) }));
  let best = Infinity;
  for (let round = 0; round < job.rounds; round++) {
    const start = cpuMilliseconds();
    let count = 0;
    for (; cpuMilliseconds() - start < 200; count += tables.length) {
      tables.forEach(call);
    }
    best = Math.min(best, (cpuMilliseconds() - start) / count);
  }
  return best;
}

const inkwell = positions("inkwell", 3);
const jobs = [
  ["Check an Inkwell move", { name: "check", positions: inkwell }, ({ table, seat, move }) => table.check(seat, move)],
  ["List Inkwell's moves", { name: "moves", positions: inkwell }, ({ table, seat }) => table.moves(seat)],
  [
    "Solve a Take Two hand",
    { name: "solve", steps: STEPS, positions: positions("take-two", 2, (move) => move.type === "lay") },
    ({ table, seat }) => table.solve(seat, { steps: STEPS }),
  ],
].map(([title, job, call]) => ({ title, job: { ...job, rounds: ROUNDS }, call }));

console.log(`Code, gzipped: ${gzippedKilobytes("package", ".js").toFixed(0)} KB`);
console.log(`English lists, gzipped: ${gzippedKilobytes("package/words", ".packed").toFixed(0)} KB`);
console.log(`First verdict: ${firstVerdict().toFixed(0)} ms`);
const onJvm = onTheJvm("time", jobs.map(({ job }) => job));
jobs.forEach(({ title, job, call }, index) => {
  const [here, there] = [time(job, call), onJvm[index]];
  console.log(`${title}: ${here.toPrecision(2)} ms, ${(here / there).toFixed(1)} times the JVM's ${there.toPrecision(2)}`);
});
