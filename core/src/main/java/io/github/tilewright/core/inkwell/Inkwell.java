package io.github.tilewright.core.inkwell;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import io.github.tilewright.core.Bonus;
import io.github.tilewright.core.Game;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.kit.GameRules;
import io.github.tilewright.core.kit.State;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.SearchableLexicon;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import java.util.function.BooleanSupplier;

/** The rules of Inkwell, standard or with house rules. It plays without the tile set's blanks. */
public final class Inkwell extends GameRules<InkwellView> {
  /** The game itself, with the descriptions of its house rules. */
  public static final Game GAME = InkwellGame.INSTANCE;

  private final int rackSize = number(InkwellGame.RACK);
  private final int inkwellSize = number(InkwellGame.INKWELL);
  private final int minWord = number(InkwellGame.MIN_WORD);
  private final int maxWord =
      number(InkwellGame.MAX_WORD) == 0 ? Word.MAX_LENGTH : number(InkwellGame.MAX_WORD);
  private final boolean freePass = value(InkwellGame.PASS).equals("free");
  private final boolean ownFlourish = value(InkwellGame.OWN_FLOURISH).equals("yes");
  private final boolean mustRearrange = value(InkwellGame.STEAL).equals("rearrange");
  private final boolean duplicates = value(InkwellGame.DUPLICATES).equals("yes");

  Inkwell(GameRules<InkwellView> rules) {
    super(rules);
    checkArgument(
        minWord <= rackSize, "min-word %s is more than a rack of %s holds", minWord, rackSize);
    checkArgument(minWord <= maxWord, "max-word %s is less than min-word %s", maxWord, minWord);
    checkArgument(
        freePass || lexicon() instanceof SearchableLexicon,
        "the rule pass forced has to search the lexicon: use pass free, or a WordList"
            + " or SearchableLexicon");
  }

  /** The standard game, on English tiles and the bundled list {@code english-1}. */
  public static Inkwell standard() {
    return builder().build();
  }

  /** A builder that starts from the standard game. */
  public static Builder builder() {
    return new Builder(InkwellGame.INSTANCE.builder());
  }

  @Override
  public Builder toBuilder() {
    return new Builder(InkwellGame.INSTANCE.builder(this));
  }

  @Override
  public InkwellState deal(int players) {
    return deal(players, Shuffle.secure());
  }

  @Override
  public InkwellState deal(int players, Shuffle shuffle) {
    return (InkwellState) super.deal(players, shuffle);
  }

  /** Starts a position of your own, with nothing on the table and nothing in the bag. */
  public InkwellPosition position(int players) {
    return new InkwellPosition(InkwellGame.INSTANCE.position(this, players));
  }

  @Override
  public InkwellState restore(String snapshot) {
    return (InkwellState) super.restore(snapshot);
  }

  @Override
  public InkwellView parseView(String text) {
    return super.parseView(text);
  }

