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

/** The seats that this browser has had, the latest first. */
export const seats = () => recall('seats') ?? [];

/** A tab's own seat comes first, so that two tabs can play each other. */
export const tabToken = (id) => read('sessionStorage', id);
export const browserToken = (id) => seats().find((seat) => seat.id === id)?.token;

export function keepSeat(id, token) {
  write('sessionStorage', id, token);
  if (!browserToken(id)) remember('seats', [{ id, token }, ...seats()].slice(0, RECENT));
}

export function noteSeat(id, notes) {
  remember('seats', seats().map((seat) => (seat.id === id ? { ...seat, ...notes } : seat)));
}

export function forgetSeat(id) {
  remember('seats', seats().filter((seat) => seat.id !== id));
}
