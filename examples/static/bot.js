// The bot thinks in a worker, so that the page never freezes. It is sent the view, never the bag.
import { load } from "./node_modules/tilewright/index.js";

const ready = load();

addEventListener("message", async (/** @type {MessageEvent<string>} */ { data: viewText }) => {
  const table = (await ready).parseView(viewText);
  postMessage(table.bot("beginner").choose(table, 2));
});
