// Each game's stage. A stage is made with an element, the link, and a function that asks for a
// redraw. It has `draw(scene)`, `headline(scene)` and `detail(player, scene)`, and may have
// `receivers` for messages, `resultNote(scene)`, `scoreNotes(player)` and `restore(scene)`.

import { Anagrams } from '../anagrams/game.js';
import { Inkwell } from '../inkwell/game.js';
import { Plain } from '../plain/game.js';
import { TakeTwo } from '../take-two/game.js';

const STAGES = { inkwell: Inkwell, 'take-two': TakeTwo, anagrams: Anagrams };

export const stageFor = (game) => STAGES[game] ?? Plain;
