// Inkwell against a bot. No rule is written here: the page draws what the screen and the view say.
import { credit, load } from "./node_modules/tilewright/index.js";
/** @import { MoveInput, Screen } from "./node_modules/tilewright/index.js" */

const [ME, BOT] = [1, 2];
const bot = new Worker(new URL("bot.js", import.meta.url), { type: "module" });
const tilewright = await load();
const wording = tilewright.wording("en", { names: ["You", "Bot"] });
let game = tilewright.deal("inkwell", 2);
let screen = game.screen(ME);

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(text: string, chosen: boolean, tap: () => Screen) => HTMLElement} */
function tile(text, chosen, tap) {
  const button = document.createElement("button");
  button.textContent = text;
  button.setAttribute("aria-pressed", String(chosen));
  button.onclick = () => show(tap());
  return button;
}

/** Takes the screen that a tap or a key gave, and plays its move if it made one.
 * @param {Screen} next */
function show(next) {
  screen = next;
  const { move } = screen.data();
  if (move) {
    play(ME, move);
  } else {
    draw();
  }
}

/** @type {(seat: number, move: MoveInput) => void} */
function play(seat, move) {
  const outcome = game.attempt(seat, move, wording);
  game = outcome.game;
  screen = screen.showing(game);
  const news = outcome.events.filter((event) => event.type !== "turn-began");
  element("news").textContent = news.map((event) => `${event.message}.`).join(" ");
  if (outcome.accepted && game.view().waitingOn.includes(BOT)) {
    bot.postMessage(game.viewText());
  }
  draw();
}

function draw() {
  const view = game.view();
  if (view.game !== "inkwell") {
    return;
  }
  const now = screen.data(wording);
  element("bag").textContent = `Inkwell, with ${view.bagSize} in the bag`;
  element("inkwell").replaceChildren(...view.inkwell.map((letter, place) =>
    tile(letter, place === now.chosenPlace, () => screen.tapInkwell(place))));
  element("letters").replaceChildren(...now.letters.map(({ letter, inLine }, index) =>
    tile(letter, inLine, () => screen.tapLetter(index))));
  element("line").replaceChildren(...now.spelling.map(({ text }, position) =>
    tile(text, false, () => screen.tapLine(position))));
  element("title1").textContent = `You: ${game.score(ME).total}`;
  element("title2").textContent = `Bot: ${game.score(BOT).total}, holding ${view.racks[1]?.join(" ") || "nothing"}`;
  for (const seat of [ME, BOT]) {
    const words = view.page.filter(({ owner }) => owner === seat);
    element(`words${seat}`).replaceChildren(...words.map(({ id, word }) =>
      tile(word, id === now.chosenWord, () => screen.tapWord(id))));
  }
  const turn = view.turn === ME ? "Your move" : "The bot is thinking";
  const verdict = now.points === undefined ? now.violations[0]?.message : `Worth ${now.points}`;
  element("status").textContent = view.over ? "The game is over" : (verdict ?? turn);
  element("confirm").toggleAttribute("disabled", !now.canConfirm);
  element("pass").toggleAttribute("disabled", game.check(ME, "pass").length > 0);
}

/** @type {(key: string) => Screen | undefined} */
function afterKey(key) {
  switch (key) {
    case "Enter": return screen.confirm();
    case "Backspace": return screen.backspace();
    case "Escape": return screen.clear();
  }
  if (/^[1-9]$/.test(key)) {
    return screen.tapInkwell(Number(key) - 1);
  }
  return /^\p{L}$/u.test(key) ? screen.spell(key) : undefined;
}

addEventListener("keydown", (event) => {
  // Enter on a button presses that button, and shortcuts are the browser's.
  const isTaken = event.ctrlKey || event.metaKey || (event.key === "Enter" && event.target !== document.body);
  const next = isTaken ? undefined : afterKey(event.key);
  if (next) {
    event.preventDefault();
    show(next);
  }
});
element("confirm").onclick = () => show(screen.confirm());
element("pass").onclick = () => play(ME, "pass");
bot.onmessage = (/** @type {MessageEvent<MoveInput>} */ { data: move }) => play(BOT, move);
element("credit").textContent = credit;
draw();
