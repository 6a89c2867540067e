package io.github.tilewright.core.inkwell;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.kit.AbstractMove;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Spelling;
import io.github.tilewright.dictionary.Word;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A turn of Inkwell; to give up, use {@link Move#resign}. A move holds its text as it was typed and
 * is compared by it, while the game folds that text when it judges the move. The moves that the
 * library hands out are in upper case.
 */
public abstract class InkwellMove extends AbstractMove {
  /** The letter or the new word as it was typed; null if the library spelled it. */
  private final @Nullable String typed;

  /** The word as the library spelled it. Its text is made only on demand. */
  private final @Nullable Word spelled;

  private final @Nullable Spelling spelling;

  private InkwellMove(Seat seat, String typed) {
    super(seat);
    this.typed = requireNonNull(typed);
    this.spelled = null;
    this.spelling = null;
  }

  private InkwellMove(Seat seat, Word spelled, Spelling spelling) {
    super(seat);
    this.typed = null;
    this.spelled = spelled;
    this.spelling = spelling;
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
    return new Steal(seat, wordId, word);
  }

  /** Lets the turn go by. */
  public static Pass pass(Seat seat) {
    return new Pass(seat);
  }

  final String text() {
    return typed != null ? typed : requireNonNull(spelling).textOf(requireNonNull(spelled));
  }

  /** What the move's text spells; null if it is not made of letters. */
  final @Nullable Word spelledIn(InkwellView view) {
    Alphabet alphabet = view.rules().alphabet();
    if (spelled != null && spelled.alphabet().equals(alphabet)) {
      return spelled;
    }
    return this instanceof Take
        ? alphabet.tryWord(text()).orElse(null)
        : MoveText.spell(view, seat(), stolenFrom(view.page()), text()).orElse(null);
  }

  /** The new word, if the move makes one. */
  final List<Word> wordsIn(InkwellView view) {
    Word word = this instanceof Take ? null : spelledIn(view);
    return word == null ? List.of() : List.of(word);
  }

  /** The old word; null unless this is a steal of a word that the page has. */
  final @Nullable PageWord stolenFrom(List<PageWord> page) {
    return this instanceof Steal steal && steal.wordId >= 0 && steal.wordId < page.size()
        ? page.get(steal.wordId)
        : null;
  }

  /** A letter goes from the inkwell to the rack. */
  public static final class Take extends InkwellMove {
    private final int copy;

    private Take(Seat seat, String letter, int copy) {
      super(seat, letter);
      this.copy = copy;
    }

    /** The letter to take. */
    public String letter() {
      return text();
    }

    /** Which of the inkwell's copies of it, from 1. */
    public int copy() {
      return copy;
    }

    @Override
    protected Map<String, ?> parts() {
      return parts("take", "letter", letter(), "copy", copy);
    }
  }

  /** Letters go from the rack to the page, as a new word. */
  public static final class Write extends InkwellMove {
    private Write(Seat seat, String word) {
      super(seat, word);
    }

    Write(Seat seat, Word word, Spelling spelling) {
      super(seat, word, spelling);
    }

    /** The word to write. */
    public String word() {
      return text();
    }

    @Override
    protected Map<String, ?> parts() {
      return parts("write", "word", word());
    }
  }

  /** Letters go from the rack into a word on the page, which is then the mover's. */
  public static final class Steal extends InkwellMove {
    /** What the notation called the old word, when the page has none such. */
    final @Nullable String absentWord;

    private final int wordId;

    private Steal(Seat seat, int wordId, String word) {
      super(seat, word);
      this.wordId = wordId;
      this.absentWord = null;
    }

    Steal(Seat seat, int wordId, Word word, Spelling spelling, @Nullable String absentWord) {
      super(seat, word, spelling);
      this.wordId = wordId;
      this.absentWord = absentWord;
    }

    /** The {@linkplain PageWord#id id} of the old word; −1 if parsed text named one not there. */
    public int wordId() {
      return wordId;
    }

    /** The new word. */
    public String word() {
      return text();
    }

    String target() {
      return absentWord != null ? absentWord : "#" + wordId;
    }

    @Override
    protected Map<String, ?> parts() {
      return parts("steal", "target", target(), "word", word());
    }

    @Override
    public Map<String, Object> toData() {
      return ImmutableMap.of(
          "type", "steal", "seat", seat().number(), "wordId", wordId, "word", word());
    }
  }

  /** The turn goes by. */
  public static final class Pass extends InkwellMove {
    private Pass(Seat seat) {
      super(seat, "");
    }

    @Override
    protected Map<String, ?> parts() {
      return parts("pass");
    }
  }
}
