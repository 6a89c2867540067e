package io.github.tilewright.core.record;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.Bonus;
import io.github.tilewright.core.Game;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellProposal;
import io.github.tilewright.core.internal.Cursor;
import io.github.tilewright.core.internal.Document;
import io.github.tilewright.core.internal.Header;
import io.github.tilewright.core.internal.RulingText;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoProposal;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.dictionary.internal.TextFile;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.TileSet;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Reads records and snapshots of any game, building the rules that each one names.
 *
 * <pre>{@code
 * GameRecord<GameState> record =
 *     RecordReader.standard().withLexicon(clubWords).read(path).orElseThrow();
 * }</pre>
 *
 * <p>Text that is damaged, is over 16 MB, or needs a plug-in or lexicon that the reader lacks
 * throws {@link NotationException}. An illegal move does not: it ends the {@link Replay}.
 */
public final class RecordReader {
  private static final RecordReader STANDARD = new RecordReader(new Options());

  /** Never changed once a reader holds it. */
  private final Options options;

  private RecordReader(Options options) {
    this.options = options;
  }

  /** A reader with no plug-ins, which finds a record's lexicon among those installed. */
  public static RecordReader standard() {
    return STANDARD;
  }

  /**
   * Reads any record that was made under these rules, with their game, lexicon and plug-ins, even
   * if the game is not installed. The tiles and house rules are the record's own. A reader may be
   * given several rules, and still reads what it could before.
   */
  public RecordReader withRules(Rules rules) {
    return with(copy -> copy.rules.add(0, requireNonNull(rules)));
  }

  /** Judges words by this lexicon. A record that names another is refused. */
  public RecordReader withLexicon(Lexicon lexicon) {
    requireNonNull(lexicon);
    return withLexiconFor(tiles -> lexicon);
  }

  /** Judges words by a lexicon that is chosen, or read, for each record's tile set. */
  public RecordReader withLexiconFor(Function<TileSet, Lexicon> lexicons) {
    return with(copy -> copy.lexicons = requireNonNull(lexicons));
  }

  /** Replays a record even if it names another lexicon, whose verdicts may have differed. */
  public RecordReader allowingOtherLexicon() {
    return with(copy -> copy.otherLexicon = true);
  }

  /** Assumes this set, in place of the English one, for a record with no {@code tiles} line. */
  public RecordReader withDefaultTiles(TileSet tiles) {
    return with(copy -> copy.defaultTiles = requireNonNull(tiles));
  }

  /** Offers a scorer to the records that name it. */
  public RecordReader withScorer(String name, Scorer scorer) {
    return with(copy -> copy.scorers.put(Header.plugInName(name), requireNonNull(scorer)));
  }

  /** Offers a bonus to the records that name it. */
  public RecordReader withBonus(String name, Bonus bonus) {
    return with(copy -> copy.bonuses.put(Header.plugInName(name), requireNonNull(bonus)));
  }

  /**
   * Offers a validator to the Inkwell records that name it.
   *
   * @deprecated use {@link #withRules}, which takes the validators of any game
   */
  @Deprecated
  public RecordReader withInkwellValidator(String name, Validator<InkwellProposal> validator) {
    requireNonNull(validator);
    return withValidator(
        Inkwell.GAME, Inkwell::builder, name, (to, key) -> to.validator(key, validator));
  }

  /**
   * Offers a validator to the Take Two records that name it.
   *
   * @deprecated use {@link #withRules}, which takes the validators of any game
   */
  @Deprecated
  public RecordReader withTakeTwoValidator(String name, Validator<TakeTwoProposal> validator) {
    requireNonNull(validator);
    return withValidator(
        TakeTwo.GAME, TakeTwo::builder, name, (to, key) -> to.validator(key, validator));
  }

  @SuppressWarnings("unchecked") // The builder that is added to comes from the same supplier.
  private <B extends Rules.Builder> RecordReader withValidator(
      Game game, Supplier<B> builder, String name, BiFunction<B, String, B> add) {
    String key = Header.plugInName(name);
    return with(
        copy -> {
          copy.builders.put(game.name(), builder::get);
          copy.validators.put(game.name(), key, to -> add.apply((B) to, key));
        });
  }

