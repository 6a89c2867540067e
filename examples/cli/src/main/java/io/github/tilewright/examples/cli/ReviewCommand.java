package io.github.tilewright.examples.cli;

import static java.util.stream.Collectors.joining;

import io.github.tilewright.bots.Advisor;
import io.github.tilewright.bots.Grade;
import io.github.tilewright.bots.Review;
import io.github.tilewright.bots.ReviewedMove;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.Wording;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.cli.draw.Json;
import io.github.tilewright.examples.cli.draw.Prose;
import io.github.tilewright.examples.cli.draw.ScoreGraph;
import io.github.tilewright.examples.cli.options.SearchOptions;
import io.github.tilewright.examples.cli.terminal.Terminal;
import io.github.tilewright.examples.options.Failure;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Judge every move of a record, and say where the game was won or lost.",
    footer =
        "%nEach move gets an eighth of --time or --steps. Give --steps for a repeatable review.")
final class ReviewCommand implements Task {
  @Parameters(paramLabel = "RECORD", description = "A record's file, or - for standard input.")
  Path file = Path.of("-");

  @Option(names = "--json", order = 1, description = "Print one JSON object for each move.")
  boolean json;

  @Option(
      names = "--svg",
      paramLabel = "FILE",
      order = 2,
      description = "Draw the graph of the scores.")
  @Nullable Path svg;

  @Mixin SearchOptions search = new SearchOptions(SearchOptions.STANDARD);
  @Mixin final RecordOptions records;

  private final Terminal terminal;

  ReviewCommand(Terminal terminal) {
    this.terminal = terminal;
    records = new RecordOptions(terminal);
  }

  @Override
  public int run() {
    GameRecord<GameState> record = records.read(file);
    Rules rules = record.state().rules();
    Advisor advisor = search.thinking(rules, terminal).advisor(rules);
    Wording wording = Wording.of(Locale.ENGLISH).withNames(record::nameOf);
    Function<ReviewedMove, String> line =
        json ? move -> Json.of(move.toData()) : lines(record, wording);
    Review review = Failure.checked(() -> advisor.review(record, move -> show(line.apply(move))));
    if (!json) {
      terminal.println("");
      review
          .summary()
          .forEach(sentence -> terminal.println(Terminal.printable(wording.describe(sentence))));
      terminal.print(Adapters.of(record).aboutTheEnd(review, rules, wording, terminal.style()));
    }
    if (svg != null) {
      Pictures.save(ScoreGraph.svg(record, review, wording), svg, file);
    }
    return 0;
  }

  /** Each line is shown as soon as it is known, since a long game takes seconds. */
  private void show(String line) {
    terminal.println(line);
    terminal.flush();
  }

  /** A move's number, its player, its text, the scores after it, and any verdict. */
  private Function<ReviewedMove, String> lines(GameRecord<?> record, Wording wording) {
    int names = Prose.widest(record.state().seats().stream().map(record::nameOf));
    return move -> {
      String line =
          String.join(
              "  ",
              Prose.padStart(move.index() + 1, 4),
              Prose.padEnd(move.move() instanceof Ruling ? "" : record.nameOf(move.seat()), names),
              move.scores().stream().map(score -> Prose.padStart(score, 4)).collect(joining()),
              Prose.padEnd(move.text(), 22),
              move.grade().isPresent() ? move.describe(wording) : "");
      String shown = Terminal.printable(line.stripTrailing());
      return move.grade().equals(Optional.of(Grade.BLUNDER))
          ? terminal.style().wrong(shown)
          : shown;
    };
  }
}
