// The files that the engine asks for, by their names without folders.
import { embedded, englishLists } from "./embedded.js";

const fetched = new Map<string, Int8Array>();
let english: Promise<unknown> | undefined;

export function find(name: string): Int8Array | null {
  const base64 = embedded[name];
  return base64 === undefined
    ? (fetched.get(name) ?? null)
    : Int8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
}

/** Fetches the English lists once. If that fails, the next call tries again. */
export function fetchEnglish(): Promise<unknown> {
  english ??= Promise.all(
    Object.entries(englishLists()).map(async ([name, url]) => fetched.set(name, await read(url))),
  ).catch((error: unknown) => {
    english = undefined;
    throw error;
  });
  return english;
}

async function read(url: URL): Promise<Int8Array> {
  if (url.protocol === "file:") {
    // Node cannot fetch a file, and a bundler would trip over an import of its modules.
    return new Int8Array(await process.getBuiltinModule("node:fs/promises").readFile(url));
  }
  const response = await fetch(url);
  if (!response.ok) {
    throw new Error(`cannot fetch ${url.href}: status ${String(response.status)}`);
  }
  if (response.headers.get("content-type")?.startsWith("text/html")) {
    // Many development servers answer with the front page for a file that they lack.
    throw new Error(`${url.href} is a page, not a word list: the bundler left out tilewright/words`);
  }
  return new Int8Array(await response.arrayBuffer());
}
