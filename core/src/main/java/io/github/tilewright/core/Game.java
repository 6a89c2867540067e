package io.github.tilewright.core;

import com.google.common.collect.ImmutableMap;
import io.github.tilewright.core.internal.registry.Games;
import io.github.tilewright.dictionary.internal.SourcedData;
import java.util.List;
import java.util.Map;

/**
 * A game that can be found by its name: Inkwell, Take Two, or one that a jar installs as a {@link
 * java.util.ServiceLoader service}. To write one, extend {@code AbstractGame} in the package {@code
 * kit}.
 */
public interface Game {
  /**
   * The built-in or installed game with a name, in any case. No installed game can take the place
   * of a built-in one.
   *
   * @throws IllegalArgumentException if there is none; the message lists those there are
   */
  static Game named(String name) {
    return Games.named(name);
  }

  /** Inkwell, Take Two, and then the installed games in the order of their names. */
  static List<Game> all() {
    return Games.available();
  }

  /** What records call the game, in one word: {@code take-two}. */
  String name();

  /** What people call the game: {@code Take Two}. */
  String title();

  /** Its house rules, from which a host can build a settings form or a help page. */
  List<HouseRule> houseRules();

  /** A builder that starts from the standard game. */
  Rules.Builder builder();

  /** The {@code name}, the {@code title} and the {@code houseRules}, as plain data. */
  default Map<String, Object> toData() {
    return new SourcedData(
        this,
        PlainData.of(
            ImmutableMap.of("name", name(), "title", title(), "houseRules", houseRules())));
  }
}
