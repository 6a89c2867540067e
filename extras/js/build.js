// Makes the npm package, from what Maven has left in target: TeaVM's output, and the jars' files.
import { execSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { compileFromFile } from "json-schema-to-typescript";

const PACKAGE = "target/package";
const FILES = "target/resources/META-INF/tilewright";
const LISTS = "target/resources/io/github/tilewright/english";
/** Bots avoid these words in any English list, so they come with the code. */
const BLOCK_LIST = "english-offensive-2.packed";

/** @type {(from: string, name?: string) => void} */
const copy = (from, name = path.basename(from)) => {
  fs.cpSync(from, `${PACKAGE}/${name}`, { recursive: true });
};

/** @type {(file: string, text: string) => void} */
const write = (file, text) => {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
};

async function compileTypeScript() {
  const options = { additionalProperties: false, unreachableDefinitions: true };
  const types = await compileFromFile(`${FILES}/schema.json`, options);
  // The generator ends each comment with a note on itself, which editors would show to users.
  const note = /( \*\n)? \* This interface was referenced by .*\n.*\n/g;
  write("target/generated/data.d.ts", types.replaceAll(note, "").replaceAll("/**\n */\n", ""));
  execSync("tsc", { stdio: "inherit" });
  copy("target/generated/data.d.ts");
  copy("src/main/ts/embedded.d.ts");
}

function addWordsAndTranslations() {
  const bundles = fs.readdirSync(FILES).filter((name) => name.endsWith(".properties"));
  const embedded = [...bundles.map((name) => `${FILES}/${name}`), `${LISTS}/${BLOCK_LIST}`].map(
    (file) => `  "${path.basename(file)}": "${fs.readFileSync(file, "base64")}",`,
  );
  const lists = fs.readdirSync(LISTS).filter((name) => name !== BLOCK_LIST);
  // Bundlers copy a file only if its address is written out like this.
  const addresses = lists.map((name) => `  "${name}": new URL("./words/${name}", import.meta.url),`);
  const credit = /^ {2}(The UK Advanced Cryptics Dictionary)\n {2}(.*)$/m.exec(
    fs.readFileSync("../../NOTICE", "utf8"),
  );
  if (credit === null) {
    throw new Error("NOTICE no longer has the credit for the word lists");
  }
  lists.forEach((name) => {
    copy(`${LISTS}/${name}`, `words/${name}`);
  });
  const source = [
    `export const credit = ${JSON.stringify(credit.slice(1).join(", "))};`,
    `export const englishLists = () => ({\n${addresses.join("\n")}\n});`,
    `export const embedded = {\n${embedded.join("\n")}\n};\n`,
  ];
  write(`${PACKAGE}/embedded.js`, source.join("\n"));
}

fs.rmSync(PACKAGE, { recursive: true, force: true });
await compileTypeScript();
addWordsAndTranslations();
copy("target/javascript/engine.js");
copy(`${FILES}/schema.json`);
copy("target/resources/META-INF/licenses/tilewright-english", "words");
copy("../../LICENSE");
copy("../../NOTICE");
copy("../../docs/javascript.md", "README.md");
copy("src/main/npm/THIRD-PARTY.txt", "licenses/README.txt");
copy("target/licenses/slf4j/META-INF/LICENSE.txt", "licenses/slf4j.txt");
copy("target/licenses/threeten/META-INF/LICENSE.txt", "licenses/threeten.txt");
copy("src/main/npm/package.json");
execSync(`npm pkg set version=${process.argv[2] ?? ""}`, { cwd: PACKAGE });
execSync("npm pack --pack-destination .. --loglevel=error", { cwd: PACKAGE, stdio: "inherit" });
