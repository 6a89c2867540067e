package io.github.tilewright.bots.internal.inkwell;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import io.github.tilewright.bots.internal.Budget;
import io.github.tilewright.bots.internal.KnownWords;
import io.github.tilewright.bots.internal.Selection;
import io.github.tilewright.bots.internal.Settings;
import io.github.tilewright.core.HouseRule;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

class PositionProperties {
  @Property(tries = 60, seed = "1")
  void theFastPositionEqualsTheRefereeUnderAnyHouseRules(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 8) int players) {
    Random random = new Random(seed);
    Inkwell rules = Games.houseRules(random);
    InkwellState start = Games.shortDeal(rules, players, 40, seed);
    boolean resignation = players > 2 && random.nextBoolean();
    if (resignation) {
      start = start.play(Move.resign(Seat.of(1 + random.nextInt(players))));
    }
    Statistics.label("resignation")
        .collect(resignation)
        .coverage(c -> c.check(true).count(n -> n > 5));
    Statistics.label("validators")
        .collect(rules.validatorNames().size())
        .coverage(c -> c.check(2).count(n -> n > 5));
    for (HouseRule rule : Inkwell.GAME.houseRules()) {
      Statistics.label(rule.name())
          .collect(rules.value(rule).equals(rule.defaultValue()))
          .coverage(c -> c.check(false).count(n -> n > 5));
    }

    List<Letter> bag = new ArrayList<>(start.view().unseen().toList());
    Collections.shuffle(bag, new Random(seed)); // The guess that the position will make.
    InkwellState game = start.view().guess(Shuffle.exactly(Lists.transform(bag, Tile::of)));
    Settings settings =
        new Settings(new KnownWords(rules, Selection.full(rules)), Budget.ofSteps(0), 0);
    Position position =
        Position.of(game.view(), WordCache.forBot(game.view(), settings), new Random(seed));
    while (!game.view().isOver()) {
      assertSame(position, game.view());
      List<Play> plays = Plays.of(position, position.turn()).all();
      Play play = Strategy.any(plays, random);
      game = game.play(play.toMove());
      position = position.after(play);
    }
    assertThat(position.isOver()).isTrue();
  }

  private static void assertSame(Position position, InkwellView view) {
    assertThat(position.isOver()).isFalse();
    assertThat(position.turn()).isEqualTo(Position.indexOf(view.turn()));
    assertThat(position.lead(position.turn())).isEqualTo(Games.lead(view, view.turn()));
    List<InkwellMove> expected = new ArrayList<>(view.legalMoves());
    if (view.bagSize() > 0 && expected.size() > 1) {
      expected.removeIf(InkwellMove.Pass.class::isInstance);
    }
    assertThat(Plays.of(position, position.turn()).all().stream().map(Play::toMove).toList())
        .isEqualTo(expected);
  }
}
