// The compiled code trusts Java's types, so every argument is checked on its way in.
import { messageOf } from "./engine.js";

/** Calls the engine, and turns a Java exception into an ordinary error with the same message. */
export function call<T>(engine: () => T): T {
  try {
    return engine();
  } catch (error) {
    const message = messageOf(error);
    throw message === null ? error : new Error(message);
  }
}

export function wrongType(what: string, expected: string, value: unknown): TypeError {
  const found = typeof value === "number" || value === null ? String(value) : typeof value;
  return new TypeError(`${what} must be ${expected}, not ${found}`);
}

/** Java's int. */
export function int(what: string, value: unknown): number {
  if (typeof value !== "number" || (value | 0) !== value) {
    throw wrongType(what, "a whole number of 32 bits", value);
  }
  return value;
}

/** Java's long, as its text; null if it was left out. */
export function optionalLong(what: string, value: unknown): string | null {
  if (value === undefined) {
    return null;
  } else if (typeof value === "number" && Number.isSafeInteger(value)) {
    return String(value);
  } else if (typeof value === "bigint" && BigInt.asIntN(64, value) === value) {
    return String(value);
  }
  throw wrongType(what, "a whole number of 64 bits", value);
}

export function text(what: string, value: unknown): string {
  if (typeof value !== "string") {
    throw wrongType(what, "a string", value);
  }
  return value;
}

export function texts(what: string, values: unknown): string[] {
  if (!Array.isArray(values)) {
    throw wrongType(what, "an array", values);
  }
  return Array.from(values, (value) => text(`each of ${what}`, value));
}

/** A copy that holds only what JSON can. */
export function plain(what: string, value: unknown): object {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw wrongType(what, "an object", value);
  }
  return JSON.parse(JSON.stringify(value)) as object;
}

/** Refuses a misspelt option, which would otherwise be ignored in silence. */
export function only<T extends object>(options: T, ...known: (keyof T & string)[]): T {
  if (typeof options !== "object" || Array.isArray(options)) {
    throw wrongType("the options", "an object", options);
  }
  const unknown = Object.keys(options).find((key) => !(known as string[]).includes(key));
  if (unknown !== undefined) {
    throw new TypeError(`the options are ${known.join(", ")}; there is no ${unknown}`);
  }
  return options;
}
