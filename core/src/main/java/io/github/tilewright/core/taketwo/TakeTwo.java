package io.github.tilewright.core.taketwo;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.internal.HouseRule;
import io.github.tilewright.core.internal.Setup;
import io.github.tilewright.core.internal.SetupBuilder;
import io.github.tilewright.core.internal.Sheet;
import io.github.tilewright.core.internal.Tiles;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rules of Take Two, standard or with house rules. */
public final class TakeTwo implements Rules {
  /** How far from 0 a tile's row or column may be. */
  public static final int MAX_COORDINATE = 10_000;

  private static final HouseRule DEAL = HouseRule.number("deal", 5, 2, Integer.MAX_VALUE);
  private static final HouseRule DRAW = HouseRule.number("draw", 2, 1, 10);
  private static final HouseRule MIN_WORD = HouseRule.number("min-word", 2, 2, 5);
  private static final HouseRule CHECK_WORDS = HouseRule.choice("check-words", "at-end", "on-call");
  private static final HouseRule KEEP = HouseRule.choice("keep", "choose", "best");

  private final Setup<TakeTwoProposal> setup;

  private TakeTwo(Setup<TakeTwoProposal> setup) {
    this.setup = setup;
    int box = tiles().tiles().size();
    checkArgument(
        dealSize() <= box, "deal %s is more than the %s tiles of the set", dealSize(), box);
  }

  /** The standard game, on English tiles and the bundled list {@code english-1}. */
  public static TakeTwo standard() {
    return builder().build();
  }

  /** A builder that starts from the standard game. */
  public static Builder builder() {
    List<HouseRule> houseRules = ImmutableList.of(DEAL, DRAW, MIN_WORD, CHECK_WORDS, KEEP);
    return new Builder(new SetupBuilder<>("take-two", Scorer.takeTwo(), houseRules));
  }

  @Override
  public Builder toBuilder() {
    return new Builder(new SetupBuilder<>(setup));
  }

  @Override
  public TakeTwoState deal(int players) {
    return deal(players, Shuffle.secure());
  }

  @Override
  public TakeTwoState deal(int players, Shuffle shuffle) {
    return position(players).bag(shuffle.arrange(tiles().tiles())).deal();
  }

  /** Starts a position of your own in the building phase, with empty hands and an empty bag. */
  public TakeTwoPosition position(int players) {
    return new TakeTwoPosition(this, players);
  }

  /**
   * What the end of a game would make of a hand and its grid, with the best piece counted.
   *
   * @param hand all the player's tiles, those on the grid included
   * @throws IllegalArgumentException if the grid has a tile that the hand lacks
   */
  public Ending appraise(List<Tile> hand, Crossword grid) {
    List<Tile> missing = Tiles.minus(Player.tilesOn(grid), hand);
    checkArgument(missing.isEmpty(), "the grid has tiles that the hand lacks: %s", missing);
    return new Ending(this, ImmutableList.sortedCopyOf(hand), grid, null);
  }

  @Override
  public TakeTwoState restore(String snapshot) {
    return PositionText.read(this, snapshot, Sheet.Kind.GAME);
  }

  @Override
  public TakeTwoView parseView(String text) {
    return PositionText.read(this, text, Sheet.Kind.VIEW).view();
  }

  @Override
  public String game() {
    return setup.game();
  }

  @Override
  public TileSet tiles() {
    return setup.tiles();
  }

  @Override
  public Lexicon lexicon() {
    return setup.lexicon();
  }

  @Override
  public Scorer scorer() {
    return setup.scorer();
  }

  @Override
  public Map<String, String> houseRules() {
    return setup.houseRulesByName();
  }

  @Override
  public List<String> validatorNames() {
    return setup.validators().keySet().asList();
  }

  /** How many tiles each player starts with. */
  public int dealSize() {
    return setup.number(DEAL);
  }

  /** How many tiles each player draws at a time. */
  public int drawSize() {
    return setup.number(DRAW);
  }

  /** The fewest tiles that a valid run has. */
  public int minWord() {
    return setup.number(MIN_WORD);
  }

  /** Whether a call needs every run to be a word. */
  public boolean checkOnCall() {
    return !setup.isStandard(CHECK_WORDS);
  }

  /** Whether the best piece counts without being chosen. */
  public boolean keepBest() {
    return !setup.isStandard(KEEP);
  }

  Setup<TakeTwoProposal> setup() {
    return setup;
  }

  static boolean isInBounds(Cell cell) {
    return Math.max(Math.abs((long) cell.row()), Math.abs((long) cell.column())) <= MAX_COORDINATE;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TakeTwo that && setup.equals(that.setup);
  }

  @Override
  public int hashCode() {
    return setup.hashCode();
  }

  @Override
  public String toString() {
    return setup.toString();
  }

  /** Builds house rules. A value out of range throws {@link IllegalArgumentException} at once. */
  public static final class Builder implements Rules.Builder {
    private final SetupBuilder<TakeTwoProposal> setup;

    private Builder(SetupBuilder<TakeTwoProposal> setup) {
      this.setup = setup;
    }

    @Override
    public Builder tiles(TileSet tiles) {
      setup.tiles(tiles);
      return this;
    }

    @Override
    public Builder lexicon(Lexicon lexicon) {
      setup.lexicon(lexicon);
      return this;
    }

    @Override
    public Builder scorer(String name, Scorer scorer) {
      setup.scorer(name, scorer);
      return this;
    }

    /** Adds a rule of your own for lays and calls. Records carry its one-word name. */
    public Builder validator(String name, Validator<TakeTwoProposal> validator) {
      setup.validator(name, validator);
      return this;
    }

    @Override
    public Builder houseRule(String name, String value) {
      setup.houseRule(name, value);
      return this;
    }

    /** The rule {@code deal}: from 2 tiles to the whole bag, in place of 5. */
    public Builder dealSize(int tiles) {
      return houseRule(DEAL.name(), String.valueOf(tiles));
    }

    /** The rule {@code draw}: 1 to 10 tiles, in place of 2. */
    public Builder drawSize(int tiles) {
      return houseRule(DRAW.name(), String.valueOf(tiles));
    }

    /** The rule {@code min-word}: up to 5 tiles, in place of 2. A shorter run is invalid. */
    public Builder minWord(int tiles) {
      return houseRule(MIN_WORD.name(), String.valueOf(tiles));
    }

    /**
     * The rule {@code check-words on-call}: a call needs every run to be a word. Use it over a
     * network, where one player could otherwise drain the bag with nonsense.
     */
    public Builder checkOnCall(boolean checked) {
      return houseRule(CHECK_WORDS.name(), checked ? "on-call" : "at-end");
    }

    /** The rule {@code keep best}: each player's best piece counts, with no settling phase. */
    public Builder keepBest(boolean best) {
      return houseRule(KEEP.name(), best ? "best" : "choose");
    }

    @Override
    public TakeTwo build() {
      return new TakeTwo(setup.build());
    }
  }
}
