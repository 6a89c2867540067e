import { load } from "tilewright";

// Both words fit the tiles.
const tilewright = await load({ words: ["shit", "this"], language: "en" });
const game = tilewright.parse("tilewright 1\ngame anagrams\nplayers 1\npool H I S T\n");
console.log(game.hints(1).map(({ move }) => move.word).filter(Boolean).join());
