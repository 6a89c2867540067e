package io.github.tilewright.core.screen;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.PlayedWord;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * One player's screen in a game of Inkwell: what they have chosen, and the word they are spelling.
 *
 * <pre>{@code
 * InkwellScreen screen = InkwellScreen.of(game.view(), me).tapWord(rate.id()).type("water");
 * screen.points();                  // 13; or none, and screen.violations() says why
 * screen = screen.confirm();
 * if (screen.move().isPresent()) {
 *   game = game.play(screen.move().get());
 *   screen = screen.showing(game.view());
 * }
 * }</pre>
 *
 * <p>A screen is immutable, and each tap or key gives the next one. Input that means nothing, such
 * as a tap on an empty place or a letter that the player lacks, changes no choice and never throws.
 * A player may choose and spell while waiting, but only a legal move can be confirmed.
 */
public final class InkwellScreen {
  private static final int NONE = -1;

  private final InkwellView view;
  private final Seat seat;
  private final int place;
  private final int wordId;
  private final Draft draft;
  private final @Nullable InkwellMove made;

  private InkwellScreen(
      InkwellView view, Seat seat, int place, int wordId, Draft draft, @Nullable InkwellMove made) {
    this.view = view;
    this.seat = seat;
    this.place = place;
    this.wordId = wordId;
    this.draft = draft;
    this.made = made;
  }

  /**
   * A player's screen with nothing chosen.
   *
   * @throws IllegalArgumentException if the game has no such seat
   */
  public static InkwellScreen of(InkwellView view, Seat seat) {
    return new InkwellScreen(view, seat, NONE, NONE, Draft.of(view.rack(seat).toList()), null);
  }

  /**
   * The screen once the game has moved on. What the player was preparing stays, unless a move has
   * changed their rack, or the letter or word that they chose, or has ended their game.
   */
  public InkwellScreen showing(InkwellView next) {
    boolean stands =
        !next.isOver()
            && !next.hasResigned(seat)
            && next.rack(seat).equals(view.rack(seat))
            && letterAt(next, place).equals(letterAt(view, place))
            && wordAt(next, wordId).equals(chosenWord());
    return stands ? new InkwellScreen(next, seat, place, wordId, draft, null) : of(next, seat);
  }

  /** A tap on a place in the inkwell, from 0. The first chooses its letter, the second takes it. */
  public InkwellScreen tapInkwell(int tapped) {
    if (!letterAt(view, tapped).isPresent()) {
      return with(place, wordId, draft);
    }
    return tapped == place ? confirm() : with(tapped, NONE, clear().draft);
  }

  /**
   * A tap on the page's word with an {@linkplain PageWord#id id}, which adds its letters to those
   * to spell with. A second tap lets it go.
   */
  public InkwellScreen tapWord(int id) {
    if (!wordAt(view, id).isPresent()) {
      return with(place, wordId, draft);
    }
    int chosen = id == wordId ? NONE : id;
    List<Letter> letters = new ArrayList<>(view.rack(seat).toList());
    int rackSize = letters.size();
    wordAt(view, chosen)
        .map(PageWord::word)
        .ifPresent(
            word -> {
              for (int i = 0; i < word.length(); i++) {
                letters.add(word.letterAt(i));
              }
            });
    return with(NONE, chosen, draft.only(index -> index < rackSize).over(letters));
  }

  /** A tap on one of the {@link #letters}, which goes to the end of the line, or back from it. */
  public InkwellScreen tapLetter(int index) {
    return spelling(index >= 0 && index < letters().size() ? draft.toggle(index) : draft);
  }

  /** A tap on a position in the {@link #line}, from 0, which puts that letter back. */
  public InkwellScreen tapLine(int position) {
    return tapLetter(
        position >= 0 && position < draft.line().size() ? draft.line().get(position) : NONE);
  }

  /**
   * A letter key, or several, in either case. Each uses the chosen word before the rack. A tile of
   * several characters, such as QU or L·L, may be typed key by key.
   */
  public InkwellScreen type(String keys) {
    Draft next = draft;
    for (String key : fold(keys)) {
      next = next.type(key);
    }
    return spelling(next);
  }

  /** The letters that some text spells, or failing that, what each of its characters stands for. */
  private List<String> fold(String keys) {
    List<String> folded = new ArrayList<>();
    Optional<Word> word = view.rules().tiles().alphabet().tryWord(keys);
    String characters = Normalizer.normalize(keys, Normalizer.Form.NFKC);
    if (word.isPresent()) {
      for (int i = 0; i < word.get().length(); i++) {
        folded.add(word.get().letterAt(i).text());
      }
    } else if (characters.length() == 1) {
      folded.add(characters.toUpperCase(Locale.ROOT));
    } else {
      for (int i = 0; i < characters.length(); i++) {
        folded.addAll(fold(characters.substring(i, i + 1)));
      }
    }
    return folded;
  }

