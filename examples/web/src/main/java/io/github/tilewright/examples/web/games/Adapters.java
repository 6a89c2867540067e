package io.github.tilewright.examples.web.games;

import io.github.tilewright.core.Game;
import io.github.tilewright.core.Rules;
import io.github.tilewright.examples.web.games.anagrams.AnagramsAdapter;
import io.github.tilewright.examples.web.games.inkwell.InkwellAdapter;
import io.github.tilewright.examples.web.games.taketwo.TakeTwoAdapter;
import io.github.tilewright.examples.web.scene.GameAdapter;
import io.github.tilewright.examples.web.table.Language;
import io.github.tilewright.examples.web.table.Refusal;
import java.util.List;
import java.util.Map;

/** Finds each game's adapter. */
public final class Adapters {
  private static final GameAdapter PLAIN = new GameAdapter() {};
  private static final Map<String, GameAdapter> ADAPTERS =
      Map.of(
          "inkwell",
          new InkwellAdapter(),
          "take-two",
          new TakeTwoAdapter(),
          "anagrams",
          new AnagramsAdapter());

  /** Every game that is installed. Looking for them reads the class path, so it is done once. */
  private static final List<Game> GAMES = Game.all();

  private Adapters() {}

  public static List<Game> games() {
    return GAMES;
  }

  public static GameAdapter of(Rules rules) {
    return ADAPTERS.getOrDefault(rules.game(), PLAIN);
  }

  /** A game's rules as they are played here, unless the host changes them. */
  public static Rules.Builder usualRules(String game) {
    List<String> names = GAMES.stream().map(Game::name).toList();
    if (!names.contains(game)) {
      throw Refusal.notAmong("games", names);
    }
    Rules.Builder builder = GAMES.get(names.indexOf(game)).builder();
    ADAPTERS.getOrDefault(game, PLAIN).houseRules().forEach(builder::houseRule);
    return builder;
  }

  /** The rules that a host asks for, by the house rules that differ from the usual ones. */
  public static Rules rules(String game, Language language, Map<String, String> houseRules) {
    try {
      Rules.Builder builder = usualRules(game).tiles(language.tiles()).lexicon(language.lexicon());
      houseRules.forEach(builder::houseRule);
      return builder.build();
    } catch (IllegalArgumentException e) {
      throw Refusal.badRequest(String.valueOf(e.getMessage()));
    }
  }
}
