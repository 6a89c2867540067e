package io.github.tilewright.anagrams;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.PhrasedEvent;
import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Word;
import java.util.List;

/** The records behind {@link AnagramsEvent}, hidden so that they can gain components. */
final class Events {
  private Events() {}

  record TileFlipped(Seat seat, Letter letter) implements AnagramsEvent.TileFlipped, PhrasedEvent {
    @Override
    public Phrase phrase() {
      return Phrase.of("tile-flipped", "{seat} flipped {letter}")
          .with("seat", seat)
          .with("letter", letter.text());
    }
  }

  record WordClaimed(Seat seat, Word word, List<TableWord> stolen)
      implements AnagramsEvent.WordClaimed, PhrasedEvent {
    @Override
    public Phrase phrase() {
      Phrase phrase = sentence().with("seat", seat).with("word", word);
      return stolen.isEmpty()
          ? phrase
          : phrase
              .with("oldWords", ImmutableList.copyOf(Lists.transform(stolen, TableWord::word)))
              .with("owners", ImmutableList.copyOf(Lists.transform(stolen, TableWord::owner)));
    }

    /** But for a merge, these are Inkwell's sentences, and share its translations and its data. */
    private Phrase sentence() {
      if (stolen.isEmpty()) {
        return Phrase.of("word-written", "{seat} wrote {word}");
      } else if (stolen.size() > 1) {
        return Phrase.of("word-stolen.merge", "{seat} merged {oldWords} to make {word}");
      }
      TableWord old = stolen.get(0);
      Phrase phrase =
          old.owner().equals(seat)
              ? Phrase.of("word-stolen.own", "{seat} extended {old} to {word}")
              : Phrase.of("word-stolen", "{seat} stole {old} from {from} to make {word}");
      return phrase.with("old", old.word()).with("from", old.owner());
    }
  }

  record SaidDone(Seat seat) implements AnagramsEvent.SaidDone, PhrasedEvent {
    @Override
    public Phrase phrase() {
      return Phrase.of("said-done", "{seat} is done").with("seat", seat);
    }
  }
}
