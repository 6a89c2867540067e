package io.github.tilewright.anagrams;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.kit.AbstractMove;
import java.util.List;
import java.util.Map;

/**
 * A move of Anagrams; to give up, use {@link Move#resign}. A move holds its text as it was typed.
 * Those that the library hands out are in upper case, with their old words in alphabet order.
 */
public abstract class AnagramsMove extends AbstractMove {
  private AnagramsMove(Seat seat) {
    super(seat);
  }

  /** Turns the bag's next tile into the pool. */
  public static Flip flip(Seat seat) {
    return new Flip(seat);
  }

  /** Writes a word from the pool. */
  public static Claim write(Seat seat, String word) {
    return new Claim(seat, ImmutableList.of(), word);
  }

  /** Makes a longer word of some on the table, named in any order, and of the pool. */
  public static Claim steal(Seat seat, List<String> oldWords, String word) {
    return new Claim(seat, oldWords, word);
  }

  /** Says that the player sees nothing more. */
  public static Done done(Seat seat) {
    return new Done(seat);
  }

  /** A tile goes from the bag to the pool. */
  public static final class Flip extends AnagramsMove {
    private Flip(Seat seat) {
      super(seat);
    }

    @Override
    protected Map<String, ?> parts() {
      return parts("flip");
    }
  }

  /** A write or a steal: the mover claims a new word. */
  public static final class Claim extends AnagramsMove {
    private final List<String> oldWords;
    private final String word;

    private Claim(Seat seat, List<String> oldWords, String word) {
      super(seat);
      this.oldWords = ImmutableList.copyOf(oldWords);
      this.word = requireNonNull(word);
    }

    /** The words to steal; none for a write. */
    public List<String> oldWords() {
      return oldWords;
    }

    /** The new word. */
    public String word() {
      return word;
    }

    @Override
    protected Map<String, ?> parts() {
      return parts(oldWords.isEmpty() ? "write" : "steal", "oldWords", oldWords, "word", word);
    }
  }

  /** The mover sees nothing more. It stands until anybody's next claim. */
  public static final class Done extends AnagramsMove {
    private Done(Seat seat) {
      super(seat);
    }

    @Override
    protected Map<String, ?> parts() {
      return parts("done");
    }
  }
}
