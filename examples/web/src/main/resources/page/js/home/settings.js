import { startGame } from '../api.js';
import { form, openDialog } from '../dialog.js';
import { button, h, onAction } from '../dom.js';
import { lexiconName, valueName } from '../house-rules.js';
import { keepSettings, rivalName, settingsFor, standard } from './setup.js';

const MOST_RIVALS = 7;

const field = (label, control) => h('label', { class: 'field' }, h('span', {}, label), control);

function select(name, values, label, chosen, attributes = {}) {
  return h('select', { name, ...attributes }, values.map((value) => h('option', { value, selected: value === chosen }, label(value))));
}

const rangeOf = ({ min, max }) => `${min}${max ? ` to ${max}` : ' or more'}`;

/** A rule that takes a number may also have a word that turns it off, which an empty box stands for. */
function ruleField({ name, description, choices, min, max }, value) {
  const rule = (label, control) => h('label', { class: 'field rule' }, h('span', {}, label), control);
  if (!Number.isInteger(min)) return rule(description, select(name, choices, valueName, value));
  const [off] = choices;
  return rule([description, h('small', {}, rangeOf({ min, max }), off && ', or leave it empty')],
    h('input', { name, type: 'number', inputmode: 'numeric', min, max, value: value !== off && value, placeholder: off && valueName(off) }));
}

function rivalsField(bots, chosen) {
  const row = (kind) => h('li', {},
    select('rival', ['person', ...bots], rivalName, kind, { 'aria-label': 'Rival' }),
    button('remove', 'Remove', { class: 'button small', 'aria-label': 'Remove this rival' }));
  const rows = h('ol', { class: 'rivals' }, chosen.map(row));
  const add = button('add', 'Add a rival', { class: 'button small', 'data-repeats': true });
  const fieldset = h('fieldset', {}, h('legend', {}, 'Rivals'), rows, add);
  onAction(fieldset, {
    add: () => rows.children.length < MOST_RIVALS && rows.append(row(bots[0] ?? 'person')),
    remove: (_, event) => {
      event.target.closest('li').remove();
      add.focus();
    },
  });
  return fieldset;
}

/** A rule that takes a number, as the form names it. */
const quoted = ({ description }) => `“${description.replace(/[,.].*/, '')}”`;

/** The server names rules as records do, such as "min-word 8". This puts them in the form's own words. */
function inFormsWords(message, { houseRules }) {
  const reword = (text, rule) => text.replace(new RegExp(`\\b${rule.name} (${[...rule.choices, '\\d+'].join('|')})\\b`, 'gi'),
    (_, value) => (Number.isInteger(rule.min) ? `${quoted(rule)} (${value})` : `“${valueName(value)}”`));
  return houseRules.reduce(reword, message);
}

/** Says which number is out of range, in the form's own words. The server knows which rules are at odds. */
function checkRanges(dialog, offer) {
  const input = dialog.querySelector('input:invalid');
  if (!input) return;
  const rule = offer.houseRules.find(({ name }) => name === input.name);
  input.focus();
  throw new Error(`${quoted(rule)} can be ${rangeOf(rule)}${input.value && `, not ${input.value}`}.`);
}

export function openSettings(game, offer, settings = settingsFor(game, offer)) {
  const start = async (data) => {
    checkRanges(dialog, offer);
    const values = offer.houseRules.map(({ name, choices }) => [name, data.get(name) || (choices[0] ?? offer.rules[name])]);
    const rules = Object.fromEntries(values.filter(([name, value]) => value !== offer.rules[name]));
    const chosen = { game, rivals: data.getAll('rival'), lexicon: data.get('lexicon'), clock: data.get('clock'), rules };
    await startGame(chosen).catch(({ message }) => {
      throw new Error(inFormsWords(message, offer));
    });
    keepSettings(game, chosen);
  };
  const dialog = openDialog('settings', `A game of ${offer.title}`, form(
    start,
    rivalsField(offer.bots, settings.rivals),
    field('Clock', select('clock', Object.keys(offer.clocks), (clock) => offer.clocks[clock], settings.clock)),
    h('fieldset', {}, h('legend', {}, 'House rules'),
      field('Words', select('lexicon', offer.lexicons, lexiconName, settings.lexicon)),
      offer.houseRules.map((rule) => ruleField(rule, settings.rules[rule.name] ?? offer.rules[rule.name]))),
    h('div', { class: 'row' }, button('reset', 'Reset'), h('button', { class: 'button primary' }, 'Start')),
  ));
  dialog.querySelector('form').noValidate = true;
  onAction(dialog, { reset: () => openSettings(game, offer, standard(game, offer)) });
}
