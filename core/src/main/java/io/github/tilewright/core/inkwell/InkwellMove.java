package io.github.tilewright.core.inkwell;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.internal.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A turn of Inkwell; to give up, use {@link Move#resign}. A move holds its text as it was typed and
 * is compared by it, while the game folds that text when it judges the move. The moves that the
 * library hands out are in upper case.
 */
public abstract class InkwellMove implements Move {
  private final Seat seat;

  private InkwellMove(Seat seat) {
    this.seat = requireNonNull(seat);
  }

  /** Takes the inkwell's first copy of a letter. */
  public static Take take(Seat seat, String letter) {
    return take(seat, letter, 1);
  }

  /** Takes one copy of a letter, counting from 1 along the inkwell. */
  public static Take take(Seat seat, String letter, int copy) {
    return new Take(seat, letter, copy);
  }

  /** Writes a word from the rack. */
  public static Write write(Seat seat, String word) {
    return new Write(seat, word);
  }

  /** Makes a longer word of the page word with an {@linkplain PageWord#id id}. */
  public static Steal steal(Seat seat, int wordId, String word) {
    return new Steal(seat, wordId, word, null);
  }

  /** Lets the turn go by. */
  public static Pass pass(Seat seat) {
    return new Pass(seat);
  }

  @Override
  public final Seat seat() {
    return seat;
  }

  /** What the move holds besides its seat. */
  abstract List<?> parts();

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof InkwellMove that
        && seat.equals(that.seat)
        && parts().equals(that.parts());
  }

  @Override
  public final int hashCode() {
    return 31 * seat.hashCode() + parts().hashCode();
  }

  /** For debugging. A move's notation depends on the page: see {@link InkwellView#formatMove}. */
  @Override
  public final String toString() {
    return seat.number() + " " + Text.printable(Text.join(" ", parts()));
  }

  /** A letter goes from the inkwell to the rack. */
  public static final class Take extends InkwellMove {
    private final String letter;
    private final int copy;

    private Take(Seat seat, String letter, int copy) {
      super(seat);
      this.letter = requireNonNull(letter);
      this.copy = copy;
    }

    /** The letter to take. */
    public String letter() {
      return letter;
    }

    /** Which of the inkwell's copies of it, from 1. */
    public int copy() {
      return copy;
    }

    @Override
    List<?> parts() {
      return ImmutableList.of("take", letter, copy);
    }
  }

  /** Letters go from the rack to the page, as a new word. */
  public static final class Write extends InkwellMove {
    /** The text typed, or the word found by a search, which then need not be spelled again. */
    final Object spelling;

    Write(Seat seat, Object spelling) {
      super(seat);
      this.spelling = requireNonNull(spelling);
    }

    /** The word to write. */
    public String word() {
      return spelling.toString();
    }

    @Override
    List<?> parts() {
      return ImmutableList.of("write", word());
    }
  }

  /** Letters go from the rack into a word on the page, which is then the mover's. */
  public static final class Steal extends InkwellMove {
    /** As in {@link Write}. */
    final Object spelling;

    /** What the notation called the old word, when the page has none such. */
    final @Nullable String absentWord;

    private final int wordId;

    Steal(Seat seat, int wordId, Object spelling, @Nullable String absentWord) {
      super(seat);
      this.wordId = wordId;
      this.spelling = requireNonNull(spelling);
      this.absentWord = absentWord;
    }

    /** The {@linkplain PageWord#id id} of the old word; −1 if parsed text named one not there. */
    public int wordId() {
      return wordId;
    }

    /** The new word. */
    public String word() {
      return spelling.toString();
    }

    String target() {
      return absentWord != null ? absentWord : "#" + wordId;
    }

    @Override
    List<?> parts() {
      return ImmutableList.of("steal", target(), word());
    }
  }

  /** The turn goes by. */
  public static final class Pass extends InkwellMove {
    private Pass(Seat seat) {
      super(seat);
    }

    @Override
    List<?> parts() {
      return ImmutableList.of("pass");
    }
  }
}
