import { keepSeat, recall } from './memory.js';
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

export const startGame = (settings) => goTo(() => post('/api/tables', { ...settings, name: recall('name') }));

/** A seat's token also plays that seat in the rematch. */
export const joinRematch = (id, token) => goTo(async () => ({ ...(await post(`/api/tables/${id}/rematch`, { token })), token }));

export async function joinGame(id, name) {
  return (await post(`/api/tables/${id}/seats`, { name })).token;
}
