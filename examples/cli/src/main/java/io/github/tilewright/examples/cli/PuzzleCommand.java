package io.github.tilewright.examples.cli;

import com.google.common.base.Joiner;
import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.bots.Solver;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.core.taketwo.TakeTwoState;
import io.github.tilewright.examples.cli.options.RuleOptions;
import io.github.tilewright.examples.cli.options.SearchOptions;
import io.github.tilewright.examples.cli.terminal.Terminal;
import io.github.tilewright.examples.options.Failure;
import io.github.tilewright.examples.options.LanguageOptions;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import picocli.CommandLine.Mixin;

/** A command that lays one hand of Take Two, with nothing in the bag, and prints the record. */
abstract class PuzzleCommand implements Task {
  private static final Seat PLAYER = Seat.of(1);

  @Mixin RuleOptions houseRules = new RuleOptions();
  @Mixin final SearchOptions search;
  @Mixin LanguageOptions language = new LanguageOptions();

  final Terminal terminal;

  PuzzleCommand(Terminal terminal, String usualTime) {
    this.terminal = terminal;
    search = new SearchOptions(usualTime);
  }

  /** The hand, as typed. The set must have those tiles, or no record could. */
  abstract List<?> tiles(TakeTwo rules);

  /** Finds the grid to lay. */
  abstract Crossword search(Solver solver, List<Tile> hand, TakeTwo rules);

  @Override
  public final String moreHelp() {
    return RuleOptions.describe(List.of(TakeTwo.GAME));
  }

  @Override
  public final int run() {
    TakeTwo rules = (TakeTwo) language.build(houseRules.applyTo(TakeTwo.builder()), terminal);
    BotOptions options = search.thinking(rules, terminal).options();
    String row = Joiner.on(' ').join(tiles(rules));
    TakeTwoState start = Failure.checked(() -> rules.position(1).hand(PLAYER, row).build());
    List<Tile> hand = start.view().hand(PLAYER);
    Failure.require(!hand.isEmpty(), "there are no tiles to lay");
    terminal.print(finished(start, search(Solver.of(rules, options), hand, rules)).toText());
    return 0;
  }

  private static GameRecord<TakeTwoState> finished(TakeTwoState start, Crossword grid) {
    GameRecord<TakeTwoState> laid = GameRecord.of(start).play(TakeTwoMove.lay(PLAYER, grid));
    Outcome<GameRecord<TakeTwoState>> called = laid.attempt(TakeTwoMove.call(PLAYER));
    return called.isAccepted() ? called.state() : laid.play(TakeTwoMove.stuck(PLAYER));
  }
}
