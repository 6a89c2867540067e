package io.github.tilewright.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.kit.Bluff;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.taketwo.TakeTwo;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The registry of games, and what each says of its house rules. */
class GamesTest {
  /** Takes the name of a built-in game. */
  public static final class Impostor implements Game {
    @Override
    public String name() {
      return "inkwell";
    }

    @Override
    public String title() {
      return "Impostor";
    }

    @Override
    public List<HouseRule> houseRules() {
      return List.of();
    }

    @Override
    public Rules.Builder builder() {
      return TakeTwo.builder();
    }
  }

  @Test
  void builtInGamesNeedNoServicesFile() {
    assertThat(Game.all()).map(Game::title).containsExactly("Inkwell", "Take Two");
    assertThat(Rules.builder("Take-Two").build())
        .isInstanceOf(TakeTwo.class)
        .isEqualTo(TakeTwo.standard());
    assertThat(Inkwell.standard().definition()).isSameAs(Inkwell.GAME);
  }

  @Test
  void installedGamesAreFoundButShadowNoneAndABrokenOneIsSkipped(@TempDir Path jar)
      throws IOException {
    Path services = Files.createDirectories(jar.resolve("META-INF/services"));
    Files.write(
        services.resolve(Game.class.getName()),
        List.of("no.such.Game", Impostor.class.getName(), Bluff.class.getName()));
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {jar.toUri().toURL()}, getClass().getClassLoader())) {
      thread.setContextClassLoader(loader);
      GameState game = new Bluff().builder().build().deal(2, Shuffle.seeded(1));

      assertThat(Game.all()).map(Game::title).containsExactly("Inkwell", "Take Two", "Bluff");
      assertThat(Game.named("inkwell")).isSameAs(Inkwell.GAME);
      assertThat(Game.named("BLUFF")).isEqualTo(new Bluff()).hasSameHashCodeAs(new Bluff());
      assertThat(GameRecord.parse(game.snapshot()).state()).isEqualTo(game);
      assertThatIllegalArgumentException()
          .isThrownBy(() -> Rules.builder("chess"))
          .withMessage("expected inkwell, take-two or bluff, not \"chess\"");
    } finally {
      thread.setContextClassLoader(before);
    }
  }

  @Test
  void houseRulesDescribeThemselves() {
    List<HouseRule> rules = TakeTwo.GAME.houseRules();

    assertThat(rules)
        .map(rule -> rule + " " + rule.defaultValue() + ": " + rule.describeValues())
        .containsExactly(
            "deal 5: 2 or more",
            "draw 2: 1 to 10",
            "min-word 2: 2 to 5",
            "check-words at-end: at-end or on-call",
            "keep choose: choose or best",
            "dump no: no or 2 to 5",
            "win score: score or first-out");
    assertThat(rules.get(5).toData())
        .containsEntry("choices", rules.get(5).choices())
        .containsEntry("description", rules.get(5).description())
        .containsEntry("min", 2)
        .containsEntry("max", 5);
    assertThat(rules.get(5).choices()).containsExactly("no");
    assertThat(rules.get(6).toData()).doesNotContainKeys("min", "max");
    assertThat(rules).allMatch(rule -> rule.description().matches("[A-Z].*\\."));
  }

  @Test
  void aHouseRuleIsAValueAndMustMakeSense() {
    HouseRule one = HouseRule.number("a", 1, 1, 1, "A.");

    assertThat(one)
        .isEqualTo(HouseRule.number("a", 1, 1, 1, "A."))
        .isNotEqualTo(HouseRule.number("a", 1, 1, 2, "A."));
    assertThat(one.describeValues()).isEqualTo("1 to 1");
    assertThatIllegalArgumentException().isThrownBy(() -> HouseRule.number("a", 0, 1, 2, "A."));
    assertThatIllegalArgumentException().isThrownBy(() -> HouseRule.number("A", 1, 1, 2, "A."));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> HouseRule.optionalNumber("a", "a b", 1, 2, "A."));
  }

  @Test
  void aHouseRuleMayHaveASingleNumberButNeedsSomeValue() {
    HouseRule jokers = HouseRule.optionalNumber("jokers", "none", 1, 1, "How many jokers.");

    assertThat(jokers.min()).hasValue(1);
    assertThat(jokers.name()).isEqualTo("jokers");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> HouseRule.choice("pass", List.of(), "When to pass."))
        .withMessage("the rule pass needs a choice");
  }
}
