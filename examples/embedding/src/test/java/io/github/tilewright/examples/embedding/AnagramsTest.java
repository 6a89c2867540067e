package io.github.tilewright.examples.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.anagrams.AnagramsView;
import io.github.tilewright.core.Seat;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AnagramsTest {
  @Test
  void aGameEndsWithEachWordWorthItsLengthSquared() {
    List<String> commentary = new ArrayList<>();

    AnagramsView end = Anagrams.play(1, commentary::add);

    assertThat(end.bagSize()).isZero();
    assertThat(commentary).anyMatch(line -> line.matches("Ada stole \\w+ from Bob to make \\w+"));
    for (Seat seat : end.seats()) {
      assertThat(end.score(seat).total())
          .isPositive()
          .isEqualTo(end.wordsOf(seat).stream().mapToInt(w -> w.length() * w.length()).sum());
    }
  }
}
