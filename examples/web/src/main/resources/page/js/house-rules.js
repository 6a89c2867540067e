// How the house rules are worded. The server judges their values.

const NAMES = {
  rack: 'Letters on a rack',
  inkwell: 'Letters in the inkwell',
  'min-word': 'Shortest word',
  'max-word': 'Longest word',
  pass: 'Passing',
  'own-flourish': 'Taking your own word',
  steal: 'A taken word',
  duplicates: 'The same word twice',
  deal: 'Tiles dealt',
  draw: 'Tiles in a draw',
  'check-words': 'Words are checked',
  keep: 'The piece that counts',
};

export const CHOICES = {
  pass: { free: 'Always allowed', forced: 'Only with no move' },
  'own-flourish': { no: 'Earns no flourish', yes: 'Earns a flourish' },
  steal: { any: 'May just be extended', rearrange: 'Must be rearranged' },
  duplicates: { yes: 'Allowed', no: 'Not allowed' },
  'check-words': { 'on-call': 'At every call', 'at-end': 'Only at the end' },
  keep: { choose: 'You choose it', best: 'The best one' },
};

export const LEXICONS = { 'english-1': 'Every word', 'english-family-1': 'Family: no offensive words' };

export const ruleName = (rule) => NAMES[rule] ?? rule;
