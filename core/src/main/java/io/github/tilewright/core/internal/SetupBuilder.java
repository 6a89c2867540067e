package io.github.tilewright.core.internal;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import io.github.tilewright.core.Validator;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.TileSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The workings of both games' builders. */
public final class SetupBuilder<P> {
  private final String game;
  private final Map<HouseRule, String> houseRules = new LinkedHashMap<>();
  private final Map<String, Validator<P>> validators = new LinkedHashMap<>();
  private TileSet tiles = TileSet.english();
  private @Nullable Lexicon lexicon;
  private @Nullable String scorerName;
  private Scorer scorer;

  public SetupBuilder(String game, Scorer scorer, List<HouseRule> rules) {
    this.game = game;
    this.scorer = scorer;
    rules.forEach(rule -> houseRules.put(rule, rule.standard()));
  }

  public SetupBuilder(Setup<P> setup) {
    game = setup.game();
    tiles = setup.tiles();
    lexicon = setup.lexicon();
    scorerName = setup.scorerName();
    scorer = setup.scorer();
    validators.putAll(setup.validators());
    houseRules.putAll(setup.houseRules());
  }

  /** Plug-in names are read in any case, like the rest of a record. */
  public static String plugInName(String name) {
    return Ascii.toLowerCase(Text.checkName("a plug-in", name));
  }

  public void tiles(TileSet tiles) {
    this.tiles = requireNonNull(tiles);
  }

  public void lexicon(Lexicon lexicon) {
    this.lexicon = requireNonNull(lexicon);
  }

  public void scorer(String name, Scorer scorer) {
    this.scorerName = plugInName(name);
    this.scorer = requireNonNull(scorer);
  }

  public void validator(String name, Validator<P> validator) {
    Validator<P> earlier = validators.putIfAbsent(plugInName(name), requireNonNull(validator));
    checkArgument(earlier == null, "there is already a validator named %s", name);
  }

  public void houseRule(String name, String value) {
    for (HouseRule rule : houseRules.keySet()) {
      if (Ascii.equalsIgnoreCase(rule.name(), name)) {
        houseRules.put(rule, rule.normalise(value));
        return;
      }
    }
    List<String> known =
        houseRules.keySet().stream().map(HouseRule::name).collect(toImmutableList());
    throw new IllegalArgumentException(
        game + " has no rule " + Text.quote(name) + "; its rules are " + Text.inWords(known));
  }

  String value(HouseRule rule) {
    return requireNonNull(houseRules.get(rule));
  }

  public Setup<P> build() {
    Lexicon words = lexicon != null ? lexicon : Lexicon.load(Setup.STANDARD_LEXICON);
    if (words instanceof WordList list && !list.alphabet().equals(tiles.alphabet())) {
      throw new IllegalArgumentException(
          "the list "
              + Text.printable(list.name())
              + " is not in the alphabet of the "
              + tiles
              + " tiles: give a list that was read with that set's alphabet");
    }
    return new Setup<>(
        game,
        tiles,
        words,
        scorerName,
        scorer,
        ImmutableMap.copyOf(validators),
        ImmutableMap.copyOf(houseRules));
  }
}
