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

/** Such as `string`, `null`, `array`, `map` or `object`. */
const kindOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1).toLowerCase();

export function wrongType(what: string, expected: string, value: unknown): TypeError {
  const found = typeof value === "number" ? String(value) : kindOf(value);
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

/** Refuses a Map or a promise too, which would otherwise read as an empty object. */
function object(what: string, value: unknown): object {
  if (kindOf(value) !== "object") {
    throw wrongType(what, "a plain object", value);
  }
  return value as object;
}

/** Deeper than any data that the library accepts, and far from the end of the stack. */
const MAX_DEPTH = 16;

/** A copy that holds only what JSON can, down to MAX_DEPTH. */
export function plain(what: string, value: unknown): object {
  const depths = new Map<unknown, number>();
  const json = JSON.stringify(object(what, value), function (this: unknown, _key, item: unknown) {
    const depth = (depths.get(this) ?? 0) + 1;
    depths.set(item, depth);
    return depth > MAX_DEPTH ? null : item;
  });
  return JSON.parse(json) as object;
}

/** Refuses a misspelt option, which would otherwise be ignored in silence. */
export function only<T extends object>(options: T, ...known: (keyof T & string)[]): T {
  const unknown = Object.keys(object("the options", options)).find((key) => !(known as string[]).includes(key));
  if (unknown !== undefined) {
    throw new TypeError(`the options are ${known.join(", ")}; there is no ${unknown}`);
  }
  return options;
}
