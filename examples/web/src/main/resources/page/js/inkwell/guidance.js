// The line under the word being spelled: what the player can do next, or why not.

import { me } from '../table/seat.js';
import { count, either, list, sentence } from '../words.js';

/** What a word that is only half spelled still needs. The referee's own sentences would read as a scolding. */
function stillNeeded({ screen: { codes, lent }, rules }) {
  if (codes.includes('not-your-turn')) return 'It is not your turn yet.';
  if (codes.includes('drops-letters')) return `You have still to use ${list(lent.filter(({ used }) => !used).map(({ letter }) => letter))}.`;
  if (codes.includes('not-longer')) return 'Add at least one letter of your own.';
  return codes.includes('too-short') && `A word has ${rules['min-word']} letters or more.`;
}

function aboutLine(scene) {
  const { line, word, points, why, wordsToTake } = scene.screen;
  const takeable = word === undefined && wordsToTake.length > 0 && either(wordsToTake.map((id) => scene.page[id].text));
  const lacking = new Set(line.filter((face) => face.lacking).map(({ letter }) => letter));
  const name = (letter) => (line.some((face) => face.letter === letter && !face.lacking) ? `other ${letter}` : letter);
  if (points !== undefined) {
    return `${line.map(({ letter }) => letter).join('')} is worth ${count(points, 'point')}.${takeable ? ` Or tap ${takeable} to take it.` : ''}`;
  }
  if (takeable) return `Tap the word to take: ${takeable}.`;
  if (lacking.size > 0) return `You have no ${either([...lacking].map(name))}.`;
  return stillNeeded(scene) || sentence(why);
}

function options(scene) {
  const { canTake, canPass, rack } = scene.screen;
  const moves = [
    canTake && 'take a letter',
    rack.length >= Number(scene.rules['min-word']) && 'spell a word',
    rack.length > 0 && scene.page.length > 0 && 'tap a word to take it',
    canPass && 'pass',
  ].filter(Boolean);
  if (canTake) return sentence(either(moves));
  const cause = rack.length < scene.rackSize ? 'The inkwell is empty' : 'Your rack is full';
  return `${cause}: ${either(moves)}.`;
}

export function guidance(scene, risks) {
  const { place, word, line, why, canConfirm } = scene.screen;
  if (line.length > 0) return aboutLine(scene);
  if (why) return sentence(why);
  if (canConfirm) return `Tap ${scene.inkwell[place].letter} again to take it.`;
  if (risks?.[word]) return risks[word].summary;
  if (word !== undefined) return `Use all of ${scene.page[word].text} and at least one letter of your own.`;
  return me(scene).awaited ? options(scene) : 'You can get a word ready while you wait.';
}
