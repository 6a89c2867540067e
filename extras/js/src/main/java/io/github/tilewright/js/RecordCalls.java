package io.github.tilewright.js;

import com.google.common.collect.Lists;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Wording;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.record.RecordReader;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** Deals, reads and plays games. */
public final class RecordCalls {
  private RecordCalls() {}

  /**
   * Starts a game, with a secure shuffle unless there is a seed, which is a {@code long}'s text.
   */
  @JSExport
  public static GameRecord<GameState> deal(Rules rules, int players, @Nullable String seed) {
    return GameRecord.of(
        seed == null
            ? rules.deal(players)
            : rules.deal(players, Shuffle.seeded(Long.parseLong(seed))));
  }

  /** Referees a record's text. */
  @JSExport
  public static GameRecord<GameState> parse(String text, @Nullable Words words) {
    return reader(words).parse(text).orElseThrow();
  }

  static RecordReader reader(@Nullable Words words) {
    RecordReader standard = RecordReader.standard();
    return words == null
        ? standard
        : standard.withLexiconFor(tiles -> words.lexicon(tiles.alphabet()));
  }

  /** The record's text. */
  @JSExport
  public static String text(GameRecord<GameState> record) {
    return record.toText();
  }

  /** The view after the last move. */
  @JSExport
  public static View view(GameRecord<GameState> record) {
    return record.state().view();
  }

  /** How many moves have been made. */
  @JSExport
  public static int size(GameRecord<GameState> record) {
    return record.size();
  }

  /** The record after some of its moves. */
  @JSExport
  public static GameRecord<GameState> upTo(GameRecord<GameState> record, int moves) {
    return record.upTo(moves);
  }

  /** The record with a name for a player. */
  @JSExport
  public static GameRecord<GameState> withName(
      GameRecord<GameState> record, int seat, String name) {
    return record.withName(Seat.of(seat), name);
  }

  /** What the record calls each player. */
  @JSExport
  public static JSObject names(GameRecord<GameState> record) {
    return Data.toJs(Lists.transform(record.state().seats(), record::nameOf));
  }

  /** Attempts a move that can be read. */
  @JSExport
  public static Outcome<GameRecord<GameState>> attempt(
      GameRecord<GameState> record, int seat, JSObject move) {
    return record.attempt(ViewCalls.read(view(record), seat, move));
  }

  /** Attempts a forfeit. */
  @JSExport
  public static Outcome<GameRecord<GameState>> forfeit(
      GameRecord<GameState> record, int seat, String reason) {
    return record.attempt(Ruling.forfeit(Seat.of(seat), reason));
  }

  /** Attempts any other ruling. */
  @JSExport
  public static Outcome<GameRecord<GameState>> end(GameRecord<GameState> record, String kind) {
    return record.attempt(
        switch (kind) {
          case "stop" -> Ruling.stop();
          case "draw" -> Ruling.draw();
          case "abort" -> Ruling.abort();
          default ->
              throw new IllegalArgumentException("expected stop, draw or abort, not " + kind);
        });
  }

  /** The record to go on with. */
  @JSExport
  public static GameRecord<GameState> after(Outcome<GameRecord<GameState>> outcome) {
    return outcome.state();
  }

  /** An outcome's events. */
  @JSExport
  public static JSObject events(Outcome<?> outcome, @Nullable Wording wording) {
    return Data.ofAll(outcome.events(), wording);
  }

  /** An outcome's violations. */
  @JSExport
  public static JSObject violations(Outcome<?> outcome, @Nullable Wording wording) {
    return Data.ofAll(outcome.violations(), wording);
  }
}
