package io.github.tilewright.core.record;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.inkwell.InkwellProposal;
import io.github.tilewright.core.internal.Line;
import io.github.tilewright.core.internal.SetupBuilder;
import io.github.tilewright.core.internal.Sheet;
import io.github.tilewright.core.taketwo.TakeTwoProposal;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.internal.TextFile;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.TileSet;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Reads records and snapshots of either game, building the rules that each one names.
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
    return with(copy -> copy.scorers.put(SetupBuilder.plugInName(name), requireNonNull(scorer)));
  }

  /** Offers a validator to the Inkwell records that name it. */
  public RecordReader withInkwellValidator(String name, Validator<InkwellProposal> validator) {
    return with(
        copy ->
            copy.inkwellValidators.put(SetupBuilder.plugInName(name), requireNonNull(validator)));
  }

  /** Offers a validator to the Take Two records that name it. */
  public RecordReader withTakeTwoValidator(String name, Validator<TakeTwoProposal> validator) {
    return with(
        copy ->
            copy.takeTwoValidators.put(SetupBuilder.plugInName(name), requireNonNull(validator)));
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
            in, Sheet.MAX_MEGABYTES, (line, cause) -> new NotationException(line, 1, cause)));
  }

  /** Referees the record in a text. */
  public Replay parse(String text) {
    Sheet sheet = new Sheet(text, Sheet.Kind.GAME);
    // The lexicon line has been dealt with, and may rightly name another than the rules have.
    GameState start = options.rulesOf(sheet).restore(sheet.openingWithout("lexicon"));
    GameRecord<GameState> record = named(GameRecord.of(start), sheet);
    while (sheet.moves().hasNext()) {
      Line line = sheet.moves().next();
      Outcome<GameRecord<GameState>> outcome = record.attempt(readMove(line, record.state()));
      if (!outcome.isAccepted()) {
        return new Replay(record, line.number(), outcome.violations());
      }
      record = outcome.state();
    }
    return new Replay(record, 0, ImmutableList.of());
  }

  /**
   * The rules that a record, a snapshot or a view was written under. With them, a client reads the
   * views that it is sent.
   */
  public Rules rulesOf(String text) {
    return options.rulesOf(new Sheet(text, Sheet.Kind.of(text)));
  }

  private static GameRecord<GameState> named(GameRecord<GameState> unnamed, Sheet sheet) {
    GameRecord<GameState> record = unnamed;
    for (Line line : sheet.all("name")) {
      GameRecord<GameState> before = record;
      Seat seat = line.seat();
      if (before.names().containsKey(seat)) {
        throw line.fault("seat " + seat.number() + " already has a name");
      }
      record = line.blame(() -> before.withName(seat, line.rest()));
    }
    return record;
  }

  private static Move readMove(Line line, GameState state) {
    Seat seat = Seat.of(line.integer("a seat number, since the moves have begun"));
    return line.remainder(text -> state.parseMove(seat, text));
  }
}
