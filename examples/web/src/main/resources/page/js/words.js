// The page's English.

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const sentence = (text) => (text ? `${capital(text)}.` : '');

export const points = (number) => String(number).replace('-', '−');

export const count = (number, noun, plural = `${noun}s`) => `${points(number)} ${number === 1 ? noun : plural}`;

export const list = (items) => new Intl.ListFormat('en-GB').format(items);

export const either = (items) => new Intl.ListFormat('en-US', { type: 'disjunction' }).format(items);
