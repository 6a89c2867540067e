package io.github.tilewright.core.inkwell;

import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.Letter;
import java.util.function.Function;

/** The records behind {@link InkwellEvent}, hidden so that they can gain components. */
final class Events {
  private Events() {}

  record LetterTaken(Seat seat, Letter letter, int place) implements InkwellEvent.LetterTaken {
    @Override
    public String describe(Function<Seat, String> names) {
      return names.apply(seat) + " took " + letter.text();
    }
  }

  record InkwellRefilled(Letter letter, int place) implements InkwellEvent.InkwellRefilled {
    @Override
    public String describe(Function<Seat, String> names) {
      return letter.text() + " came into the inkwell";
    }
  }

  record WordWritten(PageWord word) implements InkwellEvent.WordWritten {
    @Override
    public String describe(Function<Seat, String> names) {
      return names.apply(word.owner()) + " wrote " + word;
    }
  }

  record WordStolen(PageWord before, PageWord after) implements InkwellEvent.WordStolen {
    @Override
    public String describe(Function<Seat, String> names) {
      String thief = names.apply(after.owner());
      return before.owner().equals(after.owner())
          ? thief + " extended " + before + " to " + after
          : thief
              + " stole "
              + before
              + " from "
              + names.apply(before.owner())
              + " to make "
              + after;
    }
  }

  record FlourishGained(PageWord word) implements InkwellEvent.FlourishGained {
    @Override
    public String describe(Function<Seat, String> names) {
      return word + " gained a flourish";
    }
  }

  record Passed(Seat seat) implements InkwellEvent.Passed {
    @Override
    public String describe(Function<Seat, String> names) {
      return names.apply(seat) + " passed";
    }
  }

  record TurnBegan(Seat seat) implements InkwellEvent.TurnBegan {
    @Override
    public String describe(Function<Seat, String> names) {
      return names.apply(seat) + " to play";
    }
  }
}
