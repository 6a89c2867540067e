package io.github.tilewright.core.inkwell;

import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.PhrasedEvent;
import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.Letter;

/** The records behind {@link InkwellEvent}, hidden so that they can gain components. */
final class Events {
  private Events() {}

  record LetterTaken(Seat seat, Letter letter, int place)
      implements InkwellEvent.LetterTaken, PhrasedEvent {
    @Override
    public Phrase phrase() {
      return Phrase.of("letter-taken", "{seat} took {letter}")
          .with("seat", seat)
          .with("letter", letter.text())
          .with("place", place);
    }
  }

  record InkwellRefilled(Letter letter, int place)
      implements InkwellEvent.InkwellRefilled, PhrasedEvent {
    @Override
    public Phrase phrase() {
      return Phrase.of("inkwell-refilled", "{letter} came into the inkwell")
          .with("letter", letter.text())
          .with("place", place);
    }
  }

  record WordWritten(PageWord word) implements InkwellEvent.WordWritten, PhrasedEvent {
    @Override
    public Phrase phrase() {
      return about(word, Phrase.of("word-written", "{seat} wrote {word}"));
    }
  }

  record WordStolen(PageWord before, PageWord after)
      implements InkwellEvent.WordStolen, PhrasedEvent {
    @Override
    public Phrase phrase() {
      Phrase phrase =
          before.owner().equals(after.owner())
              ? Phrase.of("word-stolen.own", "{seat} extended {old} to {word}")
              : Phrase.of("word-stolen", "{seat} stole {old} from {from} to make {word}");
      return about(after, phrase).with("old", before.word()).with("from", before.owner());
    }
  }

  record FlourishGained(PageWord word) implements InkwellEvent.FlourishGained, PhrasedEvent {
    @Override
    public Phrase phrase() {
      return about(word, Phrase.of("flourish-gained", "{word} gained a flourish"))
          .with("flourishes", word.flourishes());
    }
  }

  record Passed(Seat seat) implements InkwellEvent.Passed, PhrasedEvent {
    @Override
    public Phrase phrase() {
      return Phrase.of("passed", "{seat} passed").with("seat", seat);
    }
  }

  record TurnBegan(Seat seat) implements InkwellEvent.TurnBegan, PhrasedEvent {
    @Override
    public Phrase phrase() {
      return Phrase.of("turn-began", "{seat} to play").with("seat", seat);
    }
  }

  private static Phrase about(PageWord word, Phrase phrase) {
    return phrase.with("seat", word.owner()).with("wordId", word.id()).with("word", word.word());
  }
}
