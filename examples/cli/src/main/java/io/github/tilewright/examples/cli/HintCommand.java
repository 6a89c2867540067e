package io.github.tilewright.examples.cli;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.cli.options.SearchOptions;
import io.github.tilewright.examples.cli.options.Thinking;
import io.github.tilewright.examples.cli.play.Advice;
import io.github.tilewright.examples.cli.terminal.Terminal;
import io.github.tilewright.examples.options.Failure;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Suggest moves for the last position of a record.")
final class HintCommand implements Task {
  @Parameters(paramLabel = "RECORD", description = "A record's file, or - for standard input.")
  Path file = Path.of("-");

  @Option(
      names = "--count",
      paramLabel = "N",
      order = 1,
      description = "How many moves to list (default: ${DEFAULT-VALUE}).")
  int count = 5;

  @Option(
      names = "--risk",
      paramLabel = "WORD",
      order = 2,
      description = "Inkwell: say who could steal this word, in place of those on the page.")
  List<String> risks = new ArrayList<>();

  @Option(
      names = "--seat",
      paramLabel = "N",
      order = 3,
      description = "Whom to advise (default: the first with something to do).")
  @Nullable Integer seat;

  @Mixin SearchOptions search = new SearchOptions("2s");
  @Mixin final RecordOptions records;

  private final Terminal terminal;

  HintCommand(Terminal terminal) {
    this.terminal = terminal;
    records = new RecordOptions(terminal);
  }

  @Override
  public int run() {
    Failure.require(count >= 1, "--count is 1 or more");
    GameRecord<GameState> record = records.read(file);
    View view = record.state().view();
    Thinking thinking = search.thinking(view.rules(), terminal);
    if (view.isOver()) {
      terminal.println("The game is over.");
      return 0;
    }
    Seat advised = seat == null ? view.waitingOn().get(0) : Seat.of(seat);
    Failure.require(view.seats().contains(advised), "this game has no seat " + seat);
    Advice advice = Adapters.of(record).advice(record, thinking, terminal.style());
    terminal.println(advice.report(advised, count, risks));
    return 0;
  }
}
