package io.github.tilewright.core.screen;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import io.github.tilewright.core.PlainData;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.PlayedWord;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * One player's screen in a game of Inkwell: what they have chosen, and the word they are spelling.
 *
 * <pre>{@code
 * InkwellScreen screen = InkwellScreen.of(game.view(), me).spell("water");   // finds RATE
 * screen.points();                  // 13; or none, and screen.violations() says why
 * screen = screen.confirm();
 * if (screen.move().isPresent()) {
 *   game = game.play(screen.move().get());
 *   screen = screen.showing(game.view());
 * }
 * }</pre>
 *
 * <p>A screen is immutable, and each tap or key gives the next one. Input that means nothing, such
 * as a tap on an empty place, changes no choice and never throws. A player may choose and spell
 * while waiting, but only a legal move can be confirmed.
 */
public final class InkwellScreen implements PlainData {
  private static final int NONE = -1;

  /** How much the screen works out for the player. */
  private enum Mode {
    /** Nothing: each tile is where a tap or {@link #type} put it. */
    BY_HAND,
    /** The tiles for what was typed, from the rack and the word that the player chose. */
    FINDING_TILES,
    /** The word to take as well. */
    FINDING_WORD
  }

  private final InkwellView view;
  private final Seat seat;
  private final int place;
  private final int wordId;
  private final Draft draft;
  private final Mode mode;
  private final @Nullable InkwellMove made;

  private InkwellScreen(
      InkwellView view,
      Seat seat,
      int place,
      int wordId,
      Draft draft,
      Mode mode,
      @Nullable InkwellMove made) {
    this.view = view;
    this.seat = seat;
    this.place = place;
    this.wordId = wordId;
    this.draft = draft;
    this.mode = mode;
    this.made = made;
  }

  /**
   * A player's screen with nothing chosen.
   *
   * @throws IllegalArgumentException if the game has no such seat
   */
  public static InkwellScreen of(InkwellView view, Seat seat) {
    return new InkwellScreen(
        view, seat, NONE, NONE, Draft.of(view.rack(seat).toList()), Mode.BY_HAND, null);
  }

  /**
   * The screen once the game has moved on. What the player was preparing stays, unless a move has
   * changed their rack, or the letter or word that they chose, or has ended their game. What they
   * typed with {@link #spell} outlasts a change to the page.
   */
  public InkwellScreen showing(InkwellView next) {
    if (next.isOver()
        || next.hasResigned(seat)
        || !next.rack(seat).equals(view.rack(seat))
        || !letterAt(next, place).equals(letterAt(view, place))) {
      return of(next, seat);
    }
    InkwellScreen fresh = of(next, seat);
    if (wordAt(next, wordId).equals(chosenWord())) {
      return fresh.with(place, wordId, draft, mode);
    }
    return mode == Mode.BY_HAND ? fresh : fresh.with(NONE, NONE, draft, Mode.FINDING_WORD);
  }

  /** A tap on a place in the inkwell, from 0. The first chooses its letter, the second takes it. */
  public InkwellScreen tapInkwell(int tapped) {
    if (!letterAt(view, tapped).isPresent()) {
      return unchanged();
    }
    return tapped == place ? confirm() : with(tapped, NONE, clear().draft, Mode.BY_HAND);
  }

  /**
   * A tap on the page's word with an {@linkplain PageWord#id id}, which adds its letters to those
   * to spell with. A second tap lets it go.
   */
  public InkwellScreen tapWord(int id) {
    if (!wordAt(view, id).isPresent()) {
      return unchanged();
    }
    int chosen = id == wordId && mode != Mode.FINDING_WORD ? NONE : id;
    if (mode != Mode.BY_HAND) {
      return with(NONE, chosen, draft, typing(chosen));
    }
    int rackSize = view.rack(seat).size();
    List<Letter> letters = sources().letters(wordAt(view, chosen));
    return with(NONE, chosen, draft.only(index -> index < rackSize).over(letters), mode);
  }

  /** A tap on one of the {@link #letters}, which goes to the end of the line, or back from it. */
  public InkwellScreen tapLetter(int index) {
    if (index < 0 || index >= letters().size()) {
      return unchanged();
    }
    return withLine(draft.toggle(index), mode == Mode.BY_HAND ? mode : typing(wordId));
  }

  /**
   * A tap on a position in the {@link #line}, from 0, which puts that letter back. With {@link
   * #spell}, it is a position in the {@link #spelling}.
   */
  public InkwellScreen tapLine(int position) {
    return position >= 0 && position < draft.line().size()
        ? withLine(draft.without(position), mode)
        : unchanged();
  }

  /**
   * A letter key, or several, as a keyboard should send them. It is like {@link #type}, but drops
   * no letter: one that the player {@linkplain #isLacking lacks} stays in the {@link #spelling} and
   * bars the move, so PLATE is never played as LATE. Unless the player has tapped a word, this also
   * finds the one to take: ACUTE finds CUT. The rack alone comes first, and if several {@link
   * #wordsToTake} would do, the player must tap one.
   */
  public InkwellScreen spell(String keys) {
    Draft next = draft;
    for (String key : fold(keys)) {
      next = next.typeAny(key, view.rules().tiles().alphabet());
    }
    return next.text().equals(draft.text()) && next.owed().equals(draft.owed())
        ? unchanged()
        : withLine(next, mode == Mode.BY_HAND ? typing(wordId) : mode);
  }