  private RecordReader with(Consumer<Options> change) {
    Options copy = options.copy();
    change.accept(copy);
    return new RecordReader(copy);
  }

  /** Referees the record in a file, which is UTF-8 or UTF-16. */
  public Replay read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return read(in);
    }
  }

  /** Referees the record in a stream, which is left open. */
  public Replay read(InputStream in) throws IOException {
    return parse(
        TextFile.read(
            in, Document.MAX_MEGABYTES, (line, cause) -> new NotationException(line, 1, cause)));
  }

  /** Referees the record in a text. */
  public Replay parse(String text) {
    Document document = new Document(text, Document.Kind.GAME);
    // What is typed may grow as it is written again, as control characters do.
    int limit = Math.max(Document.MAX_BYTES, Heading.bytesOf(text));
    Cursor line = document.last();
    GameRecord<GameState> record =
        checkSize(withHeading(GameRecord.of(startOf(document)), document), limit, line);
    for (Iterator<Document.Entry> moves = document.moves(); moves.hasNext(); ) {
      Document.Entry entry = moves.next();
      line = entry.cursor();
      Outcome<GameRecord<GameState>> outcome =
          record.replay(readMove(entry, record.state()), Comments.before(entry));
      if (!outcome.isAccepted()) {
        return new Replay(record, entry.number(), outcome.violations());
      }
      record = checkSize(outcome.state(), limit, line);
    }
    Heading heading = record.heading();
    Comments comments =
        line.checked(() -> heading.comments().closingWith(document.closingComments()));
    record = checkSize(record.with(heading.withComments(comments)), limit, line);
    return new Replay(record, 0, ImmutableList.of());
  }

  private static GameRecord<GameState> checkSize(
      GameRecord<GameState> record, int limit, Cursor line) {
    if (!record.fitsIn(limit)) {
      throw line.fault(
          "written out, the record would be larger than the limit of "
              + Document.MAX_MEGABYTES
              + " MB");
    }
    return record;
  }

  /**
   * The rules that a record, a snapshot or a view was written under. With them, a client reads the
   * views that it is sent.
   */
  public Rules rulesOf(String text) {
    return options.rulesOf(new Document(text, Document.Kind.of(text)));
  }

  private GameState startOf(Document document) {
    document.takeRulingsAfterEmptyLine();
    Rules rules = options.rulesOf(document);
    while (true) {
      try {
        // The lexicon line has been dealt with, and may rightly name another than the rules have.
        return rules.restore(document.openingWithout("lexicon"));
      } catch (NotationException e) {
        if (!document.takeLastLineAsRuling()) {
          throw e;
        }
      }
    }
  }

  private static GameRecord<GameState> withHeading(GameRecord<GameState> bare, Document document) {
    GameRecord<GameState> record = bare.with(Heading.NONE.withComments(Comments.of(document)));
    for (Cursor line : document.all("name")) {
      GameRecord<GameState> before = record;
      Seat seat = Seat.of(line.integer("a seat number"));
      if (before.names().containsKey(seat)) {
        throw line.fault("seat " + seat.number() + " already has a name");
      }
      record = line.checked(() -> before.withName(seat, line.rest()));
    }
    for (Cursor line : document.all("tag")) {
      GameRecord<GameState> before = record;
      String key = line.keyword("the key of a tag");
      if (before.tags().containsKey(key)) {
        throw line.fault("there is already a tag " + Text.quote(key));
      }
      record = line.checked(() -> before.withTag(key, line.rest()));
    }
    return record;
  }

  private static Move readMove(Document.Entry entry, GameState state) {
    if (entry.keyword().equals(RulingText.KEYWORD)) {
      return RulingText.read(entry.afterKeyword());
    }
    Cursor line = entry.cursor();
    Seat seat = Seat.of(line.integer("a seat number, since the moves have begun"));
    return line.parseRest(text -> state.parseMove(seat, text));
  }
}
