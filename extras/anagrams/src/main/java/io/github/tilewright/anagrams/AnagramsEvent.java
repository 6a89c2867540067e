package io.github.tilewright.anagrams;

import io.github.tilewright.core.Event;
import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Word;
import java.util.List;

/** The events of Anagrams, besides those in {@link Event} itself. */
public interface AnagramsEvent extends Event {
  /** Who moved. */
  Seat seat();

  /** The bag's next tile joined the pool. */
  interface TileFlipped extends AnagramsEvent {
    /** Its letter. */
    Letter letter();
  }

  /** A word was written, or made by a steal. */
  interface WordClaimed extends AnagramsEvent {
    /** The new word. */
    Word word();

    /** The words that left the table, with their old owners; none for a write. */
    List<TableWord> stolen();
  }

  /** A player who was not done said that they are. */
  interface SaidDone extends AnagramsEvent {}
}
