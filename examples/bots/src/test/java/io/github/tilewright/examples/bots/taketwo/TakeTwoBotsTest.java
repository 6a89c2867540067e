package io.github.tilewright.examples.bots.taketwo;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoState;
import io.github.tilewright.examples.bots.Bot;
import io.github.tilewright.examples.bots.Budget;
import io.github.tilewright.examples.bots.Vocabulary;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TakeTwoBotsTest {
  @Test
  void aGameEnds() {
    TakeTwo rules = TakeTwo.standard();
    Vocabulary words = Vocabulary.of(rules);
    List<Bot> bots =
        TakeTwoBots.names().stream()
            .map(name -> TakeTwoBots.named(name, words, Budget.steps(2000), 1))
            .toList();
    TakeTwoState game = rules.deal(4, Shuffle.seeded(1));
    for (int turn = 0; turn < 1000; turn++) {
      Optional<Move> move = bots.get(turn % 4).choose(game.view(), Seat.of(1 + turn % 4));
      game = move.isPresent() ? game.play(move.get()) : game;
    }
    assertThat(game.view().isOver()).isTrue();
    for (Seat seat : game.view().seats()) {
      assertThat(game.view().score(seat).total()).isPositive();
    }
  }
}
