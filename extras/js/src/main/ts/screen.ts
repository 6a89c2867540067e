import { call, int, text } from "./calls.js";
import type { InkwellScreen } from "./data.js";
import { ScreenCalls, type Screen as Handle } from "./engine.js";
import { Table } from "./table.js";
import { Wording } from "./wording.js";

/**
 * One player's screen in a game of Inkwell. It is immutable, and each tap or key gives the next
 * one. Input that means nothing changes no choice.
 */
export class Screen {
  /** @internal */
  constructor(private readonly handle: Handle) {}

  /** What to draw. It has a `move` if the last tap or key made a legal one, for you to play. */
  data(wording?: Wording): InkwellScreen {
    return call(() => ScreenCalls.data(this.handle, Wording.handleOf(wording)));
  }

  /** The screen once the game has moved on. What the player was preparing stays, if it can. */
  showing(table: Table): Screen {
    return new Screen(call(() => ScreenCalls.showing(this.handle, Table.viewOf(table))));
  }

  /** A tap on a place in the inkwell, from 0. The first chooses its letter, the second takes it. */
  tapInkwell(place: number): Screen {
    return this.after("tapInkwell", place);
  }

  /** A tap on the page's word with an id, which adds its letters to those to spell with. */
  tapWord(id: number): Screen {
    return this.after("tapWord", id);
  }

  /** A tap on one of the `letters`, which goes to the end of the line, or back from it. */
  tapLetter(index: number): Screen {
    return this.after("tapLetter", index);
  }

  /** A tap on a position in the `spelling`, which puts that letter back. */
  tapLine(position: number): Screen {
    return this.after("tapLine", position);
  }

  /** A letter key, or several. It finds the tiles, and the word to take. */
  spell(keys: string): Screen {
    return new Screen(call(() => ScreenCalls.spell(this.handle, text("the keys", keys))));
  }

  backspace(): Screen {
    return this.after("backspace", 0);
  }

  /** The Esc key. */
  clear(): Screen {
    return this.after("clear", 0);
  }

  /** The Enter key. */
  confirm(): Screen {
    return this.after("confirm", 0);
  }

  toJSON(): InkwellScreen {
    return this.data();
  }

  private after(input: string, index: number): Screen {
    return new Screen(call(() => ScreenCalls.after(this.handle, input, int("a tap", index))));
  }
}
