import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import { finish, GAMES, inRepository, inTarget, load } from "./games.js";

const tilewright = await load();
const codes = (violations) => violations.map(({ code }) => code);

/** Seat 1 holds W and H, and seat 2 has written RATE. */
const STEAL = fs.readFileSync(new URL("steal.game", import.meta.url), "utf8");
const steal = tilewright.parse(STEAL);

test("a move gives the next game and its events, and leaves the old game as it was", () => {
  const { accepted, events, violations, game } = steal.attempt(1, "steal rate water");

  assert.deepEqual([accepted, violations, events[0].type], [true, [], "word-stolen"]);
  assert.deepEqual(game.view().page, [{ id: 0, word: "WATER", owner: 1, flourishes: 1 }]);
  assert.equal(steal.view().page[0].word, "RATE");
  assert.equal(game.size(), 1);
  assert.equal(game.upTo(0).toText(), steal.toText());
});

test("illegal and unreadable moves come back as data", () => {
  assert.deepEqual(codes(steal.attempt(2, "pass").violations), ["not-your-turn"]);
  assert.deepEqual(codes(steal.attempt(9, "pass").violations), ["no-such-seat"]);
  const { accepted, violations, game } = steal.attempt(1, "write c4t");
  assert.deepEqual([accepted, violations[0].code, violations[0].column], [false, "not-letters", 7]);
  assert.equal(game, steal);
  const strays = ["", "\0\ud800", "write " + "a".repeat(1e6), "host stop", {}, { type: 1 }, { type: "write", word: null },
    { type: "steal", wordId: 1e20, word: [] }, { type: "ruling", ruling: "stop" },
    { type: "write", word: JSON.parse("[".repeat(1e5) + "]".repeat(1e5)) }];
  for (const stray of strays) {
    assert.equal(steal.attempt(1, stray).accepted, false);
  }
});

test("a move may be its data, with or without its text", () => {
  for (const { text, ...data } of steal.moves(1)) {
    assert.equal(steal.attempt(1, data).game.toText(), steal.attempt(1, text).game.toText());
  }
  assert.ok(steal.moves(1).some(({ text }) => text === "steal RATE WREATH"));
});

test("a view's text is enough to check a move and show its points", () => {
  const table = tilewright.parseView(steal.viewText());

  assert.deepEqual(table.view(), steal.view());
  assert.deepEqual(table.check(1, "steal RATE WATER"), []);
  assert.equal(table.scoreAfter(1, "steal RATE WATER").lines[0].total, 13);
  assert.match(table.explain(1, "steal RATE WHAT"), /^WHAT drops R and E/);
});

test("JSON and a view's text never hold the order of the bag", () => {
  const other = tilewright.parse(STEAL.replace("bag Q U I", "bag U Q I"));

  assert.notEqual(other.toText(), steal.toText());
  assert.equal(JSON.stringify(other.attempt(2, "pass")), JSON.stringify(steal.attempt(2, "pass")));
  assert.equal(other.viewText(), steal.viewText());
});

test("misuse throws an ordinary error that names the cause", () => {
  const misuses = [
    [() => tilewright.deal("chess", 2), /take-two/],
    [() => tilewright.deal("inkwell", 9), /1 to 8 players/],
    [() => tilewright.deal("inkwell", "2"), /players must be a whole number/],
    [() => tilewright.deal("inkwell", 2, { houseRules: { pass: "never" } }), /forced or free/],
    [() => tilewright.deal("inkwell", 2, { houserules: {} }), /there is no houserules/],
    [() => tilewright.deal("inkwell", 2, { houseRules: new Map([["pass", "free"]]) }), /plain object, not map/],
    [() => tilewright.deal("inkwell", 2, null), /options must be a plain object, not null/],
    [() => steal.hints(1, Promise.resolve({ steps: 1 })), /plain object, not promise/],
    [() => tilewright.deal("inkwell", 2, { tiles: "klingon" }), /klingon/],
    [() => tilewright.parse(STEAL + "2 pass\n"), /line \d+.*not your turn/],
    [() => tilewright.parse(undefined), /must be a string/],
    [() => steal.attempt("take E"), /the seat must be/],
    [() => steal.attempt(1), /a move/],
    [() => steal.moves(3), /seat 3/],
    [() => steal.view("fr"), /tilewright.wording/],
    [() => steal.bot("hard"), /beginner/],
    [() => steal.bot("greedy").choose(steal.view(), 1), /the table must be/],
    [() => steal.scoreAfter(1, "write HW"), /HW/],
    [() => steal.solve(1), /no solver/],
    [() => steal.end("forfeit"), /stop, draw or abort/],
    [() => tilewright.deal("take-two", 2).moves(1), /does not list/],
    [() => tilewright.deal("anagrams", 2).screen(1), /no screen/],
  ];
  for (const [misuse, cause] of misuses) {
    assert.throws(misuse, (error) => [Error, TypeError].includes(error.constructor) && cause.test(error.message), `${misuse}`);
  }
});

