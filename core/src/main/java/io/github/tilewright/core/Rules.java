package io.github.tilewright.core;

import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.Spelling;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.TileSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A game with its tiles, lexicon, scorer and house rules. One instance serves any number of games.
 * Rules compare their plug-ins by name, and their lexicons by fingerprint, or else by name.
 */
public interface Rules extends PlainData {
  /**
   * A builder for the standard rules of a {@linkplain Game#named built-in or installed game}.
   *
   * @throws IllegalArgumentException if no game has the name; the message lists those there are
   */
  static Builder builder(String game) {
    return Game.named(game).builder();
  }

  /** What records call the game, such as {@code inkwell} or {@code take-two}. */
  String game();

  /** The game itself, with its title and the descriptions of its house rules. */
  default Game definition() {
    return Game.named(game());
  }

  /** The tiles in the box. */
  TileSet tiles();

  /** The judge of words. */
  Lexicon lexicon();

  /** Turns typed text into tiles as the lexicon spells it, and judges a word by its tiles. */
  default Spelling spelling() {
    return Spelling.of(tiles().alphabet(), lexicon());
  }

  /** What prices words and leftovers. */
  Scorer scorer();

  /** The name that the scorer was given; empty for the game's own. */
  default Optional<String> scorerName() {
    return Optional.empty();
  }

  /** Every house rule with its value, as records write them. */
  Map<String, String> houseRules();

  /** The names of the added validators, in the order that they run. */
  List<String> validatorNames();

  /** The names of the added bonuses, in the order of their lines in a score. */
  default List<String> bonusNames() {
    return Collections.emptyList();
  }

  /**
   * Does ahead of play the slow work that a first move or search would otherwise do, such as
   * building the lexicon's search index. Call it off an app's main thread. It changes no result.
   */
  default void prepare() {
    lexicon().prepare();
  }

  /** Starts a game with a {@linkplain Shuffle#secure secure} shuffle. */
  GameState deal(int players);

  /**
   * Starts a game.
   *
   * @throws IllegalArgumentException unless there are 1 to 8 players, and the shuffle gives tiles
   *     of this game that cover the deal
   */
  GameState deal(int players, Shuffle shuffle);

  /**
   * Reads a {@linkplain GameState#snapshot snapshot} back. If an earlier version saved it, and read
   * the same word file differently, the game goes on with the words that it had then.
   *
   * @throws NotationException if it is damaged, or was made under other rules
   */
  GameState restore(String snapshot);

  /**
   * Reads {@linkplain View#toText a view's text} back.
   *
   * @throws NotationException if it is damaged, or was made under other rules
   */
  View parseView(String text);

  /** A builder that starts from these rules. */
  Builder toBuilder();

  /** The tiles with their values, the house rules, and the names of the lexicon and plug-ins. */
  @Override
  default Map<String, Object> toData() {
    Map<String, Object> data = new LinkedHashMap<>();
    data.put("game", game());
    data.put("tileSet", tiles().toData());
    data.put("lexicon", lexicon().name());
    data.put("fingerprint", lexicon().fingerprint());
    data.put("houseRules", houseRules());
    data.put("scorer", scorerName());
    data.put("validators", validatorNames());
    data.put("bonuses", bonusNames());
    return PlainData.of(data);
  }

  /** What the builders of all games have in common. */
  interface Builder {
    /** Plays with another tile set than the English one. */
    Builder tiles(TileSet tiles);

    /**
     * Judges words by another lexicon than the bundled {@code english-1}. Inkwell must search for
     * moves to force a pass, so unless this is a {@code SearchableLexicon} it needs {@code pass
     * free}.
     *
     * <p><b>Name a lexicon of your own</b>, with {@link Lexicon#named}. All unnamed ones are called
     * {@code custom}, so rules with two different lambdas are equal, and restore each other's
     * games.
     */
    Builder lexicon(Lexicon lexicon);

    /** Scores another way. Records carry the name, which is one word. */
    Builder scorer(String name, Scorer scorer);

    /** Adds points that depend on the whole table. Records carry the name, which is one word. */
    default Builder bonus(String name, Bonus bonus) {
      throw new UnsupportedOperationException("this game takes no bonuses");
    }

    /**
     * Sets a house rule as a record or a settings form has it, such as {@code pass} to {@code
     * free}.
     *
     * @throws IllegalArgumentException if there is no such rule or value; it lists those there are
     */
    Builder houseRule(String name, String value);

    /**
     * The finished rules.
     *
     * @throws IllegalArgumentException if the settings are at odds; it names the way out
     */
    Rules build();
  }
}
