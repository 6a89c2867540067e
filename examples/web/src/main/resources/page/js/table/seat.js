// What a scene says of this window's own seat.

import { list } from '../words.js';

export const me = (scene) => scene.players[scene.you - 1];

export const nameOf = (scene, seat) => scene.players[seat - 1].name;

/** Whether this window has a seat in a game that is going on now. */
export const isPlaying = (scene) => scene.type === 'scene' && scene.you > 0 && !scene.over && !me(scene).resigned;

export const hasFreeSeat = (scene) => scene.players.some(({ open }) => open);

export const awaitedNames = (scene) => list(scene.players.filter(({ awaited }) => awaited).map(({ name }) => name));

/** Who resigned for this player, as a sentence, if anybody did. */
export function resignedForMe(scene) {
  const by = me(scene)?.resignedBy;
  return by && `${nameOf(scene, by)} resigned for you, since you were away.`;
}
