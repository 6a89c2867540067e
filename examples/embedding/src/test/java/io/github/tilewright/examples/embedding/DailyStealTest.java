package io.github.tilewright.examples.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class DailyStealTest {
  private static final LocalDate DAY = LocalDate.of(2030, 1, 31);
  private static final DailySteal PUZZLE = new DailySteal(DAY);

  @Test
  void aDateHasOnePuzzleAndTheNextHasAnother() {
    assertThat(PUZZLE.question())
        .contains("Theirs: ")
        .isEqualTo(new DailySteal(DAY).question())
        .isNotEqualTo(new DailySteal(DAY.plusDays(1)).question());
  }

  @Test
  void aPassIsShownTheStealThatGradesBest() {
    Matcher better =
        Pattern.compile("\\w+: (steal .+) is better by \\d+").matcher(PUZZLE.grade("pass"));

    assertThat(better.matches()).isTrue();
    assertThat(PUZZLE.grade(better.group(1))).isEqualTo("best!");
  }

  @Test
  void anAnswerThatIsNoLegalMoveIsExplained() {
    assertThat(PUZZLE.grade("write QQQ")).contains("QQQ");
    assertThat(PUZZLE.grade("juggle")).contains("juggle");
  }
}
