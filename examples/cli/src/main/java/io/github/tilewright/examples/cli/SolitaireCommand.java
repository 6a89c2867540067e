package io.github.tilewright.examples.cli;

import com.google.common.collect.Lists;
import io.github.tilewright.bots.ScoredLayout;
import io.github.tilewright.bots.Solver;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.examples.cli.options.RuleOptions;
import io.github.tilewright.examples.cli.options.SearchOptions;
import io.github.tilewright.examples.cli.options.SeedOption;
import io.github.tilewright.examples.cli.options.Thinking;
import io.github.tilewright.examples.cli.terminal.Terminal;
import io.github.tilewright.examples.options.LanguageOptions;
import io.github.tilewright.scoring.Tile;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Lay all the tiles for the highest score, and print the record.")
final class SolitaireCommand implements Task {
  @Parameters(paramLabel = "TILES", description = "A hand, in place of the whole set.")
  List<String> tiles = new ArrayList<>();

  @Mixin RuleOptions houseRules = new RuleOptions();
  @Mixin SeedOption seed = new SeedOption();
  @Mixin SearchOptions search = new SearchOptions("30s");
  @Mixin LanguageOptions language = new LanguageOptions();

  private final Terminal terminal;
  private Duration nextNote = Duration.ZERO;

  SolitaireCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public String moreHelp() {
    return RuleOptions.describe(List.of(TakeTwo.GAME));
  }

  @Override
  public int run() {
    TakeTwo rules = (TakeTwo) language.build(houseRules.applyTo(TakeTwo.builder()), terminal);
    Thinking thinking = search.thinking(seed.value(), rules, terminal);
    List<String> box = Lists.transform(rules.tiles().tiles(), Tile::toString);
    Puzzle puzzle = Puzzle.of(rules, tiles.isEmpty() ? box : tiles);
    Solver solver = Solver.of(rules, thinking.options());
    Instant start = terminal.now();
    ScoredLayout best = solver.optimise(puzzle.hand(), found -> progress(found, start));
    terminal.print(puzzle.finishedWith(landscape(best.grid())).toText());
    terminal.flush();
    String verdict = best.isProvedBest() ? "No layout scores more." : "A better layout may exist.";
    terminal.note(describe(best, Duration.between(start, terminal.now())) + ". " + verdict);
    return 0;
  }

  /** The same words and score, turned if need be to be wide like a screen. */
  private static Crossword landscape(Crossword grid) {
    Set<Cell> cells = grid.tiles().keySet();
    long rows = cells.stream().map(Cell::row).distinct().count();
    return rows > cells.stream().map(Cell::column).distinct().count() ? grid.transpose() : grid;
  }

  private void progress(ScoredLayout found, Instant start) {
    Duration spent = Duration.between(start, terminal.now());
    if (spent.compareTo(nextNote) >= 0) {
      nextNote = spent.plusSeconds(1);
      terminal.note(describe(found, spent));
    }
  }

  private static String describe(ScoredLayout layout, Duration spent) {
    return String.format(
        Locale.ROOT,
        "%.1f s: %d of %d tiles score %d%s",
        spent.toMillis() / 1000.0,
        layout.grid().size(),
        layout.grid().size() + layout.unplaced().size(),
        layout.score().total(),
        layout.ceiling().isPresent() ? " (ceiling " + layout.ceiling().getAsInt() + ")" : "");
  }
}
