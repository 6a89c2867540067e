package io.github.tilewright.core.inkwell;

import io.github.tilewright.core.Event;
import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.Letter;

/** The events of Inkwell, besides those in {@link Event} itself. */
public interface InkwellEvent extends Event {
  /** A letter went from the inkwell to a rack. */
  interface LetterTaken extends InkwellEvent {
    /** Who took it. */
    Seat seat();

    /** The letter. */
    Letter letter();

    /** Its place in the inkwell, from 0. */
    int place();
  }

  /** The bag's next letter was turned over, to fill a place in the inkwell. */
  interface InkwellRefilled extends InkwellEvent {
    /** The letter. */
    Letter letter();

    /** Its place in the inkwell, from 0. */
    int place();
  }

  /** A new word went on the page. */
  interface WordWritten extends InkwellEvent {
    /** The word, with its owner. */
    PageWord word();
  }

  /** A word was made longer, by its owner or by another player. */
  interface WordStolen extends InkwellEvent {
    /** The word as it was, with its old owner. */
    PageWord before();

    /** The word as it is now, with its new owner. */
    PageWord after();
  }

  /** A stolen word gained a flourish. */
  interface FlourishGained extends InkwellEvent {
    /** The word as it is now. */
    PageWord word();
  }

  /** A player let their turn go by. */
  interface Passed extends InkwellEvent {
    /** Who did. */
    Seat seat();
  }

  /** The turn moved on. */
  interface TurnBegan extends InkwellEvent {
    /** Whose turn it is now. */
    Seat seat();
  }
}
