package io.github.tilewright.examples.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.google.common.collect.Lists;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.record.RecordReader;
import io.github.tilewright.core.record.Replay;
import io.github.tilewright.examples.cli.draw.Prose;
import io.github.tilewright.examples.cli.terminal.Terminal;
import io.github.tilewright.examples.options.Failure;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What refereeing one record found: a replay, or why there is none. */
record Verdict(Optional<GameRecord<GameState>> record, Optional<Fault> fault) {
  private static final JsonFactory JSON = new JsonFactory();

  /** Why reading stopped. Only a refused move has reasons. */
  record Fault(int line, List<String> reasons, String message) {}

  /** Referees a file, or standard input for {@code -}. */
  static Verdict of(Path file, RecordReader reader, Terminal terminal) {
    try {
      return of(file.toString().equals("-") ? reader.read(terminal.input()) : reader.read(file));
    } catch (NotationException e) {
      boolean otherWords = e.reason().contains("played with the lexicon");
      return unreadable(e.line(), e.reason() + (otherWords ? "; give its list with --words" : ""));
    } catch (IOException e) {
      return unreadable(1, Failure.describe(e));
    } catch (Failure e) {
      return unreadable(1, "its word list cannot be read: " + e.reason());
    }
  }

  private static Verdict of(Replay replay) {
    List<Violation> violations = replay.violations();
    List<String> codes = Lists.transform(violations, Violation::code);
    return new Verdict(
        Optional.of(replay.record()),
        replay.refusedLine().stream()
            .mapToObj(line -> new Fault(line, codes, Violation.explain(violations)))
            .findAny());
  }

  private static Verdict unreadable(int line, String message) {
    return new Verdict(Optional.empty(), Optional.of(new Fault(line, List.of(), message)));
  }

  String status() {
    if (record.isEmpty()) {
      return "unreadable";
    }
    return fault.isPresent() ? "refused" : record.get().state().isOver() ? "over" : "playing";
  }

  /** The whole record, for a command that can do nothing with part of one. */
  GameRecord<GameState> orElseFail(Path file) {
    if (fault.isPresent()) {
      throw Failure.of(file + ": " + summary());
    }
    return record.orElseThrow();
  }

  /** The status, and any fault, on one line. */
  String summary() {
    return status()
        + fault
            .map(found -> " at line " + found.line() + ": " + found.message())
            .orElseGet(() -> " after " + Prose.count(record.orElseThrow().size(), "move"));
  }

  /** The legal moves as records write them, if the game is in play and lists them. */
  Optional<List<String>> legalMoves() {
    return record
        .filter(read -> status().equals("playing"))
        .flatMap(read -> Adapters.of(read).legalMoves(read.state()));
  }

  String toJson(Path file, boolean withLegalMoves) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = JSON.createGenerator(text)) {
      json.setHighestNonEscapedChar('~').writeStartObject();
      json.writeStringField("status", status());
      if (record.isPresent()) {
        GameState state = record.get().state();
        write(json, "scores", Lists.transform(state.seats(), seat -> state.score(seat).total()));
        if (status().equals("over")) {
          write(json, "winners", Lists.transform(state.winners(), Seat::number));
        }
      }
      if (fault.isPresent()) {
        json.writeNumberField("line", fault.get().line());
        if (record.isPresent()) {
          write(json, "reasons", fault.get().reasons());
        }
        json.writeStringField("message", fault.get().message());
      }
      Optional<List<String>> legal = withLegalMoves ? legalMoves() : Optional.empty();
      if (legal.isPresent()) {
        write(json, "legal", legal.get());
      }
      json.writeStringField("file", file.toString());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static void write(JsonGenerator json, String key, List<?> values) throws IOException {
    json.writeArrayFieldStart(key);
    for (Object value : values) {
      json.writeObject(value);
    }
    json.writeEndArray();
  }
}
