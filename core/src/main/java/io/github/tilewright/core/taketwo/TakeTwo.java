package io.github.tilewright.core.taketwo;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.Bonus;
import io.github.tilewright.core.Game;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.kit.GameRules;
import io.github.tilewright.core.kit.Racks;
import io.github.tilewright.core.kit.State;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.List;

/** The rules of Take Two, standard or with house rules. */
public final class TakeTwo extends GameRules<TakeTwoView> {
  /** The game itself, with the descriptions of its house rules. */
  public static final Game GAME = TakeTwoGame.INSTANCE;

  /** How far from 0 a tile's row or column may be. */
  public static final int MAX_COORDINATE = 10_000;

  TakeTwo(GameRules<TakeTwoView> rules) {
    super(rules);
    int box = tiles().tiles().size();
    checkArgument(
        dealSize() <= box, "deal %s is more than the %s tiles of the set", dealSize(), box);
    checkArgument(
        !firstOut() || checkOnCall(),
        "win first-out needs check-words on-call, or nonsense could win");
  }

  /** The standard game, on English tiles and the bundled list {@code english-1}. */
  public static TakeTwo standard() {
    return builder().build();
  }

  /** A builder that starts from the standard game. */
  public static Builder builder() {
    return new Builder(TakeTwoGame.INSTANCE.builder());
  }

  @Override
  public Builder toBuilder() {
    return new Builder(TakeTwoGame.INSTANCE.builder(this));
  }

  @Override
  public TakeTwoState deal(int players) {
    return deal(players, Shuffle.secure());
  }

  @Override
  public TakeTwoState deal(int players, Shuffle shuffle) {
    return (TakeTwoState) super.deal(players, shuffle);
  }

  /** Starts a position of your own in the building phase, with empty hands and an empty bag. */
  public TakeTwoPosition position(int players) {
    return new TakeTwoPosition(TakeTwoGame.INSTANCE.position(this, players));
  }

  /**
   * What the end of a game would make of a hand and its grid, with the best piece counted.
   *
   * @param hand all the player's tiles, those on the grid included
   * @throws IllegalArgumentException if the grid has a tile that the hand lacks
   */
  public Ending appraise(List<Tile> hand, Crossword grid) {
    List<Tile> missing = Racks.missing(hand, Hands.tilesOn(grid));
    checkArgument(missing.isEmpty(), "the grid has tiles that the hand lacks: %s", missing);
    return new Ending(this, ImmutableList.sortedCopyOf(hand), JudgedGrid.of(grid, this), null);
  }

  @Override
  public TakeTwoState restore(String snapshot) {
    return (TakeTwoState) super.restore(snapshot);
  }

  @Override
  public TakeTwoView parseView(String text) {
    return super.parseView(text);
  }

  @Override
  protected TakeTwoState wrap(State<TakeTwoView> state) {
    return new TakeTwoState(state);
  }

  /** How many tiles each player starts with. */
  public int dealSize() {
    return number(TakeTwoGame.DEAL);
  }

  /** How many tiles each player draws at a time. */
  public int drawSize() {
    return number(TakeTwoGame.DRAW);
  }

  /** The fewest tiles that a valid run has. */
  public int minWord() {
    return number(TakeTwoGame.MIN_WORD);
  }

  /** Whether a call needs every run to be a word. */
  public boolean checkOnCall() {
    return value(TakeTwoGame.CHECK_WORDS).equals("on-call");
  }

  /** Whether the best piece counts without being chosen. */
  public boolean keepBest() {
    return value(TakeTwoGame.KEEP).equals("best");
  }

  /** How many tiles a dump draws; 0 if there is no dumping. */
  public int dumpSize() {
    return number(TakeTwoGame.DUMP);
  }

  /** Whether the first player to go out wins, whatever the scores. */
  public boolean firstOut() {
    return value(TakeTwoGame.WIN).equals("first-out");
  }

