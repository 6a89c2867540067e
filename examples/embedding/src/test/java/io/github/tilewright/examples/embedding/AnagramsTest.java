package io.github.tilewright.examples.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.Violation;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.scoring.TileSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnagramsTest {
  @Test
  void aStolenWordTakesItsScoreWithIt() {
    Anagrams game = withPool("STONEHX");
    assertThat(game.say("ada", "stone")).isEmpty();
    assertThat(game.score("ada")).isEqualTo(25);

    assertThat(game.say("bob", "honest")).isEmpty();

    assertThat(game.score("ada")).isZero();
    assertThat(game.score("bob")).isEqualTo(36);
    assertThat(game.pool()).hasToString("X");
  }

  @Test
  void aRivalsWordIsTakenBeforeOnesOwn() {
    Anagrams game = withPool("RATERATEW");
    game.say("ada", "rate");
    game.say("bob", "tear");

    game.say("ada", "water");

    assertThat(game.score("ada")).isEqualTo(16 + 25);
    assertThat(game.score("bob")).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "hose, letters-missing",
    "notes, letters-missing",
    "stoneh, not-a-word",
    "ah, too-short",
    "h0nest, not-letters"
  })
  void aRefusalChangesNothing(String word, String code) {
    Anagrams game = withPool("STONEHA");
    game.say("ada", "stone");

    assertThat(game.say("bob", word)).extracting(Violation::code).containsExactly(code);
    assertThat(game.score("ada")).isEqualTo(25);
    assertThat(game.pool().size()).isEqualTo(2);
  }

  private static Anagrams withPool(String letters) {
    TileSet tiles = TileSet.english();
    Anagrams game =
        new Anagrams(tiles, Lexicon.load("english-1"), tiles.alphabet().sequence(letters));
    letters.chars().forEach(letter -> assertThat(game.flip()).isTrue());
    assertThat(game.flip()).isFalse();
    return game;
  }
}
