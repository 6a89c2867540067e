// What this browser remembers. Without storage the games still work, until a reload.

const RECENT = 200;

function read(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(key)) ?? undefined;
  } catch {
    return undefined;
  }
}

function write(storage, key, value) {
  try {
    window[storage].setItem(key, JSON.stringify(value));
  } catch {
    // Storage is switched off, or full.
  }
}

export const recall = (key) => read('localStorage', key);
export const remember = (key, value) => write('localStorage', key, value);

export const recallInTab = (key) => read('sessionStorage', key);
export const rememberInTab = (key, value) => write('sessionStorage', key, value);

/** The seats that this browser has had, the latest first: each an `id` of a table and a `token`. */
export const seats = () => recall('seats') ?? [];

export const seatsAt = (id) => seats().filter((seat) => seat.id === id);

/** A tab has a seat of its own, so that two tabs can play each other. */
export const tabToken = (id) => recallInTab(id);

/** The tokens of the last few requests for a seat that had no reply. The variable serves if storage is off. */
let pending = {};
export const pendingToken = (key) => (recall('pending') ?? pending)[key];

export function notePending(key, token) {
  pending = Object.fromEntries(Object.entries({ ...(recall('pending') ?? pending), [key]: token }).slice(-10));
  remember('pending', pending);
}

const isSeat = (id, token) => (seat) => seat.id === id && seat.token === token;

export function keepSeat(id, token) {
  rememberInTab(id, token);
  if (!seats().some(isSeat(id, token))) remember('seats', [{ id, token }, ...seats()].slice(0, RECENT));
}

/** Keeps what the front page lists of a game, from a scene or a summary. */
export function noteSeat(id, token, { title, you, over, ending, unanswered, played, players }) {
  const summary = {
    title, you, over, ending, unanswered, played,
    players: players.map(({ seat, name, score, awaited, won, open }) => ({ seat, name, score, awaited, won, open })),
  };
  remember('seats', seats().map((seat) => (isSeat(id, token)(seat) ? { id, token, ...summary } : seat)));
}

/** Only the player may ask for this: a server that does not know a seat may just have the wrong database. */
export function forgetSeat(id, token) {
  if (tabToken(id) === token) rememberInTab(id, null);
  remember('seats', seats().filter((seat) => !isSeat(id, token)(seat)));
}
