package io.github.tilewright.bots.internal.inkwell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.tilewright.bots.Bot;
import io.github.tilewright.bots.Bots;
import io.github.tilewright.bots.Level;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.WordList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

class BotProperties {
  @Property(tries = 32, seed = "3")
  void everyBotFinishesAnyGameLegally(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 8) int players) {
    Random random = new Random(seed);
    Inkwell rules = Games.houseRules(random);
    boolean searchable = !rules.freePass() || random.nextBoolean();
    if (!searchable) {
      rules = rules.toBuilder().lexicon(word -> Games.SMALL.contains(word)).build();
    }
    Statistics.collect(searchable);
    Statistics.coverage(coverage -> coverage.check(false).count(n -> n >= 2));
    List<Bot> shuffled = new ArrayList<>();
    for (Level level : Level.values()) {
      shuffled.add(Games.bot(rules, level, Games.ALL_OF_SMALL));
    }
    Collections.shuffle(shuffled, random);
    Bot[] bots = shuffled.toArray(Bot[]::new);
    InkwellView end = Games.playOut(Games.shortDeal(rules, players, 30, seed), bots).view();

    // Nobody passed the game away: it ended for want of moves, or of letters in the bag.
    for (Seat seat : end.seats()) {
      boolean couldTake =
          end.rack(seat).size() < rules.rackSize() && rules.validatorNames().isEmpty();
      assertThat(couldTake && end.bagSize() > 0).isFalse();
    }
  }

  /** Seat 1 looks ahead to its own next turn, on which nobody could play. */
  @Example
  void aBotWithABonusPlaysTheLastWordOfAGame() {
    Seat first = Seat.of(1);
    Inkwell rules =
        Inkwell.builder()
            .lexicon(WordList.of(Alphabet.english(), List.of("act", "cat")))
            .bonus("most-words", Games.MOST_WORDS)
            .build();
    InkwellView view = rules.position(2).rack(first, "CAT").build().view();

    for (Level level : List.of(Level.GREEDY, Level.LOOKAHEAD, Level.EXPERT)) {
      assertThat(Bots.of(rules, level).choose(view, first))
          .containsInstanceOf(InkwellMove.Write.class);
    }
  }

  @Property(tries = 60, seed = "4")
  void greedyAndLookaheadKeepToTheirDefinitions(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 4) int players) {
    Random random = new Random(seed);
    // Leftovers cost the same whatever they are, so the letter drawn next does not matter.
    Inkwell rules =
        Inkwell.builder()
            .lexicon(Games.SMALL)
            .ownFlourish(random.nextBoolean())
            .validator("no-bare-s", random.nextBoolean() ? Games.NO_BARE_S : move -> List.of())
            .build();
    if (random.nextInt(3) == 0) {
      rules = rules.toBuilder().bonus("most-words", Games.MOST_WORDS).build();
    }
    InkwellState game = Games.shortDeal(rules, players, 40, seed);
    for (int turns = random.nextInt(45); turns > 0; turns--) {
      InkwellState next = Games.playAtRandom(game, random);
      game = next.view().isOver() ? game : next;
    }
    Statistics.label("bonuses")
        .collect(rules.bonusNames().size())
        .coverage(seen -> seen.check(1).count(n -> n >= 10));
    Move greedy = checkGreedy(game);
    Move lookahead = checkLookahead(game);
    Statistics.collect(gain(game, lookahead) < gain(game, greedy));
    Statistics.coverage(coverage -> coverage.check(true).count(n -> n >= 5));
  }

  private static Move checkGreedy(InkwellState game) {
    Move move = Games.choice(Level.GREEDY, game);
    assertThat(gain(game, move)).isEqualTo(bestGain(game, game.turn()));
    return move;
  }

  private static Move checkLookahead(InkwellState game) {
    Move move = Games.choice(Level.LOOKAHEAD, game);
    double best = game.legalMoves().stream().mapToDouble(m -> value(game, m)).max().orElseThrow();
    assertThat(value(game, move)).isCloseTo(best, within(1e-9));
    return move;
  }

  private static double value(InkwellState game, Move move) {
    InkwellState next = game.play(move);
    int reply = next.turn().equals(move.seat()) ? 0 : bestGain(next, next.turn());
    return gain(game, move) - reply + 0.6 * bestGain(next, move.seat());
  }

  private static int bestGain(InkwellState game, Seat seat) {
    if (game.view().isOver()) {
      return 0;
    }
    InkwellState onTurn = WhatIf.onTurn(seat, game.view()).guess(Shuffle.seeded(0));
    return onTurn.legalMoves().stream().mapToInt(move -> gain(onTurn, move)).max().orElse(0);
  }

  private static int gain(InkwellState game, Move move) {
    return Games.lead(game.play(move).view(), move.seat()) - Games.lead(game.view(), move.seat());
  }
}
