import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { compileFromFile } from "json-schema-to-typescript";
import { installWith, version } from "./install.js";

const { folder, run, tsc } = installWith("extras/js/src/test/consumer");
const installed = `${folder}/node_modules/tilewright`;

test("strict TypeScript narrows the unions, on our types and on those that a user generates", async () => {
  fs.writeFileSync(`${folder}/generated.d.ts`, await compileFromFile(`${installed}/schema.json`));
  tsc("consumer.ts");

  assert.match(run(process.execPath, "consumer.js"), /^Seat 1 took \w, and the page has 0 words\n$/);
});

test("the README's program runs", () => {
  const blocks = fs.readFileSync(`${installed}/README.md`, "utf8").matchAll(/^```js\n(.*?)^```/gms);
  fs.writeFileSync(`${folder}/readme.js`, Array.from(blocks, (block) => block[1]).join(""));

  assert.match(run(process.execPath, "readme.js"), /a pris/);
});

test("with words of one's own nothing is fetched, and bots still avoid offensive ones", () => {
  fs.renameSync(`${installed}/words`, `${folder}/words`);
  try {
    assert.equal(run(process.execPath, "own-words.js"), "THIS\n");
  } finally {
    fs.renameSync(`${folder}/words`, `${installed}/words`);
  }
});

test("the code is at most 450 KB gzipped", () => {
  const scripts = fs.readdirSync(installed).filter((name) => name.endsWith(".js"));
  const size = scripts.reduce((sum, name) => sum + gzipSync(fs.readFileSync(`${installed}/${name}`)).length, 0);

  assert.ok(size <= 450_000, `${size} bytes`);
});

test("the notices are whole, and no file is empty", () => {
  const files = fs.readdirSync(installed, { recursive: true });

  assert.deepEqual(files.filter((name) => fs.statSync(`${installed}/${name}`).size === 0), []);
  assert.match(fs.readFileSync(`${installed}/licenses/slf4j.txt`, "utf8"), /QOS\.ch.*DEALINGS IN THE SOFTWARE/s);
  assert.match(fs.readFileSync(`${installed}/licenses/threeten.txt`, "utf8"), /Colebourne.*SUCH DAMAGE/s);
  assert.match(fs.readFileSync(`${installed}/words/UKACD-README.txt`, "latin1"), /J Ross Beresford/);
});

test("the package has the POM's version", () => {
  assert.equal(JSON.parse(fs.readFileSync(`${installed}/package.json`)).version, version);
});
