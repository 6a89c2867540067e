package io.github.tilewright.core.kit;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.internal.Document;
import io.github.tilewright.core.internal.Refusals;
import io.github.tilewright.dictionary.internal.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Makes sure that a move, and the facts that it leaves, can be saved and read back.
 *
 * <p>Reading a whole snapshot back is slow, so it is done only where the text is long or has odd
 * characters. A move is not blamed for a position that could not be read back before it either.
 */
final class ReadBack {
  static final List<Violation> UNWRITABLE = ImmutableList.of(Refusals.unwritable());

  private static final int USUAL_MOVE = 200;
  private static final int USUAL_LINE = 10_000;
  private static final int USUAL_LINES = Document.MAX_OPENING_LINES - 1_000;
  private static final int USUAL_FACTS = 1 << 20;

  private static final CharMatcher USUAL_IN_MOVES =
      CharMatcher.forPredicate(Character::isLetterOrDigit).or(CharMatcher.anyOf(" ,.?/[]-"));

  /** Thrown through a game's own code, to refuse the move that it is playing. */
  static final class UnwritableSecret extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    UnwritableSecret(IllegalArgumentException cause) {
      super(cause.getMessage(), cause);
    }
  }

  private ReadBack() {}

  static void checkSecret(String secret) {
    try {
      Text.checkName("a secret", secret);
    } catch (IllegalArgumentException e) {
      throw new UnwritableSecret(e);
    }
  }

  /** Whether the text of a move that the game allows reads back as one that does the same. */
  static <M extends Move> boolean acceptsMove(AbstractView<?, M> view, M move) {
    String text;
    LineReader line;
    Move read;
    try {
      text = view.format(move);
      line = LineReader.ofMove(text, view.contents());
      read = new Referee<>(view).parse(move.seat(), line);
    } catch (IllegalArgumentException e) {
      return false;
    } catch (IllegalStateException | UnsupportedOperationException e) {
      return true; // The game has no notation.
    }
    boolean same = read.equals(move);
    boolean usual =
        !line.hasReadFreeText() && USUAL_IN_MOVES.matchesAllOf(text) && isTidy(text, USUAL_MOVE);
    return Document.isOneLine(text)
        && (same || new Referee<>(view).check(read, /* readBack= */ false).isEmpty())
        && ((same && usual) || tryOut(view, move, read));
  }

  /**
   * Whether a move still fits, where the facts may be near a limit. An attempt finds that out as it
   * plays.
   */
  static boolean hasRoomFor(AbstractView<?, ?> view, Move move) {
    return view.hasUsualFacts() || tryOut(view, move, move);
  }

  /** Plays the move on a guess, so that a view's verdict is the game's. */
  private static boolean tryOut(AbstractView<?, ?> view, Move move, Move read) {
    try {
      State<?> before = view.anyGuess();
      State<?> after = before.after(move);
      Predicate<Move> doesTheSame =
          other -> before.after(other).snapshot().equals(after.snapshot());
      // The last test excuses a game with its own random generator, where no move repeats exactly.
      return (read.equals(move) || doesTheSame.test(read) || !doesTheSame.test(move))
          && acceptsFacts(before, after)
          && (isRewrittenAlike(after) || !isRewrittenAlike(before));
    } catch (UnwritableSecret e) {
      return false;
    } catch (RuntimeException e) {
      return true; // The game needs secrets that a guess lacks. The real move is checked too.
    }
  }

  /** Whether the facts that a move leaves read back. */
  static boolean acceptsFacts(State<?> before, State<?> after) {
    return isUsual(after) || readsBack(after) || !(isUsual(before) || readsBack(before));
  }

  private static boolean isUsual(State<?> state) {
    return isUsual(state.view(), state.hands());
  }

  /** Whether the facts and the secrets are far from every limit, and have no odd characters. */
  static boolean isUsual(AbstractView<?, ?> view, List<Hand> hands) {
    List<String> lines;
    try {
      lines = LineWriter.ownLines(view, /* skipSafeValues= */ true);
    } catch (UnsupportedOperationException e) {
      return true; // The game is never saved.
    }
    hands.forEach(hand -> lines.add(String.join(" ", hand.secrets())));
    long length = 0;
    for (String line : lines) {
      length += line.length();
      if (!isTidy(line, USUAL_LINE)) {
        return false;
      }
    }
    return lines.size() <= USUAL_LINES && length <= USUAL_FACTS;
  }

  /** Whether a text is short, and is visible words with one space between them. */
  private static boolean isTidy(String text, int limit) {
    char last = text.isEmpty() ? '.' : ' ';
    for (int i = 0; i < Math.min(text.length(), limit); i++) {
      char c = text.charAt(i);
      if (c == ' ' ? last == ' ' : !isVisible(c)) {
        return false;
      }
      last = c;
    }
    return last != ' ' && text.length() <= limit;
  }

  private static boolean isVisible(char c) {
    return (c > ' ' && c <= '~')
        || !(Text.isSpace(c) || Character.isISOControl(c) || Character.isSurrogate(c));
  }

  private static boolean readsBack(State<?> state) {
    String text = state.snapshot();
    return Document.isStorable(text, Document.MAX_SNAPSHOT_BYTES)
        && restore(state, text).filter(state::equals).isPresent();
  }

  private static boolean isRewrittenAlike(State<?> state) {
    String text = state.snapshot();
    return restore(state, text).map(State::snapshot).filter(text::equals).isPresent();
  }

  private static Optional<State<?>> restore(State<?> state, String text) {
    try {
      return Optional.of(state.rules().restore(text));
    } catch (IllegalArgumentException | UnsupportedOperationException e) {
      return Optional.empty();
    }
  }
}
