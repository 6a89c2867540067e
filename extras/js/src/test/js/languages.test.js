// TeaVM has its own code for characters, encodings and properties, so text is compared with the JVM's.
import assert from "node:assert/strict";
import { test } from "node:test";
import { finish, GAMES, load, onTheJvm } from "./games.js";

const NAMES = ["Łukasz Ὀδυσσεύς 🏴󠁧󠁢󠁷󠁬󠁳󠁿", "İpek שרה हिन्दी 👩‍🚀"];
const named = (game) => game.withName(1, NAMES[0]).withName(2, NAMES[1]);

/** Attempts each case's moves on its record, here and on the JVM. Gives all that was said, as JSON. */
async function compare(cases) {
  const answers = onTheJvm("describe", cases);
  for (const [index, { record, words, language, attempts }] of cases.entries()) {
    const { results, ...expected } = answers[index];
    const tilewright = await load({ words });
    const game = tilewright.parse(record);
    const wording = tilewright.wording(language, { names: game.names() });

    assert.deepEqual(game.names(), NAMES);
    assert.deepEqual({ record: game.toText(), view: game.view(wording), games: tilewright.games(wording) }, expected);
    attempts.forEach(([seat, move], at) => {
      assert.deepEqual([move, game.explain(seat, move, wording) || game.attempt(seat, move, wording).events], [move, results[at]]);
    });
  }
  return JSON.stringify(answers);
}

test("each language words events, refusals and house rules as on the JVM", async () => {
  const tilewright = await load();
  const mistakes = ["zap", "take", "take E/0", "take Q", "write c4t", "write QI", "write AIO", "steal RATE WHAT", "pass on", "flip"];
  const positions = [];
  for (const name of GAMES) {
    const seen = new Set();
    finish(named(tilewright.deal(name, 2, { seed: 1 })), "greedy", 100, (before, move, { events }) => {
      const kind = events.map(({ type }) => type).join();
      if (!seen.has(kind)) {
        seen.add(kind);
        const attempts = [1, 2].flatMap((seat) => [move.text, ...mistakes].map((text) => [seat, text]));
        positions.push({ record: before.toText(), attempts });
      }
    });
  }

  const said = await compare(["en", "fr", "de", "es"].flatMap((language) => positions.map((one) => ({ ...one, language }))));

  for (const sample of ["ce n’est pas votre tour", "„zap“", " e I"]) {
    assert.ok(said.includes(sample), sample);
  }
});

/** Tiles, a word as a list has it, and the same as a player might type it. */
const SCRIPTS = [
  ["greek", "λόγος", "ΛΌΓΟΣ"],
  ["russian", "ёжик", "Е\u0308жик"],
  ["ukrainian", "м’ята", "М'ЯТА"],
  ["hebrew", "שלום", "שָׁלוֹמ"],
  ["turkish", "ışıklı", "IŞIKLI"],
  ["turkish", "iğne", "İĞNE"],
  ["polish", "żółć", "Żo\u0301łć"],
  ["hungarian", "há[z][s]or", "HÁZSOR"],
  ["catalan", "col·legi", "COL•LEGI"],
  ["german", "straße", "STRAẞE"],
  [{ name: "hindi", distribution: "क:2:1 ि:2:1 त:2:1 ा:2:1 ब:2:1" }, "किताब", "कि\u200Dताब"],
];

/** Latin to Devanagari, accented Latin and Greek, punctuation and ligatures. The gaps leave out what is newer than Java 17. */
const CHARACTERS = [[0, 0x5c7], [0x5d0, 0x7ff], [0x900, 0x97f], [0x1e00, 0x206f], [0xfb00, 0xfb4f]]
  .flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, at) => String.fromCharCode(first + at)));

test("words, names and typed characters of any script are read as on the JVM", async () => {
  const cases = [];
  for (const [tiles, word, typed] of SCRIPTS) {
    const words = [word];
    let game = named((await load({ words })).deal("anagrams", 2, { tiles, seed: 1 }));
    while (game.check(1, `write ${typed}`).length > 0) {
      const [seat] = game.view().waitingOn.filter((one) => game.check(one, "flip").length === 0);
      assert.ok(seat, `${typed}: ${game.explain(1, `write ${typed}`)}`);
      game = game.attempt(seat, "flip").game;
    }
    const attempts = [typed, ...CHARACTERS.map((character) => word + character)].map((text) => [1, `write ${text}`]);
    cases.push({ record: game.toText(), words, language: "en", attempts });
  }

  await compare(cases);
});
