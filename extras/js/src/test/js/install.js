import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { inRepository, inTarget } from "./games.js";

export const [, version] = /<version>(.*?)</.exec(fs.readFileSync(inRepository("pom.xml"), "utf8"));

/** Installs the tarball in an empty folder, as a user would, and copies a folder's files there. */
export function installWith(files) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "tilewright-"));
  after(() => fs.rmSync(folder, { recursive: true }));
  const run = (program, ...args) => {
    try {
      return execFileSync(program, args, { cwd: folder, encoding: "utf8" });
    } catch (error) {
      assert.fail(`${error.message}\n${error.stdout}`);
    }
  };
  const tsc = (...args) =>
    run(inRepository("extras/js/node_modules/.bin/tsc"), "--strict", "--module", "nodenext", ...args);

  fs.writeFileSync(`${folder}/package.json`, '{"type": "module"}');
  run("npm", "install", "--offline", "--no-audit", inTarget(`tilewright-${version}.tgz`));
  const filter = (file) => !/node_modules|package.*\.json/.test(path.basename(file));
  fs.cpSync(inRepository(files), folder, { recursive: true, filter });
  return { folder, run, tsc };
}