test("a deal draws on the platform's secure numbers alone", (t) => {
  const secure = t.mock.method(crypto, "getRandomValues");
  const weak = t.mock.method(Math, "random", () => 0.5);

  assert.notEqual(tilewright.deal("inkwell", 2).toText(), tilewright.deal("inkwell", 2).toText());
  weak.mock.restore();
  secure.mock.mockImplementation((bytes) => bytes.fill(7));
  assert.equal(tilewright.deal("inkwell", 2).toText(), tilewright.deal("inkwell", 2).toText());
});

test("a wording words refusals, events, scores, house rules and hints", () => {
  const french = tilewright.wording("fr-CA", { names: ["Zoé"], patterns: { "violation.not-your-turn": "patience" } });

  assert.match(steal.attempt(1, "steal RATE WATER", french).events[0].message, /^Zoé a volé RATE/);
  assert.equal(steal.check(2, "pass", french)[0].message, "patience");
  assert.match(steal.check(1, "jump", french)[0].message, /^il faut/);
  assert.match(steal.explain(1, "steal RATE WHAT", french), /^WHAT ne reprend pas les lettres R et E/);
  assert.equal(steal.score(2, french).lines[0].items[0].message, "lettres");
  assert.notDeepEqual(tilewright.games(french), tilewright.games());
  const reason = (wording) => steal.hints(1, { steps: 100 }, wording)[0].reasons[0].message;
  assert.notEqual(reason(french), reason(tilewright.wording("en")));
});

test("the host's rulings end a game", () => {
  const { game, events } = steal.forfeit(2, "time");

  assert.deepEqual(events[0], { type: "forfeited", seat: 2, reason: "time" });
  assert.deepEqual(tilewright.parse(game.toText()).view().winners, [1]);
  assert.deepEqual(codes(game.end("draw").violations), ["game-over"]);
  assert.deepEqual(steal.end("draw").game.view().winners, [1, 2]);
});

test("a live game's record keeps its clock lines and its ruling", () => {
  const record = fs.readFileSync(inRepository("extras/live/src/test/resources/format-1.game"), "utf8");
  const game = tilewright.parse(record);

  assert.equal(game.toText(), record);
  assert.deepEqual(game.view().winners, [1]);
});

test("the screen follows taps and keys", () => {
  const typed = steal.screen(1).spell("waterx").backspace();
  assert.deepEqual([typed.data().chosenWord, typed.data().points], [0, 13]);
  assert.equal(typed.confirm().data().move.text, "steal RATE WATER");
  assert.deepEqual(typed.clear().data(), steal.screen(1).data());

  const tapped = steal.screen(1).tapWord(0).tapLetter(1).tapLetter(2).tapLine(0);
  assert.deepEqual(tapped.data().spelling, [{ text: "R", lacking: false }]);
  assert.equal(steal.screen(1).tapInkwell(0).tapInkwell(0).data().move.type, "take");
});

test("a lexicon may be an array, in the letters of any tiles", async () => {
  const spanish = await load({ words: ["año", "chico"], name: "mine" });
  const game = spanish.deal("inkwell", 1, { tiles: { name: "few", distribution: "A:1:1 Ñ:1:8 O:1:1 [CH]:1:5 I:1:1 C:1:3" } });

  assert.equal(game.rules().lexicon, "mine");
  assert.match(finish(game, "expert", 1000).toText(), /write (AÑO|CHICO)/);
  assert.throws(() => tilewright.parse(game.toText()), /mine/);
});

