package io.github.tilewright.examples.cli;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import io.github.tilewright.bots.Level;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.cli.match.Match;
import io.github.tilewright.examples.cli.match.Standings;
import io.github.tilewright.examples.cli.options.GameOption;
import io.github.tilewright.examples.cli.options.RuleOptions;
import io.github.tilewright.examples.cli.options.SearchOptions;
import io.github.tilewright.examples.cli.options.Thinking;
import io.github.tilewright.examples.cli.terminal.Terminal;
import io.github.tilewright.examples.cli.terminal.WholeFile;
import io.github.tilewright.examples.options.Failure;
import io.github.tilewright.examples.options.LanguageOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Play bots against each other, and compare them.")
final class MatchCommand implements Task {
  private static final int MOST_GAMES = 1_000_000;

  @Mixin GameOption game = new GameOption();

  @Option(
      names = "--bots",
      paramLabel = "BOT",
      split = ",",
      required = true,
      order = 2,
      description = "Two to eight of beginner, greedy, lookahead and expert.")
  List<String> bots = new ArrayList<>();

  @Option(
      names = "--games",
      paramLabel = "N",
      order = 3,
      description =
          "How many games (default: ${DEFAULT-VALUE}). Each deal is played from every seat.")
  int games = 20;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      order = 4,
      description = "Write each record to this folder; with -, to standard output.")
  @Nullable Path out;

  @Option(names = "--overwrite", order = 5, description = "Replace records in that folder.")
  boolean overwrite;

  @Mixin RuleOptions houseRules = new RuleOptions();
  @Mixin SearchOptions search = new SearchOptions("20ms");
  @Mixin LanguageOptions language = new LanguageOptions();

  private final Terminal terminal;

  MatchCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public String moreHelp() {
    return RuleOptions.describe(game.candidates());
  }

  @Override
  public int run() {
    List<Level> levels = bots.stream().map(Thinking::level).toList();
    Failure.require(
        levels.size() >= 2 && levels.size() <= Seat.MAX_PLAYERS, "a match has 2 to 8 bots");
    Failure.require(games >= 1 && games <= MOST_GAMES, "--games is 1 to " + MOST_GAMES);
    Rules rules = language.build(houseRules.applyTo(game.orUsual().builder()), terminal);
    Thinking thinking = search.thinking(rules, terminal);
    boolean printing = Path.of("-").equals(out);
    Path folder = printing ? null : out;
    if (folder != null) {
      prepare(folder);
    }
    Match match = new Match(rules, levels, thinking, search.seed());
    Standings standings = new Standings(Lists.transform(levels, Level::toString));
    for (int number = 0; number < games; number++) {
      GameRecord<GameState> record = match.play(number);
      standings.add(record.state().view(), match.seats(number));
      if (folder != null) {
        write(fileOf(folder, number), record);
      } else if (printing) {
        terminal.println(record.toText());
        terminal.flush();
      }
      terminal.note("Game " + (number + 1) + " of " + games + ": " + scores(record));
    }
    Consumer<String> summary = printing ? terminal::note : terminal::println;
    summary.accept(standings.toText());
    return 0;
  }

  private static String scores(GameRecord<GameState> record) {
    return record.state().seats().stream()
        .map(seat -> record.nameOf(seat) + " " + record.state().score(seat).total())
        .collect(joining(", "));
  }

  private Path fileOf(Path folder, int number) {
    return folder.resolve(
        String.format(Locale.ROOT, "%s-%04d.game", game.orUsual().name(), number + 1));
  }

  private void prepare(Path folder) {
    for (int number = 0; number < games && !overwrite; number++) {
      Path file = fileOf(folder, number);
      Failure.require(
          !Files.exists(file), file + " exists: choose another --out, or add --overwrite");
    }
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw Failure.of(folder, e);
    }
  }

  private void write(Path file, GameRecord<GameState> record) {
    try {
      WholeFile.write(file, record.toText(), overwrite);
    } catch (IOException e) {
      throw Failure.of(file, e);
    }
  }
}
