import { listGames, startGame } from '../api.js';
import { form, openDialog } from '../dialog.js';
import { button, h, onAction } from '../dom.js';
import { CHOICES, LEXICONS, ruleName } from '../house-rules.js';
import { recall, remember } from '../memory.js';
import { capital, TITLES } from '../words.js';

const MOST_RIVALS = 7;

const standard = (game) => ({ game, rivals: ['beginner'], lexicon: 'english-1', rules: {} });

/** The settings last used for a game, which one click plays again. */
export const settingsFor = (game) => recall(`settings ${game}`) ?? standard(game);

const field = (label, control) => h('label', { class: 'field' }, h('span', {}, label), control);

function select(name, options, chosen, attributes = {}) {
  return h('select', { name, ...attributes },
    Object.entries(options).map(([value, label]) => h('option', { value, selected: value === chosen }, label)));
}

function ruleField(rule, value) {
  const control = CHOICES[rule]
    ? select(rule, CHOICES[rule], value)
    : h('input', { name: rule, type: 'number', min: 1, value: value !== 'none' && value, placeholder: 'default' });
  return field(ruleName(rule), control);
}

function rivalsField(bots, chosen) {
  const kinds = { person: 'A friend, by link', ...Object.fromEntries(bots.map((bot) => [bot, `${capital(bot)} bot`])) };
  const row = (kind) => h('li', {},
    select('rival', kinds, kind, { 'aria-label': 'Rival' }),
    button('remove', 'Remove', { class: 'button small', 'aria-label': 'Remove this rival' }));
  const rows = h('ol', { class: 'rivals' }, chosen.map(row));
  const add = button('add', 'Add a rival', { class: 'button small' });
  const fieldset = h('fieldset', {}, h('legend', {}, 'Rivals'), rows, add);
  onAction(fieldset, {
    add: () => rows.children.length < MOST_RIVALS && rows.append(row(bots[0])),
    remove: (_, event) => {
      event.target.closest('li').remove();
      add.focus();
    },
  });
  return fieldset;
}

export async function openSettings(game, settings = settingsFor(game)) {
  const { bots, rules: defaults } = (await listGames())[game];
  const start = async (data) => {
    const changed = Object.keys(defaults).filter((rule) => data.get(rule) && data.get(rule) !== defaults[rule]);
    const rules = Object.fromEntries(changed.map((rule) => [rule, data.get(rule)]));
    const chosen = { game, rivals: data.getAll('rival'), lexicon: data.get('lexicon'), rules };
    await startGame(chosen);
    remember(`settings ${game}`, chosen);
  };
  const dialog = openDialog('settings', `A game of ${TITLES[game]}`, form(
    start,
    rivalsField(bots, settings.rivals),
    h('fieldset', {}, h('legend', {}, 'House rules'),
      field('Words', select('lexicon', LEXICONS, settings.lexicon)),
      Object.entries({ ...defaults, ...settings.rules }).map(([rule, value]) => ruleField(rule, value))),
    h('div', { class: 'row' }, button('reset', 'Reset'), h('button', { class: 'button primary' }, 'Start')),
  ));
  onAction(dialog, { reset: () => openSettings(game, standard(game)) });
}
