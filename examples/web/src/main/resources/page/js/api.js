import { keepSeat, recall } from './memory.js';
import { sentence } from './words.js';

async function ask(path, body) {
  const request = body && { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
  let response, answer;
  try {
    response = await fetch(path, request);
    answer = await response.json();
  } catch {
    throw new Error('The server cannot be reached.');
  }
  if (!response.ok) throw new Error(sentence(answer.message));
  return answer;
}

/** Each game's bots, and its house rules as they are by default. */
export const listGames = () => ask('/api/games');

/** The game that this page is leaving for. A second click leads to the same one. */
let opening;
window.addEventListener('pagehide', () => (opening = undefined));

export async function startGame(settings) {
  opening ??= ask('/api/tables', { ...settings, name: recall('name') }).catch((error) => {
    opening = undefined;
    throw error;
  });
  const { id, token } = await opening;
  keepSeat(id, token);
  location.assign(`/t/${id}`);
}

export async function joinGame(id, name) {
  const { token } = await ask(`/api/tables/${id}/seats`, { name });
  keepSeat(id, token);
  return token;
}
