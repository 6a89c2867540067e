package io.github.tilewright.core.internal;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.Violation;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.TileSet;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the rules of either game are made of.
 *
 * @param scorerName null while the game's own scorer is in force
 * @param <P> what the game shows its validators
 */
public record Setup<P>(
    String game,
    TileSet tiles,
    Lexicon lexicon,
    @Nullable String scorerName,
    Scorer scorer,
    ImmutableMap<String, Validator<P>> validators,
    ImmutableMap<HouseRule, String> houseRules) {

  /** Never changes: corrections to the list will come under another name. */
  public static final String STANDARD_LEXICON = "english-1";

  public String value(HouseRule rule) {
    return requireNonNull(houseRules.get(rule));
  }

  public int number(HouseRule rule) {
    return Integer.parseInt(value(rule));
  }

  public boolean isStandard(HouseRule rule) {
    return value(rule).equals(rule.standard());
  }

  public Map<String, String> houseRulesByName() {
    ImmutableMap.Builder<String, String> byName = ImmutableMap.builder();
    houseRules.forEach((rule, value) -> byName.put(rule.name(), value));
    return byName.buildOrThrow();
  }

  public boolean isWord(Word word) {
    return lexicon instanceof WordList list
        ? list.contains(word)
        : lexicon.contains(word.toString());
  }

  /** What the added validators have against a move. */
  public List<Violation> validate(Supplier<P> proposal) {
    if (validators.isEmpty()) {
      return ImmutableList.of();
    }
    P made = proposal.get();
    ImmutableList.Builder<Violation> violations = ImmutableList.builder();
    validators.values().forEach(validator -> violations.addAll(validator.check(made)));
    return violations.build();
  }

  /** The parts that tell one setup from another. */
  private List<?> identity() {
    String words = lexicon.fingerprint().orElse(lexicon.name());
    return Arrays.asList(game, tiles, words, scorerName, validators.keySet().asList(), houseRules);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (other instanceof Setup<?> that && identity().equals(that.identity()));
  }

  @Override
  public int hashCode() {
    return Objects.hash(game, tiles, houseRules);
  }

  @Override
  public String toString() {
    return game
        + " with "
        + tiles
        + " tiles and "
        + Text.printable(lexicon.name())
        + " "
        + houseRulesByName();
  }
}