  /** Whether a call ends the building, with so many tiles in the bag and players still in. */
  public boolean callEndsBuilding(int bagSize, int players) {
    return RuleSheet.callEndsBuilding(this, bagSize, players);
  }

  /** Who went out is kept only where it can matter, so other games are written as in 1.0.0. */
  boolean keepsFinisher() {
    return firstOut() || !bonusNames().isEmpty();
  }

  static boolean isInBounds(Cell cell) {
    return Math.max(Math.abs((long) cell.row()), Math.abs((long) cell.column())) <= MAX_COORDINATE;
  }

  /** Builds house rules. A value out of range throws {@link IllegalArgumentException} at once. */
  public static final class Builder implements Rules.Builder {
    private final GameRules.Builder<TakeTwoView> rules;

    private Builder(GameRules.Builder<TakeTwoView> rules) {
      this.rules = rules;
    }

    @Override
    public Builder tiles(TileSet tiles) {
      rules.tiles(tiles);
      return this;
    }

    @Override
    public Builder lexicon(Lexicon lexicon) {
      rules.lexicon(lexicon);
      return this;
    }

    @Override
    public Builder scorer(String name, Scorer scorer) {
      rules.scorer(name, scorer);
      return this;
    }

    /** Adds a rule of your own for lays and calls. Records carry its one-word name. */
    public Builder validator(String name, Validator<TakeTwoProposal> validator) {
      requireNonNull(validator);
      rules.validator(name, proposal -> validator.check(new TakeTwoProposal(proposal)));
      return this;
    }

    @Override
    public Builder bonus(String name, Bonus bonus) {
      rules.bonus(name, bonus);
      return this;
    }

    /** Adds a bonus that is given this game's own view. */
    @SuppressWarnings("FunctionalInterfaceClash") // A lambda takes this, the more specific one.
    public Builder bonus(String name, Bonus.For<TakeTwoView> bonus) {
      return bonus(name, (Bonus) bonus);
    }

    @Override
    public Builder houseRule(String name, String value) {
      rules.houseRule(name, value);
      return this;
    }

    /** The rule {@code deal}: from 2 tiles to the whole bag, in place of 5. */
    public Builder dealSize(int tiles) {
      return houseRule(TakeTwoGame.DEAL.name(), String.valueOf(tiles));
    }

    /** The rule {@code draw}: 1 to 10 tiles, in place of 2. */
    public Builder drawSize(int tiles) {
      return houseRule(TakeTwoGame.DRAW.name(), String.valueOf(tiles));
    }

    /** The rule {@code min-word}: up to 5 tiles, in place of 2. A shorter run is invalid. */
    public Builder minWord(int tiles) {
      return houseRule(TakeTwoGame.MIN_WORD.name(), String.valueOf(tiles));
    }

    /**
     * The rule {@code check-words on-call}: a call needs every run to be a word. Use it over a
     * network, where one player could otherwise drain the bag with nonsense.
     */
    public Builder checkOnCall(boolean checked) {
      return houseRule(TakeTwoGame.CHECK_WORDS.name(), checked ? "on-call" : "at-end");
    }

    /** The rule {@code keep best}: each player's best piece counts, with no settling phase. */
    public Builder keepBest(boolean best) {
      return houseRule(TakeTwoGame.KEEP.name(), best ? "best" : "choose");
    }

    /**
     * The rule {@code dump}: a player may trade an unplaced tile for 2 to 5 new ones. 0 turns it
     * off.
     */
    public Builder dumpSize(int tiles) {
      return houseRule(TakeTwoGame.DUMP.name(), tiles == 0 ? "no" : String.valueOf(tiles));
    }

    /**
     * The rule {@code win first-out}: whoever calls when the bag cannot give everybody a full draw
     * wins at once. It needs {@link #checkOnCall}.
     */
    public Builder firstOut(boolean wins) {
      return houseRule(TakeTwoGame.WIN.name(), wins ? "first-out" : "score");
    }

    @Override
    public TakeTwo build() {
      return (TakeTwo) rules.build();
    }
  }
}
