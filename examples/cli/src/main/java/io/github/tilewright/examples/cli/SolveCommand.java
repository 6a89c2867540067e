package io.github.tilewright.examples.cli;

import io.github.tilewright.bots.Solution;
import io.github.tilewright.bots.Solver;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.examples.cli.draw.Prose;
import io.github.tilewright.examples.cli.options.RuleOptions;
import io.github.tilewright.examples.cli.options.SearchOptions;
import io.github.tilewright.examples.cli.options.SeedOption;
import io.github.tilewright.examples.cli.options.Thinking;
import io.github.tilewright.examples.cli.taketwo.TakeTwoDrawing;
import io.github.tilewright.examples.cli.terminal.Style;
import io.github.tilewright.examples.cli.terminal.Terminal;
import io.github.tilewright.examples.options.Failure;
import io.github.tilewright.examples.options.LanguageOptions;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    description = "Fit some tiles into one crossword, and print the record.",
    footer = "%nExit status: 0 if solved, 1 if impossible or given up, 2 for a wrong call.")
final class SolveCommand implements Task {
  @Parameters(
      paramLabel = "TILES",
      arity = "1..*",
      description = "The hand, such as 'QUIETZ?'. A ? is a blank, and [CH] is one tile.")
  List<String> tiles = List.of();

  @Mixin RuleOptions houseRules = new RuleOptions();
  @Mixin SeedOption seed = new SeedOption();
  @Mixin SearchOptions search = new SearchOptions("10s");
  @Mixin LanguageOptions language = new LanguageOptions();

  private final Terminal terminal;

  SolveCommand(Terminal terminal) {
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
    Puzzle puzzle = Puzzle.of(rules, tiles);
    Solution solution = Solver.of(rules, thinking.options()).solve(puzzle.hand());
    if (!solution.grid().isEmpty()) {
      terminal.note(TakeTwoDrawing.grid(solution.grid(), rules, Style.PLAIN));
    }
    if (!solution.isSolved()) {
      throw Failure.of(
          (solution.status() == Solution.Status.IMPOSSIBLE
                  ? "impossible: no crossword of this vocabulary holds all these tiles"
                  : "gave up: there may be a crossword, so try more --time or --steps")
              + ". The best one found leaves "
              + Prose.list(solution.unplaced()));
    }
    terminal.print(puzzle.finishedWith(solution.grid()).toText());
    return 0;
  }
}
