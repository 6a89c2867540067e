package io.github.tilewright.examples.cli;

import com.google.common.collect.Lists;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.record.RecordReader;
import io.github.tilewright.core.record.Replay;
import io.github.tilewright.examples.cli.draw.Prose;
import io.github.tilewright.examples.options.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What refereeing one record found: a replay, or why there is none. */
record Verdict(Optional<GameRecord<GameState>> record, Optional<Fault> fault) {
  /** Why reading stopped. Only a refused move has reasons. */
  record Fault(int line, List<String> reasons, String message) {}

  /** Referees a file, or standard input for {@code -}. */
  static Verdict of(Path file, RecordReader reader, InputStream input) {
    try {
      return of(file.toString().equals("-") ? reader.read(input) : reader.read(file));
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

  Map<String, Object> toData(Path file, boolean withLegalMoves) {
    Map<String, Object> data = new LinkedHashMap<>();
    data.put("status", status());
    if (record.isPresent()) {
      GameState state = record.get().state();
      data.put("scores", Lists.transform(state.seats(), seat -> state.score(seat).total()));
      if (status().equals("over")) {
        data.put("winners", Lists.transform(state.winners(), Seat::number));
        data.put("ending", state.view().howItEnded().orElseThrow());
      }
    }
    if (fault.isPresent()) {
      data.put("line", fault.get().line());
      record.ifPresent(refused -> data.put("reasons", fault.get().reasons()));
      data.put("message", fault.get().message());
    }
    if (withLegalMoves) {
      legalMoves().ifPresent(moves -> data.put("legal", moves));
    }
    data.put("file", file.toString());
    return data;
  }
}
