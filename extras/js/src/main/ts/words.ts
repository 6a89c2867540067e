import { texts, wrongType } from "./calls.js";
import { RulesCalls, type Words as Handle } from "./engine.js";

/**
 * A lexicon: the name of a bundled list, a packed list's bytes, the words themselves, or a function
 * that is asked about each word in upper case. Only a function cannot list moves. An array or
 * bytes are read once, so later changes to them are not seen.
 */
export type Words = string | Uint8Array | ArrayBuffer | readonly string[] | ((word: string) => boolean);

const bundled = new Map<string, Handle>();
const others = new WeakMap<object, Handle>();

/** @internal The same words give the same handle, so that they are indexed only once. */
export function wordsHandle(words: Words): Handle {
  if (typeof words === "string") {
    const handle = bundled.get(words) ?? RulesCalls.bundledWords(words);
    bundled.set(words, handle);
    return handle;
  }
  const handle = others.get(words) ?? read(words);
  others.set(words, handle);
  return handle;
}

function read(words: Exclude<Words, string>): Handle {
  if (typeof words === "function") {
    return RulesCalls.acceptedWords((word) => answer(words(word)));
  } else if (Array.isArray(words)) {
    return RulesCalls.listedWords(texts("the words", words));
  } else if (ArrayBuffer.isView(words) || words instanceof ArrayBuffer) {
    return RulesCalls.packedWords(new Int8Array(words));
  }
  throw wrongType("words", "a list's name, its packed bytes, an array or a function", words);
}

/** A promise would count as true, and so make a word of anything. */
function answer(verdict: unknown): boolean {
  if (typeof verdict !== "boolean") {
    throw wrongType("a lexicon's answer", "true or false", verdict);
  }
  return verdict;
}
