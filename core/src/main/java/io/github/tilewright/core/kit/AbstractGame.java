package io.github.tilewright.core.kit;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.Game;
import io.github.tilewright.core.HouseRule;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.scoring.Scorer;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A game's name and house rules, and the two ways in which it starts: by a deal, or from the lines
 * of a position. To install a game, give its class a public constructor without parameters and
 * offer it as a {@link java.util.ServiceLoader service} for {@link Game}.
 *
 * @param <F> the public facts of a game in progress, as one immutable value that compares by value
 * @param <V> the view, which holds those facts and the rules of play
 */
public abstract class AbstractGame<F, V extends AbstractView<F, ?>> implements Game {
  private final String name;
  private final String title;
  private final Scorer scorer;
  private final ImmutableList<HouseRule> houseRules;

  /**
   * Defines a game.
   *
   * @param name one word in lower case, which records carry
   * @param scorer what prices words, unless the rules are given another
   */
  protected AbstractGame(String name, String title, Scorer scorer, HouseRule... houseRules) {
    this.name = Text.checkName("a game", name);
    this.title = requireNonNull(title);
    this.scorer = requireNonNull(scorer);
    this.houseRules = ImmutableList.copyOf(houseRules);
    checkArgument(name.equals(Ascii.toLowerCase(name)), "%s must be in lower case", name);
  }

  /** Makes the game's view: {@code return new MyView(contents)}. */
  protected abstract V view(Contents<F> contents);

  /** The facts at the start of a game, whose shuffled tiles are all in the position's bag. */
  protected abstract F deal(Position<F> position);

  /**
   * The facts that the lines of a snapshot or a view give, as {@link AbstractView#write} wrote them
   * or a person typed them. A text with no line but the bag's is dealt instead.
   */
  protected abstract F read(Position<F> position);

  /** Whether the tile set's blanks are in the bag. By default they are not. */
  protected boolean usesBlanks() {
    return false;
  }

  /**
   * Whether a seat may have hidden tiles or secrets, through the {@link Dealer}. By default not.
   */
  protected boolean keepsSecrets() {
    return false;
  }

  /**
   * Whether the {@link Dealer} may roll dice and shuffle. Snapshots and records then carry a secret
   * seed, which is taken from the deal's {@link Shuffle} and is as hard to guess. By default not.
   */
  protected boolean keepsSecretSeed() {
    return false;
  }

  /**
   * Whether the kit refuses, as {@code unwritable}, a move that would not read back from a record
   * or a snapshot. By default it does, at the cost of writing the move and the facts each time. A
   * game whose moves hold nothing but checked words, tiles and numbers can save that.
   */
  protected boolean checksThatTextReadsBack() {
    return true;
  }

  /**
   * The last step of building rules. A game may refuse house rules that are at odds, and may return
   * a subclass of its own. By default it returns the rules as they are.
   *
   * @throws IllegalArgumentException to refuse them, naming the way out
   */
  protected GameRules<V> wrap(GameRules<V> rules) {
    return rules;
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final String title() {
    return title;
  }

  @Override
  public final List<HouseRule> houseRules() {
    return houseRules;
  }

  @Override
  public final GameRules.Builder<V> builder() {
    return new GameRules.Builder<>(new Settings<>(this, scorer));
  }

  /** A builder that starts from some rules of this game. */
  public final GameRules.Builder<V> builder(GameRules<V> rules) {
    return new GameRules.Builder<>(rules.settings().copy());
  }

  /** An empty position, to be set up by hand. */
  public final Position<F> position(GameRules<V> rules, int players) {
    return new Position<>(rules, players, null);
  }

  @JsonValue
  @Override
  public Map<String, Object> toData() {
    return Game.super.toData();
  }

  /** Two instances of one class are the same game, since each search for games makes new ones. */
  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof AbstractGame<?, ?> that
        && getClass() == that.getClass()
        && name.equals(that.name);
  }

  @Override
  public final int hashCode() {
    return name.hashCode();
  }

  /** The game's name. */
  @Override
  public final String toString() {
    return name;
  }
}
