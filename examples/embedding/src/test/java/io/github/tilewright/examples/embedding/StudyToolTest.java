package io.github.tilewright.examples.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class StudyToolTest {
  private final StudyTool tool =
      new StudyTool(
          TileSet.english(),
          WordList.of(Alphabet.english(), List.of("at", "cat", "rate", "stare", "top", "water")));

  @Test
  void ranksTheWordsOfARack() {
    assertThat(tool.ask("rack", "aertw"))
        .containsExactly(
            "WATER: 11 points; one-letter steals: 0", "RATE: 5 points; one-letter steals: 2");
  }

  @Test
  void listsStealsAndPatterns() {
    assertThat(tool.ask("steals", "rate")).containsExactly("RATE + S = STARE", "RATE + W = WATER");
    assertThat(tool.ask("pattern", "?at*")).containsExactly("CAT", "RATE", "WATER");
  }

  @Test
  void scoresAGridOrSaysWhatIsWrongWithIt() {
    assertThat(tool.ask("grid", "CAT/..O/..P")).containsExactly("10 points");
    assertThat(tool.ask("grid", "CAT/..X")).singleElement().asString().contains("TX");
  }

  @Test
  void namesWhatItCannotRead() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> tool.ask("steals", "wa7er"))
        .withMessageContaining("wa7er");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> tool.ask("help", ""))
        .withMessageContaining("rack LETTERS");
  }
}
