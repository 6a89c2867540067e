package io.github.tilewright.core;

import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import java.util.Map;

/**
 * A game with its tiles, lexicon, scorer and house rules. One instance serves any number of games.
 * Rules compare their plug-ins by name, and their lexicons by fingerprint, or else by name.
 */
public interface Rules {
  /** What records call the game: {@code inkwell} or {@code take-two}. */
  String game();

  /** The tiles in the box. */
  TileSet tiles();

  /** The judge of words. */
  Lexicon lexicon();

  /** What prices words and leftovers. */
  Scorer scorer();

  /** Every house rule with its value, as records write them. */
  Map<String, String> houseRules();

  /** The names of the added validators, in the order that they run. */
  List<String> validatorNames();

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
   * Reads a {@linkplain GameState#snapshot snapshot} back.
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

  /** What the builders of both games have in common. */
  interface Builder {
    /** Plays with another tile set than the English one. */
    Builder tiles(TileSet tiles);

    /**
     * Judges words by another lexicon than the bundled {@code english-1}. Inkwell must search for
     * moves to force a pass, so with any lexicon but a {@code WordList} it needs {@code pass free}.
     */
    Builder lexicon(Lexicon lexicon);

    /** Scores another way. Records carry the name, which is one word. */
    Builder scorer(String name, Scorer scorer);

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
