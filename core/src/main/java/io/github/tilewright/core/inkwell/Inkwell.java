package io.github.tilewright.core.inkwell;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.internal.HouseRule;
import io.github.tilewright.core.internal.Setup;
import io.github.tilewright.core.internal.SetupBuilder;
import io.github.tilewright.core.internal.Sheet;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rules of Inkwell, standard or with house rules. It plays without the tile set's blanks. */
public final class Inkwell implements Rules {
  private static final HouseRule RACK = HouseRule.number("rack", 7, 2, 12);
  private static final HouseRule INKWELL = HouseRule.number("inkwell", 9, 1, 20);
  private static final HouseRule MIN_WORD = HouseRule.number("min-word", 3, 2, 12);
  private static final HouseRule MAX_WORD =
      new HouseRule("max-word", "none", ImmutableList.of("none"), 2, Integer.MAX_VALUE);
  private static final HouseRule PASS = HouseRule.choice("pass", "forced", "free");
  private static final HouseRule OWN_FLOURISH = HouseRule.choice("own-flourish", "no", "yes");
  private static final HouseRule STEAL = HouseRule.choice("steal", "any", "rearrange");
  private static final HouseRule DUPLICATES = HouseRule.choice("duplicates", "yes", "no");

  private final Setup<InkwellProposal> setup;
  private final ImmutableList<Tile> letteredTiles;
  private final int rackSize;
  private final int inkwellSize;
  private final int minWord;
  private final int maxWord;
  private final boolean freePass;
  private final boolean ownFlourish;
  private final boolean mustRearrange;
  private final boolean duplicates;

  private Inkwell(Setup<InkwellProposal> setup) {
    this.setup = setup;
    letteredTiles =
        tiles().tiles().stream().filter(tile -> !tile.isBlank()).collect(toImmutableList());
    rackSize = setup.number(RACK);
    inkwellSize = setup.number(INKWELL);
    minWord = setup.number(MIN_WORD);
    maxWord = setup.isStandard(MAX_WORD) ? Word.MAX_LENGTH : setup.number(MAX_WORD);
    freePass = !setup.isStandard(PASS);
    ownFlourish = !setup.isStandard(OWN_FLOURISH);
    mustRearrange = !setup.isStandard(STEAL);
    duplicates = setup.isStandard(DUPLICATES);
    checkArgument(
        minWord <= rackSize, "min-word %s is more than a rack of %s holds", minWord, rackSize);
    checkArgument(minWord <= maxWord, "max-word %s is less than min-word %s", maxWord, minWord);
    checkArgument(
        freePass || lexicon() instanceof WordList,
        "the rule pass forced has to search the lexicon: use pass free, or a WordList");
  }

  /** The standard game, on English tiles and the bundled list {@code english-1}. */
  public static Inkwell standard() {
    return builder().build();
  }

  /** A builder that starts from the standard game. */
  public static Builder builder() {
    List<HouseRule> houseRules =
        ImmutableList.of(RACK, INKWELL, MIN_WORD, MAX_WORD, PASS, OWN_FLOURISH, STEAL, DUPLICATES);
    return new Builder(new SetupBuilder<>("inkwell", Scorer.inkwell(), houseRules));
  }

  @Override
  public Builder toBuilder() {
    return new Builder(new SetupBuilder<>(setup));
  }

  @Override
  public InkwellState deal(int players) {
    return deal(players, Shuffle.secure());
  }

  @Override
  public InkwellState deal(int players, Shuffle shuffle) {
    return position(players).bag(shuffle.arrange(letteredTiles)).deal();
  }

  /** Starts a position of your own, with nothing on the table and nothing in the bag. */
  public InkwellPosition position(int players) {
    return new InkwellPosition(this, players);
  }

  @Override
  public InkwellState restore(String snapshot) {
    return PositionText.read(this, snapshot, Sheet.Kind.GAME);
  }

  @Override
  public InkwellView parseView(String text) {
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

  /** The most letters that a rack holds. */
  public int rackSize() {
    return rackSize;
  }

  /** How many places the inkwell has. */
  public int inkwellSize() {
    return inkwellSize;
  }

  /** The fewest letters that a written word has. */
  public int minWord() {
    return minWord;
  }

  /** The most letters that a word has: 64, unless a house rule says otherwise. */
  public int maxWord() {
    return maxWord;
  }

  /** Whether a player may always pass. */
  public boolean freePass() {
    return freePass;
  }

  /** Whether taking your own word earns a flourish. */
  public boolean ownFlourish() {
    return ownFlourish;
  }

  /** Whether a steal must break up the old word. */
  public boolean mustRearrange() {
    return mustRearrange;
  }

  /** Whether a word may stand on the page twice. */
  public boolean duplicates() {
    return duplicates;
  }

  Setup<InkwellProposal> setup() {
    return setup;
  }

  Alphabet alphabet() {
    return tiles().alphabet();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Inkwell that && setup.equals(that.setup);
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
    private final SetupBuilder<InkwellProposal> setup;

    private Builder(SetupBuilder<InkwellProposal> setup) {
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

    /** Adds a rule of your own for takes, writes and steals. Records carry its one-word name. */
    public Builder validator(String name, Validator<InkwellProposal> validator) {
      setup.validator(name, validator);
      return this;
    }

    @Override
    public Builder houseRule(String name, String value) {
      setup.houseRule(name, value);
      return this;
    }

    /** The rule {@code rack}: 2 to 12 letters, in place of 7. */
    public Builder rackSize(int letters) {
      return houseRule(RACK.name(), String.valueOf(letters));
    }

    /** The rule {@code inkwell}: 1 to 20 places, in place of 9. */
    public Builder inkwellSize(int places) {
      return houseRule(INKWELL.name(), String.valueOf(places));
    }

    /** The rule {@code min-word}: from 2 letters to a full rack, in place of 3. */
    public Builder minWord(int letters) {
      return houseRule(MIN_WORD.name(), String.valueOf(letters));
    }

    /** The rule {@code max-word}, which is otherwise {@code none}. */
    public Builder maxWord(int letters) {
      return houseRule(MAX_WORD.name(), String.valueOf(letters));
    }

    /**
     * The rule {@code pass free}: a player may always pass, and a whole round of passes ends the
     * game. It suits people, and lexicons that cannot be searched.
     */
    public Builder freePass(boolean free) {
      return houseRule(PASS.name(), free ? "free" : "forced");
    }

    /** The rule {@code own-flourish yes}: taking your own word earns a flourish too. */
    public Builder ownFlourish(boolean earned) {
      return houseRule(OWN_FLOURISH.name(), earned ? "yes" : "no");
    }

    /** The rule {@code steal rearrange}: the old word may not stand unbroken in the new one. */
    public Builder mustRearrange(boolean required) {
      return houseRule(STEAL.name(), required ? "rearrange" : "any");
    }

    /** The rule {@code duplicates}: whether a new word may be one that is on the page now. */
    public Builder duplicates(boolean allowed) {
      return houseRule(DUPLICATES.name(), allowed ? "yes" : "no");
    }

    @Override
    public Inkwell build() {
      return new Inkwell(setup.build());
    }
  }
}
