package io.github.tilewright.core.kit;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.internal.Cursor;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Reads what follows the verb of a move, or the keyword of a position's line, one token at a time.
 * Tokens are set apart by white space. A method that does not find what it expects throws a {@link
 * NotationException} with the line and column. The kit refuses a line that is not read to its end.
 *
 * <p>A parameter {@code expected} says for that message what should come next: {@code "a word"}. A
 * reader is not thread-safe, and is not to be kept.
 */
public final class LineReader {
  /** The most text that a game is given to take apart itself, which bounds the lists it builds. */
  private static final int MAX_RAW = 1_000_000;

  private final Cursor cursor;
  private final String verb;
  private final GameRules<?> rules;
  private final int players;
  private long rawLength;
  private boolean hasReadFreeText;

  LineReader(Cursor cursor, String verb, GameRules<?> rules, int players) {
    this.cursor = cursor;
    this.verb = verb;
    this.rules = rules;
    this.players = players;
  }

  /** A reader of a move, whose verb it has read. */
  static LineReader ofMove(String text, Contents<?> contents) {
    Cursor cursor = new Cursor(1, text);
    return new LineReader(cursor, cursor.keyword("a move"), contents.rules, contents.players);
  }

  String verb() {
    return verb;
  }

  /** Whether the game has read, as typed, several words, none, or a list with an empty item. */
  boolean hasReadFreeText() {
    return hasReadFreeText;
  }

  <T> T finish(T result) {
    return cursor.finish(result);
  }

  /** Whether there is more to read. */
  public boolean hasNext() {
    return cursor.hasNext();
  }

  /** The next token, left unread; empty at the end of the line. */
  public String peek() {
    return cursor.peek();
  }

  /** Reads the next token as it was typed. */
  public String next(String expected) {
    String token = cursor.next(expected);
    if (!countRaw(token)) {
      throw cursor.tooLong(MAX_RAW);
    }
    return noteIfFree(token);
  }

  private boolean countRaw(String text) {
    rawLength += text.length();
    return rawLength <= MAX_RAW;
  }

  /** Reads one of some keywords, typed in any case, and returns it in lower case. */
  public String keyword(String expected, String... keywords) {
    return cursor.keyword(expected, keywords);
  }

  /** Reads a whole number. */
  public int integer(String expected) {
    return cursor.integer(expected);
  }

  /** Reads the number of a seat that the game has. */
  public Seat seat() {
    Seat seat = Seat.of(integer("a seat number"));
    cursor.checked(() -> Contents.indexOf(seat, players));
    return seat;
  }

  /** Reads a cell of a board, as {@code ROW,COL}. */
  public Cell cell() {
    return cursor.parseNext("a cell", Cell::parse);
  }

  /** Reads a word in the game's letters, which need not be in the lexicon. */
  public Word word(String expected) {
    return asWord(cursor.next(expected));
  }

  /** Reads one of the game's tiles: a letter, or {@code ?} if it has blanks. */
  public Tile tile(String expected) {
    String text = next(expected);
    return text.equals("?")
        ? cursor.checked(() -> rules.box().parse(text).get(0))
        : Tile.of(asLetter(text));
  }

  /** Reads one token of {@linkplain TileSet#parseLaid laid tiles}: {@code CAT?S} is four. */
  public List<Tile> laidTiles(String expected) {
    String row = next(expected);
    return cursor.checked(
        () -> {
          List<Tile> laid = rules.tiles().parseLaid(row);
          laid.forEach(tile -> rules.box().codeOf(tile.lifted()));
          return laid;
        });
  }

  /** Takes a part of the last token as a word. It reads nothing more. */
  public Word asWord(String text) {
    Optional<Word> word = rules.spelling().tryWord(text);
    if (word.isPresent()) {
      return word.get();
    }
    throw fault(
        (Violations.isOverlong(text)
                ? Phrase.of("too-long", "\"{text}\" is longer than the limit of {limit} letters")
                    .with("limit", Word.MAX_LENGTH)
                : Phrase.of("not-letters", "\"{text}\" is not made of this game's letters"))
            .with("text", Text.excerpt(text)));
  }

  /** Takes a part of the last token as one letter. It reads nothing more. */
  public Letter asLetter(String text) {
    return cursor.letter(text, rules.tiles().alphabet());
  }

  /**
   * Reads the rest of the line as a {@linkplain TileSet#parse row of tiles}, which may be empty.
   */
  public List<Tile> tiles() {
    String row = cursor.rest();
    return cursor.checked(() -> rules.box().parse(row));
  }

  /** Reads the rest of the line, with its tokens set apart by single spaces. */
  public String rest() {
    return noteIfFree(cursor.rest());
  }

  private String noteIfFree(String text) {
    hasReadFreeText |= text.contains(" ") || ("," + text + ",").contains(",,");
    return text;
  }

  /** Hands the rest of the line to a parser, and gives its NotationException this line's place. */
  public <T> T parseRest(Function<String, T> parser) {
    return cursor.parseRest(
        text -> {
          if (!countRaw(text)) {
            throw cursor.tooLong(MAX_RAW).at(1, 1);
          }
          return parser.apply(noteIfFree(text));
        });
  }

  /** A fault at the token last read, for the caller to throw. */
  public NotationException fault(Phrase reason) {
    return cursor.fault(reason);
  }

  /** A fault that quotes some of the text, which the phrase calls {@code {text}}. */
  public NotationException fault(Phrase reason, String text) {
    return fault(reason.with("text", Text.excerpt(text)));
  }

  /** The fault of a move whose verb is none of these, nor {@code resign}. */
  public NotationException unknownVerb(String... verbs) {
    return fault(
        Phrase.of("unknown-verb", "expected {expected:or}, not \"{text}\"")
            .with("expected", ImmutableList.<String>builder().add(verbs).add("resign").build()),
        verb);
  }
}
