package io.github.tilewright.examples.cli;

import io.github.tilewright.examples.cli.draw.Json;
import io.github.tilewright.examples.cli.terminal.Style;
import io.github.tilewright.examples.cli.terminal.Terminal;
import io.github.tilewright.examples.options.Failure;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Referee game records.",
    footer =
        "%nExit status: 0 if all are legal, 1 if any is refused or unreadable, 2 for a wrong call.")
final class ReplayCommand implements Task {
  @Parameters(
      paramLabel = "RECORD",
      arity = "1..*",
      description = "A record's file, or - for standard input.")
  List<Path> files = List.of();

  @Option(names = "--json", order = 1, description = "Print one JSON object for each record.")
  boolean json;

  @Option(names = "--legal", order = 2, description = "List the legal moves, in a game that can.")
  boolean legal;

  @Option(
      names = "--svg",
      paramLabel = "FILE",
      order = 3,
      description = "Draw the last position of one record.")
  @Nullable Path svg;

  @Mixin final RecordOptions records;

  private final Terminal terminal;

  ReplayCommand(Terminal terminal) {
    this.terminal = terminal;
    records = new RecordOptions(terminal);
  }

  @Override
  public int run() {
    Failure.require(svg == null || files.size() == 1, "--svg draws one record at a time");
    int status = 0;
    for (Path file : files) {
      Verdict verdict = records.referee(file);
      if (svg != null && verdict.record().isPresent()) {
        Pictures.save(Adapters.drawing(verdict.record().get()).svg(), svg, file);
      }
      terminal.println(json ? Json.of(verdict.toData(file, legal)) : describe(file, verdict));
      terminal.flush();
      status = verdict.fault().isPresent() ? Failure.FAILED : status;
    }
    return status;
  }

  private String describe(Path file, Verdict verdict) {
    Style style = terminal.style();
    String heading = Terminal.printable(file + ": " + verdict.summary());
    StringJoiner text = new StringJoiner("\n");
    text.add(verdict.fault().isPresent() ? style.wrong(heading) : style.bold(heading));
    verdict.record().ifPresent(record -> text.add("").add(Adapters.drawing(record).report(style)));
    if (legal) {
      verdict
          .legalMoves()
          .ifPresent(moves -> text.add("Legal moves:\n  " + String.join("\n  ", moves)));
    }
    return text.toString();
  }
}