  /** The Backspace key, which puts back the last letter of the line. */
  public InkwellScreen backspace() {
    return tapLine(draft.line().size() - 1);
  }

  /** The Esc key, which empties the line and lets go of what was chosen. */
  public InkwellScreen clear() {
    return of(view, seat);
  }

  /**
   * The Enter key, "✓ Take" or "✓ Write". If that is legal, the result has the {@link #move} and
   * nothing chosen, so a second press does not make the move again. If the host then refuses the
   * move, go back to this screen and the player loses nothing.
   */
  public InkwellScreen confirm() {
    return canConfirm()
        ? new InkwellScreen(view, seat, NONE, NONE, clear().draft, intended().get())
        : with(place, wordId, draft);
  }

  /** The game that the screen shows. */
  public InkwellView view() {
    return view;
  }

  /** Whose screen it is. */
  public Seat seat() {
    return seat;
  }

  /** The chosen place in the inkwell. While there is one, the button reads "✓ Take". */
  public OptionalInt chosenPlace() {
    return place == NONE ? OptionalInt.empty() : OptionalInt.of(place);
  }

  /** The word on the page that the player is taking. */
  public Optional<PageWord> chosenWord() {
    return wordAt(view, wordId);
  }

  /** What there is to spell with: the rack in alphabet order, and then the chosen word. */
  public List<Letter> letters() {
    return draft.letters();
  }

  /** Whether the one of the {@link #letters} at an index is in the line. */
  public boolean isInLine(int index) {
    return draft.line().contains(index);
  }

  /** The word so far. */
  public List<Letter> line() {
    return draft.spelled();
  }

  /** Whether there is a letter to take or a word to write, and the rules allow it. */
  public boolean canConfirm() {
    return intended().isPresent() && violations().isEmpty();
  }

  /** Why the chosen letter or the line is not legal yet; none if it is, or if there is neither. */
  public List<Violation> violations() {
    return intended().map(view::check).orElse(ImmutableList.of());
  }

  /** What the line would be worth on the page, with its flourishes, if it is legal. */
  public OptionalInt points() {
    if (place != NONE || !canConfirm()) {
      return OptionalInt.empty();
    }
    Inkwell rules = view.rules();
    Word word = rules.tiles().alphabet().word(draft.text());
    int flourishes = chosenWord().map(this::flourishesOnceTaken).orElse(0);
    return OptionalInt.of(
        rules.scorer().points(PlayedWord.of(rules.tiles(), word).withFlourishes(flourishes)));
  }

  private int flourishesOnceTaken(PageWord word) {
    boolean gains = !word.owner().equals(seat) || view.rules().ownFlourish();
    return word.flourishes() + (gains ? 1 : 0);
  }

  /** The legal move that the last tap or key made, for the host to play. */
  public Optional<InkwellMove> move() {
    return Optional.ofNullable(made);
  }

  private Optional<InkwellMove> intended() {
    Optional<Letter> letter = letterAt(view, place);
    if (letter.isPresent()) {
      int copy = Collections.frequency(view.inkwell().subList(0, place + 1), letter);
      return Optional.of(InkwellMove.take(seat, letter.get().text(), copy));
    }
    if (draft.line().isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        wordId == NONE
            ? InkwellMove.write(seat, draft.text())
            : InkwellMove.steal(seat, wordId, draft.text()));
  }

  /** A turn is a take or a word, so the first letter spelled lets go of the inkwell. */
  private InkwellScreen spelling(Draft next) {
    return with(next.line().isEmpty() ? place : NONE, wordId, next);
  }

  private InkwellScreen with(int nextPlace, int nextWordId, Draft nextDraft) {
    return new InkwellScreen(view, seat, nextPlace, nextWordId, nextDraft, null);
  }

  private static Optional<Letter> letterAt(InkwellView view, int place) {
    return place >= 0 && place < view.inkwell().size()
        ? view.inkwell().get(place)
        : Optional.empty();
  }

  private static Optional<PageWord> wordAt(InkwellView view, int id) {
    return id >= 0 && id < view.page().size() ? Optional.of(view.page().get(id)) : Optional.empty();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof InkwellScreen that
        && place == that.place
        && wordId == that.wordId
        && Objects.equals(made, that.made)
        && seat.equals(that.seat)
        && draft.equals(that.draft)
        && view.equals(that.view);
  }

  @Override
  public int hashCode() {
    return Objects.hash(view, seat, place, wordId, draft, made);
  }

  @Override
  public String toString() {
    return (made == null ? intended() : move())
        .map(InkwellMove::toString)
        .orElse(seat + " has no move yet");
  }
}
