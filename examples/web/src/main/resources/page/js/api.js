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

export async function startGame(settings) {
  const { id, token } = await ask('/api/tables', { ...settings, name: recall('name') });
  keepSeat(id, token);
  location.assign(`/t/${id}`);
}

export async function joinGame(id, name) {
  const { token } = await ask(`/api/tables/${id}/seats`, { name });
  keepSeat(id, token);
  return token;
}
