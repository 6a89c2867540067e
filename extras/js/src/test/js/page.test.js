import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { load } from "./games.js";
import { installWith } from "./install.js";

const { folder, tsc } = installWith("examples/static");
const tilewright = await load();

test("the static page passes the type checker", () => {
  tsc("--allowJs", "--checkJs", "--noEmit", "page.js", "bot.js");
});

test("the static page plays to the end, by taps and by keys", async (t) => {
  const page = await open(t);
  const status = page.locator("#status");
  const played = {};
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));

  await status.filter({ hasText: "Your move" }).waitFor();
  await page.keyboard.type("zzz");
  assert.match(await status.textContent(), /Z/);
  await page.keyboard.press("Escape");
  while ((await status.textContent()) !== "The game is over") {
    const move = await chooseMove(page);
    played[move.type] = (played[move.type] ?? 0) + 1;
    const play = played[move.type] % 2 === 0 ? type : tap;
    await (move.type === "pass" ? page.locator("#pass").tap() : play(page, move));
    await status.filter({ hasText: /Your move|is over/ }).waitFor();
  }

  assert.match(await page.locator("#news").textContent(), /You won/);
  assert.match(await page.locator("#credit").textContent(), /Beresford/);
  assert.ok(Math.min(played.take, played.write, played.steal) >= 2, "each kind was both typed and tapped");
  assert.deepEqual(errors, []);
});

/** Serves the folder's files and nothing more, and opens the page with a deal that never changes. */
async function open(t) {
  const types = { ".html": "text/html", ".js": "text/javascript" };
  const server = http.createServer((request, response) => {
    fs.readFile(path.join(folder, request.url), (missing, bytes) => {
      const type = types[path.extname(request.url)] ?? "application/octet-stream";
      response.writeHead(missing ? 404 : 200, { "content-type": type }).end(bytes);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const executablePath = ["chromium-headless-shell", "chromium", "chromium-browser"]
    .flatMap((name) => process.env.PATH.split(path.delimiter).map((bin) => path.join(bin, name)))
    .find(fs.existsSync);
  const browser = await chromium.launch({ executablePath });
  t.after(() => browser.close());
  const page = await browser.newPage({ hasTouch: true, viewport: { width: 390, height: 844 } });
  await page.addInitScript(() => {
    let state = 1;
    crypto.getRandomValues = (bytes) => {
      bytes.set(bytes.map(() => (state = (state * 48271) % 0x7fffffff) >> 8));
      return bytes;
    };
  });
  await page.goto(`http://127.0.0.1:${server.address().port}/index.html`);
  return page;
}

const tiles = (page, row) => page.locator(`#${row} button`);

/** The longest word that the tiles on show allow, or else any move. */
async function chooseMove(page) {
  const [inkwell, rack, mine, theirs] = await Promise.all(
    ["inkwell", "letters", "words1", "words2"].map((row) => tiles(page, row).allTextContents()),
  );
  const position = tilewright.parse(
    [
      "tilewright 1\ngame inkwell\nplayers 2\nrule pass free",
      `inkwell ${inkwell.map((letter) => letter || ".").join(" ")}`,
      `rack 1 ${rack.join(" ")}`,
      ...[...mine, ...theirs].map((word) => `word 2 ${word}`),
    ].join("\n"),
  );
  const [move = { type: "pass" }] = position.moves(1).sort((a, b) => (b.word?.length ?? 0) - (a.word?.length ?? 0));
  return { ...move, place: inkwell.indexOf(move.letter), old: [...mine, ...theirs][move.wordId] };
}

const choose = (page, word) => page.locator("[id^=words]").getByRole("button", { name: word, exact: true }).first().tap();

async function type(page, move) {
  await page.keyboard.type(move.word?.toLowerCase() ?? String(move.place + 1));
  if (await page.locator("#confirm").isDisabled()) {
    await choose(page, move.old); // Several words would do.
  }
  await page.keyboard.press("Enter");
}

async function tap(page, move) {
  if (move.type === "take") {
    await tiles(page, "inkwell").nth(move.place).tap();
  } else if (move.type === "steal") {
    await choose(page, move.old);
  }
  for (const letter of move.word ?? "") {
    await page.locator("#letters").getByRole("button", { name: letter, pressed: false }).first().tap();
  }
  await page.locator("#confirm").tap();
}