  /**
   * A letter key, or several, in either case. Each uses the chosen word before the rack. A tile of
   * several characters, such as QU or L·L, may be typed key by key. A letter that the player lacks
   * is ignored, which {@link #spell} avoids.
   */
  public InkwellScreen type(String keys) {
    Draft next = draft;
    for (String key : fold(keys)) {
      next = next.type(key);
    }
    Draft listed = next.asListed(view.rules().spelling(), Draft::lacksNothing);
    return withLine(listed.lacksNothing() ? listed : next, mode);
  }

  /** The letters that some text spells, or failing that, what each of its characters stands for. */
  private List<String> fold(String keys) {
    List<String> folded = new ArrayList<>();
    Letters held = Letters.of(view.rules().tiles().alphabet(), letters());
    Optional<Word> word = view.rules().spelling().tryWord(keys, w -> held.containsAll(w.letters()));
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
        ? new InkwellScreen(view, seat, NONE, NONE, clear().draft, Mode.BY_HAND, intended().get())
        : unchanged();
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
    return draft.uses(index);
  }

  /** The word so far. */
  public List<Letter> line() {
    return draft.spelled();
  }

  /** The word so far, letter by letter, with any that the player typed but lacks. */
  public List<String> spelling() {
    return ImmutableList.copyOf(draft.line().stream().map(Draft.Slot::text).iterator());
  }

  /** Whether the player has no tile for a position in the {@link #spelling}, from 0. */
  public boolean isLacking(int position) {
    return position >= 0
        && position < draft.line().size()
        && draft.line().get(position).isLacking();
  }

  /** The words on the page that the {@link #spelling} could take, in page order. */
  public List<PageWord> wordsToTake() {
    return sources().takeable(draft);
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
    Word word = rules.spelling().word(draft.text(rules.spelling()));
    int flourishes = chosenWord().map(this::flourishesOnceTaken).orElse(0);
    return OptionalInt.of(
        rules.scorer().points(PlayedWord.of(rules.tiles(), word).withFlourishes(flourishes)));
  }

  private int flourishesOnceTaken(PageWord word) {
    boolean gains = view.rules().earnsFlourish(word.owner(), seat);
    return word.flourishes() + (gains ? 1 : 0);
  }

  /** The legal move that the last tap or key made, for the host to play. */
  public Optional<InkwellMove> move() {
    return Optional.ofNullable(made);
  }

  /** All that a client needs to draw beside the view. Words on the page are given by their ids. */
  @JsonValue
  @Override
  public Map<String, Object> toData() {
    List<Map<String, ?>> tiles = new ArrayList<>();
    for (Letter letter : letters()) {
      tiles.add(ImmutableMap.of("letter", letter, "inLine", isInLine(tiles.size())));
    }
    List<Map<String, ?>> spelling =
        Lists.transform(
            draft.line(),
            slot -> ImmutableMap.of("text", slot.text(), "lacking", slot.isLacking()));
    return PlainData.of(
        ImmutableMap.of(
            "seat", seat,
            "chosenPlace", chosenPlace(),
            "chosenWord", chosenWord().map(PageWord::id),
            "letters", tiles,
            "spelling", spelling,
            "wordsToTake", Lists.transform(wordsToTake(), PageWord::id),
            "canConfirm", canConfirm(),
            "violations", Lists.transform(violations(), Violation::toData),
            "points", points(),
            "move", move().map(view::toData)));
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
    String word = draft.text(view.rules().spelling());
    return Optional.of(
        wordId == NONE ? InkwellMove.write(seat, word) : InkwellMove.steal(seat, wordId, word));
  }

  /** A turn is a take or a word, so the first letter spelled lets go of the inkwell. */
  private InkwellScreen withLine(Draft next, Mode nextMode) {
    return with(next.line().isEmpty() ? place : NONE, wordId, next, nextMode);
  }

  private InkwellScreen unchanged() {
    return new InkwellScreen(view, seat, place, wordId, draft, mode, null);
  }

  /** The next screen, with as much worked out as its mode asks. An empty line starts afresh. */
  private InkwellScreen with(int nextPlace, int nextWordId, Draft next, Mode nextMode) {
    if (nextMode == Mode.BY_HAND) {
      return new InkwellScreen(view, seat, nextPlace, nextWordId, next, nextMode, null);
    }
    Draft typed = next.asListed(view.rules().spelling(), sources()::canMake);
    Optional<PageWord> word =
        nextMode == Mode.FINDING_WORD ? sources().meant(typed) : wordAt(view, nextWordId);
    return new InkwellScreen(
        view,
        seat,
        nextPlace,
        word.map(PageWord::id).orElse(NONE),
        typed.spelledFrom(sources().letters(word)),
        next.line().isEmpty() ? Mode.BY_HAND : nextMode,
        null);
  }

  private static Mode typing(int chosenWordId) {
    return chosenWordId == NONE ? Mode.FINDING_WORD : Mode.FINDING_TILES;
  }

  private Sources sources() {
    return new Sources(view, seat);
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
        && mode == that.mode
        && Objects.equals(made, that.made)
        && seat.equals(that.seat)
        && draft.equals(that.draft)
        && view.equals(that.view);
  }

  @Override
  public int hashCode() {
    return Objects.hash(view, seat, place, wordId, draft, mode, made);
  }

  @Override
  public String toString() {
    return (made == null ? intended() : move())
        .map(InkwellMove::toString)
        .orElse(seat + " has no move yet");
  }
}