test("each built-in tile set plays a word of its letters", async () => {
  for (const { name, tiles } of tilewright.tileSets()) {
    const word = tiles.slice(-3).map(({ tile }) => `[${tile}]`).join("");
    const game = (await load({ words: [word] })).deal("anagrams", 2, { tiles: name });
    assert.deepEqual(codes(game.check(1, `write ${word.toLowerCase()}`)), ["letters-missing"], name);
  }
});

test("a lexicon may be a function, whose own errors pass through", async () => {
  const failure = new RangeError("offline");
  const answers = { WATER: () => true, WREATH: () => { throw failure; }, EARTH: async () => false };
  const asking = await load({ words: (word) => answers[word]?.() ?? false, name: "asked" });
  const game = asking.parse(STEAL.replace("inkwell E", "lexicon asked\nrule pass free\ninkwell E"));

  assert.deepEqual(game.check(1, "steal RATE water"), []);
  assert.deepEqual(codes(game.check(1, "steal RATE HEART")), ["not-a-word"]);
  assert.throws(() => game.check(1, "steal RATE WREATH"), (error) => error === failure);
  assert.throws(() => game.check(1, "steal RATE EARTH"), /true or false/);
  assert.equal(game.bot("greedy", { vocabulary: ["water", "heart"] }).choose(game, 1).word, "WATER");
});

test("a function takes no language, and its bots avoid offensive words by a block list", async () => {
  const words = () => true;
  const game = (await load({ words })).parse("tilewright 1\ngame inkwell\nplayers 1\nrule pass free\nrack 1 H I S T\n");
  // With so few English words in it, the vocabulary is not taken for English.
  const hinted = (options) => game.hints(1, { vocabulary: ["shit", "qqq", "xxq"], ...options }).flatMap(({ move }) => move.word ?? []);

  await assert.rejects(load({ words, language: "en" }), /english-offensive-2/);
  assert.deepEqual([hinted({}), hinted({ blockList: "english-offensive-2" })], [["SHIT"], []]);
});

test("a bot leaves out the words of a block list", () => {
  const best = (options) => steal.bot("greedy", options).choose(steal, 1).word;
  const blocked = best({});

  assert.ok(![blocked, undefined].includes(best({ blockList: [blocked] })));
});

test("a lexicon may be a packed list, or another bundled one", async () => {
  const bytes = fs.readFileSync(inTarget("package/words/english-common-1.packed"));
  const packed = (await load({ words: bytes })).deal("inkwell", 2, { seed: 1 });
  const named = (await load({ words: "english-common-1" })).deal("inkwell", 2, { seed: 1n });

  assert.equal(packed.toText(), named.toText());
  assert.equal(tilewright.parse(packed.toText()).rules().lexicon, "english-common-1");
  for (const damaged of [bytes.subarray(0, 999), Buffer.from("CAT\nDOG\n"), new ArrayBuffer(0)]) {
    await assert.rejects(async () => (await load({ words: damaged })).deal("inkwell", 2), /packed word list/);
  }
});

test("all the data keeps to the schema, which strict Ajv accepts", () => {
  const schema = JSON.parse(fs.readFileSync(inTarget("package/schema.json")));
  const ajv = new Ajv({ strict: true }).addSchema(schema, "schema");
  const validators = Object.fromEntries(Object.keys(schema.$defs).map((name) => [name, ajv.getSchema(`schema#/$defs/${name}`)]));
  const keeps = (name) => (data) => assert.ok(validators[name](data), `${name}: ${ajv.errorsText(validators[name].errors)}`);
  const options = { steps: 100 };

  for (const name of GAMES) {
    const last = finish(tilewright.deal(name, 2, { seed: 1 }), "greedy", 100, (before, move, { game, ...rest }) => {
      keeps("listedMove")(move);
      keeps("outcome")({ ...rest, state: game.view() });
    });
    keeps("rules")(last.rules());
    keeps("review")(last.review(options));
  }
  tilewright.games().forEach(keeps("gameDefinition"));
  keeps("hint")(steal.evaluate(1, "steal RATE WATER", options));
  keeps("inkwellScreen")(steal.screen(1).spell("water").confirm().data());
  keeps("solution")(tilewright.deal("take-two", 1).attempt(1, "ready").game.solve(1, options));
});
