import { keepSeat, notePending, pendingToken, recall } from './memory.js';
import { sentence } from './words.js';

/** Long enough for a slow network, but a stalled one must not leave a button dead for good. */
const PATIENCE_MS = 30_000;

async function ask(path, request = {}) {
  let response, answer;
  try {
    response = await fetch(path, { ...request, signal: AbortSignal.timeout?.(PATIENCE_MS) });
    answer = await response.json();
  } catch {
    throw new Error('The server cannot be reached.');
  }
  if (!response.ok) throw Object.assign(new Error(sentence(answer.message)), { code: answer.code });
  return answer;
}

const post = (path, body) => ask(path, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) });

let games;

/** Each game's bots, word lists and house rules. */
export function listGames() {
  games ??= ask('/api/games').catch((error) => {
    games = undefined;
    throw error;
  });
  return games;
}

export const listNotices = () => ask('/api/notices');

export const summarise = (id, token) => ask(`/api/tables/${id}`, { headers: { 'Seat-Token': token } });

export const withdraw = (id, token) => ask(`/api/tables/${id}`, { method: 'DELETE', headers: { 'Seat-Token': token } });

/** When each game was played, whether it is over, and any rematch on offer. One that is not kept is left out. */
export const glance = (ids) => post('/api/glances', { ids });

const newToken = () => [...crypto.getRandomValues(new Uint8Array(32))].map((byte) => 'abcdefghijklmnopqrstuvwxyz234567'[byte % 32]).join('');

/** Asks for a seat. The token is made here and kept until the reply comes, so asking again gives the same seat. */
async function askForSeat(key, path, body) {
  const token = pendingToken(key) ?? newToken();
  notePending(key, token);
  const seat = await post(path, { ...body, token });
  notePending(key, undefined);
  return seat;
}

/** The game that this page is leaving for. A second click leads to the same one. */
let opening;
window.addEventListener('pagehide', () => (opening = undefined));

async function goTo(open) {
  opening ??= open().catch((error) => {
    opening = undefined;
    throw error;
  });
  const { id, token } = await opening;
  keepSeat(id, token);
  location.assign(`/t/${id}`);
}

export const startGame = (settings) => goTo(() => askForSeat(JSON.stringify(settings), '/api/tables', { ...settings, name: recall('name') }));

/** A seat's token also plays that seat in the rematch. */
export const joinRematch = (id, token) => goTo(async () => ({ ...(await post(`/api/tables/${id}/rematch`, { token })), token }));

export async function joinGame(id, name) {
  return (await askForSeat(id, `/api/tables/${id}/seats`, { name })).token;
}
