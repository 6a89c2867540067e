// What a scene says of this window's own seat.

import { list } from '../words.js';

export const me = (scene) => scene.players[scene.you - 1];

export const nameOf = (scene, seat) => scene.players[seat - 1].name;

/** Whether this window has a seat in a game that is going on now. */
export const isPlaying = (scene) => scene.type === 'scene' && scene.you > 0 && !scene.over && !me(scene).resigned;

export const hasFreeSeat = (scene) => scene.players.some(({ open }) => open);

export const awaitedNames = (scene) => list(scene.players.filter(({ awaited }) => awaited).map(({ name }) => name));

/** How a player who is out of the game left it. */
export const howOut = ({ forfeit }) => (forfeit === 'time' ? 'out of time' : forfeit ? 'forfeited' : 'resigned');

/** Why this player is out, as a sentence, if they did not choose to be. */
export function whyOut(scene) {
  const { forfeit, resignedBy } = me(scene) ?? {};
  if (resignedBy && !forfeit) return `${nameOf(scene, resignedBy)} resigned for you, since you were away.`;
  if (resignedBy) return `You forfeited: you were away, and ${nameOf(scene, resignedBy)} chose to go on without you.`;
  return forfeit && (forfeit === 'time' ? 'You forfeited: your time ran out.' : 'You forfeited: you missed too many moves.');
}