  @Override
  protected InkwellState wrap(State<InkwellView> state) {
    return new InkwellState(state);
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

  /** Whether a rack of so many letters can take no more. */
  public boolean isRackFull(int letters) {
    return RuleSheet.isRackFull(this, letters);
  }

  /** Whether a word gains a flourish when a player takes it from its owner. */
  public boolean earnsFlourish(Seat owner, Seat thief) {
    return RuleSheet.earnsFlourish(this, requireNonNull(owner), thief);
  }

  /**
   * Whether the house rules let a word be written. It is for a search of your own, which has found
   * the word in the lexicon and its letters in the rack. Validators are not asked.
   *
   * @param page the words on the page; none, to ask whether the word could ever be written
   */
  public boolean allowsWrite(Word word, List<Word> page) {
    return RuleSheet.limitsOnWrite(this, word, requireNonNull(page)).isEmpty();
  }

  /** As {@link #allowsWrite}, for a word that keeps every letter of an old one and is longer. */
  public boolean allowsSteal(Word old, Word word, List<Word> page) {
    return RuleSheet.limitsOnSteal(this, requireNonNull(old), word, requireNonNull(page)).isEmpty();
  }

  /**
   * Whether a word has too few letters to be written.
   *
   * @deprecated use {@link #allowsWrite}, which knows every house rule
   */
  @Deprecated
  public boolean isTooShort(Word word) {
    return word.length() < minWord;
  }

  /**
   * Whether a word has too many letters to be written, or to be made by a steal.
   *
   * @deprecated use {@link #allowsWrite} or {@link #allowsSteal}, which know every house rule
   */
  @Deprecated
  public boolean isTooLong(Word word) {
    return word.length() > maxWord;
  }

  /**
   * Whether a steal is refused for leaving the old word unbroken.
   *
   * @deprecated use {@link #allowsSteal}, which knows every house rule
   */
  @Deprecated
  public boolean isNotRearranged(Word old, Word word) {
    requireNonNull(old);
    requireNonNull(word);
    return mustRearrange && word.contains(old);
  }

  /**
   * Whether the game ends as a round is about to begin.
   *
   * @param allPassed whether the round just ended had nothing but passes
   * @param nobodyCanPlay whether no player could take, write or steal; asked only if it matters
   * @deprecated play the move on a {@linkplain InkwellView#guess guess}, and ask if it is over
   */
  @Deprecated
  public boolean endsBeforeRound(boolean allPassed, BooleanSupplier nobodyCanPlay) {
    requireNonNull(nobodyCanPlay);
    return freePass ? allPassed : nobodyCanPlay.getAsBoolean();
  }

  Alphabet alphabet() {
    return tiles().alphabet();
  }

  /** Builds house rules. A value out of range throws {@link IllegalArgumentException} at once. */
  public static final class Builder implements Rules.Builder {
    private final GameRules.Builder<InkwellView> rules;

    private Builder(GameRules.Builder<InkwellView> rules) {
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

    /** Adds a rule of your own for takes, writes and steals. Records carry its one-word name. */
    public Builder validator(String name, Validator<InkwellProposal> validator) {
      requireNonNull(validator);
      rules.validator(name, proposal -> validator.check(new InkwellProposal(proposal)));
      return this;
    }

    @Override
    public Builder bonus(String name, Bonus bonus) {
      rules.bonus(name, bonus);
      return this;
    }

    /** Adds a bonus that is given this game's own view. */
    @SuppressWarnings("FunctionalInterfaceClash") // A lambda takes this, the more specific one.
    public Builder bonus(String name, Bonus.For<InkwellView> bonus) {
      return bonus(name, (Bonus) bonus);
    }

    @Override
    public Builder houseRule(String name, String value) {
      rules.houseRule(name, value);
      return this;
    }

    /** The rule {@code rack}: 2 to 12 letters, in place of 7. */
    public Builder rackSize(int letters) {
      return houseRule(InkwellGame.RACK.name(), String.valueOf(letters));
    }

    /** The rule {@code inkwell}: 1 to 20 places, in place of 9. */
    public Builder inkwellSize(int places) {
      return houseRule(InkwellGame.INKWELL.name(), String.valueOf(places));
    }

    /** The rule {@code min-word}: from 2 letters to a full rack, in place of 3. */
    public Builder minWord(int letters) {
      return houseRule(InkwellGame.MIN_WORD.name(), String.valueOf(letters));
    }

    /** The rule {@code max-word}, which is otherwise {@code none}. */
    public Builder maxWord(int letters) {
      return houseRule(InkwellGame.MAX_WORD.name(), String.valueOf(letters));
    }

    /**
     * The rule {@code pass free}: a player may always pass, and a whole round of passes ends the
     * game. It suits people, and lexicons that cannot be searched.
     */
    public Builder freePass(boolean free) {
      return houseRule(InkwellGame.PASS.name(), free ? "free" : "forced");
    }

    /** The rule {@code own-flourish yes}: taking your own word earns a flourish too. */
    public Builder ownFlourish(boolean earned) {
      return houseRule(InkwellGame.OWN_FLOURISH.name(), earned ? "yes" : "no");
    }

    /** The rule {@code steal rearrange}: the old word may not stand unbroken in the new one. */
    public Builder mustRearrange(boolean required) {
      return houseRule(InkwellGame.STEAL.name(), required ? "rearrange" : "any");
    }

    /** The rule {@code duplicates}: whether a new word may be one that is on the page now. */
    public Builder duplicates(boolean allowed) {
      return houseRule(InkwellGame.DUPLICATES.name(), allowed ? "yes" : "no");
    }

    @Override
    public Inkwell build() {
      return (Inkwell) rules.build();
    }
  }
}
