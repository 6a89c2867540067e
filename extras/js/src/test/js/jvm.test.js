import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { finish, GAMES, inRepository, inTarget, load, onTheJvm } from "./games.js";

test("the stored playthroughs give the same results", () => {
  // They are compiled apart from the package, with the same stand-ins, and find its files.
  const folder = inTarget("playthroughs");
  fs.cpSync(inRepository("examples/playthroughs/target/javascript"), folder, { recursive: true });
  fs.writeFileSync(`${folder}/files.js`, 'export * from "../package/files.js";');
  const script = `
    await (await import("./files.js")).fetchEnglish();
    (await import("./playthroughs.js")).main([]);`;
  const played = execFileSync(process.execPath, ["--input-type=module", "--eval", script], { cwd: folder });

  const stored = fs.readFileSync(inRepository("examples/playthroughs/src/test/resources/playthroughs/digests.txt"));
  assert.deepEqual(String(played).split("\n"), String(stored).split("\n"));
});

test("a record goes to the JVM and back, and seeded bots play alike on both", async () => {
  const tilewright = await load();
  const steps = 300;
  const starts = GAMES.flatMap((name) =>
    ["beginner", "greedy", "expert"].map((level) => {
      const dealt = tilewright.deal(name, 2, { seed: level.length }).withName(1, "Zoé 🦉");
      const opening = dealt.bot("greedy").choose(dealt, 1);
      return { game: dealt.attempt(1, opening).game, level };
    }),
  );

  const answers = onTheJvm("finish", starts.map(({ game, level }) => ({ record: game.toText(), level, steps })));

  starts.forEach(({ game, level }, index) => {
    const { record, view, rules } = answers[index];
    const returned = tilewright.parse(record);
    assert.equal(returned.toText(), record);
    assert.deepEqual(returned.view(), view);
    assert.deepEqual(returned.rules(), rules);
    assert.equal(finish(game, level, steps).toText(), record, `${view.game}, ${level}`);
  });
});
