package io.github.tilewright.core.kit;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.Bonus;
import io.github.tilewright.core.Game;
import io.github.tilewright.core.HouseRule;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.internal.Document;
import io.github.tilewright.core.internal.Header;
import io.github.tilewright.core.internal.LexiconName;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.SearchableLexicon;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.TileSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * The rules in force for a game that is made with the kit. A game that wants a class of its own for
 * them extends this one, and returns it from {@link AbstractGame#wrap}.
 *
 * @param <V> the game's view
 */
public class GameRules<V extends AbstractView<?, ?>> implements Rules {
  private final Settings<V> settings;
  private final Lexicon lexicon;
  private final Box box;
  private final PlugIns<V> plugIns;
  private final boolean hasValidators;

  /** Whether the game has been seen to list its moves, which takes listing them. */
  private volatile boolean listsMoves;

  private GameRules(Settings<V> settings, Lexicon lexicon, Box box) {
    this.settings = settings;
    this.lexicon = lexicon;
    this.box = box;
    this.plugIns = new PlugIns<>(this, settings);
    this.hasValidators = !settings.validators.isEmpty();
  }

  /** The same rules, as a subclass. */
  protected GameRules(GameRules<V> rules) {
    this(rules.settings, rules.lexicon, rules.box);
  }

  /** Every state under these rules passes through here, so that a game may use a subclass. */
  protected State<V> wrap(State<V> state) {
    return state;
  }

  @Override
  public State<V> deal(int players) {
    return deal(players, Shuffle.secure());
  }

  @Override
  public State<V> deal(int players, Shuffle shuffle) {
    return deal(settings.game, players, requireNonNull(shuffle));
  }

  private <F> State<V> deal(AbstractGame<F, ?> game, int players, Shuffle shuffle) {
    Position<F> position = new Position<>(this, players, null);
    position.setBag(shuffle.arrange(box.tiles()));
    position.dealer().seedFrom(shuffle);
    return state(position.dealer(), game.deal(position));
  }

  @Override
  public State<V> restore(String snapshot) {
    return read(settings.game, position(snapshot, Document.Kind.GAME));
  }

  @Override
  public V parseView(String text) {
    Position<?> position = position(text, Document.Kind.VIEW);
    State<V> guess = read(settings.game, position);
    return position.viewer().map(guess::viewFor).orElse(guess.view());
  }

  private <F> Position<F> position(String text, Document.Kind kind) {
    Document document = new Document(text, kind);
    GameRules<V> rules =
        LexiconName.formerReading(lexicon, document)
            .map(former -> settings.game.builder(this).lexicon(former).build())
            .orElse(this);
    Header.check(document, rules, rules.lexiconName());
    return new Position<>(rules, document.players(), document);
  }

  @SuppressWarnings("unchecked") // The position is new, and has no facts yet.
  private <F> State<V> read(AbstractGame<F, ?> game, Position<?> position) {
    return (State<V>) ((Position<F>) position).readFor(game);
  }

  @Override
  public final Game definition() {
    return settings.game;
  }

  @Override
  public final String game() {
    return settings.game.name();
  }

  @Override
  public final TileSet tiles() {
    return settings.tiles;
  }

  @Override
  public final Lexicon lexicon() {
    return lexicon;
  }

  @Override
  public final Scorer scorer() {
    return settings.scorer;
  }

  @Override
  public final Optional<String> scorerName() {
    return Optional.ofNullable(settings.scorerName);
  }

  @Override
  public final List<String> validatorNames() {
    return ImmutableList.copyOf(settings.validators.keySet());
  }

  @Override
  public final List<String> bonusNames() {
    return ImmutableList.copyOf(settings.bonuses.keySet());
  }

  @Override
  public final Map<String, String> houseRules() {
    return Collections.unmodifiableMap(settings.houseRules);
  }

  /** The value of one of the game's house rules. */
  public final String value(HouseRule rule) {
    String value = settings.houseRules.get(rule.name());
    checkArgument(value != null, "%s has no rule %s", game(), rule);
    return value;
  }

  /** The value of a house rule that takes a number; 0 if it is turned off by a word. */
  public final int number(HouseRule rule) {
    checkArgument(rule.min().isPresent(), "the rule %s takes no number: ask for its value", rule);
    String value = value(rule);
    return rule.choices().contains(value) ? 0 : Integer.parseInt(value);
  }

  /** Whether the lexicon has a word. */
  public final boolean isWord(Word word) {
    return lexicon instanceof LookUps lookUps ? lookUps.contains(word) : spelling().contains(word);
  }

  /**
   * The lexicon, for a game that lists its moves.
   *
   * @throws IllegalStateException if it cannot be searched
   */
  public final SearchableLexicon searchableLexicon() {
    if (lexicon instanceof SearchableLexicon searchable) {
      return searchable;
    }
    throw new IllegalStateException(
        "listing moves needs a lexicon that can be searched: use a WordList or a SearchableLexicon");
  }

  /** For a builder that takes the game's own validators, use {@link AbstractGame#builder}. */
  @Override
  public Rules.Builder toBuilder() {
    return settings.game.builder(this);
  }

  Settings<V> settings() {
    return settings;
  }

  final boolean hasValidators() {
    return hasValidators;
  }

  Box box() {
    return box;
  }

  PlugIns<V> plugIns() {
    return plugIns;
  }

  LexiconName lexiconName() {
    return settings.lexiconName != null ? settings.lexiconName : LexiconName.of(lexicon);
  }

  /** These rules with other plug-ins. */
  GameRules<V> with(Settings<V> other) {
    return settings.game.wrap(new GameRules<>(other, lexicon, box));
  }

  /** These rules with a stand-in for their lexicon. */
  GameRules<V> with(LookUps lookUps) {
    return settings.game.wrap(new GameRules<>(settings, lookUps, box));
  }

  boolean listsMoves(BooleanSupplier probe) {
    if (!listsMoves && probe.getAsBoolean()) {
      listsMoves = true;
    }
    return listsMoves;
  }

  /** A view of some contents under these rules. */
  @SuppressWarnings("unchecked") // Rules are only ever given the facts of their own game.
  <F> V view(Contents<F> contents) {
    return (V) ((AbstractGame<F, ?>) settings.game).view(contents.under(this));
  }

  /** The state that some facts make with a dealer's tiles. Its end shows what was hidden. */
  State<V> state(Dealer dealer, Object facts) {
    V view = view(dealer.contents(facts, Dealer.NOBODY));
    if (settings.game.keepsSecrets() && view.isOver()) {
      view = view(dealer.contents(facts, Dealer.EVERYBODY));
    }
    return wrap(new State<>(view, dealer.bag(), dealer.hands(), dealer.seed()));
  }

  /** The parts that tell these rules from others. */
  private List<?> identity() {
    LexiconName words = lexiconName();
    return ImmutableList.of(
        settings.game,
        tiles(),
        words.fingerprint().isEmpty() ? words.name() : words.fingerprint(),
        Header.plugInsOf(this),
        settings.houseRules);
  }

  @JsonValue
  @Override
  public Map<String, Object> toData() {
    return Rules.super.toData();
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof GameRules<?> that && identity().equals(that.identity()));
  }

  @Override
  public final int hashCode() {
    return Objects.hash(game(), tiles(), settings.houseRules);
  }

  @Override
  public final String toString() {
    String words = settings.lexiconName != null ? settings.lexiconName.name() : lexicon.name();
    return game() + " with " + tiles() + " tiles and " + Text.printable(words) + " " + houseRules();
  }

  /**
   * Builds the rules of a game that is made with the kit.
   *
   * @param <V> the game's view
   */
  public static final class Builder<V extends AbstractView<?, ?>> implements Rules.Builder {
    private final Settings<V> settings;

    Builder(Settings<V> settings) {
      this.settings = settings;
    }

    @Override
    public Builder<V> tiles(TileSet tiles) {
      settings.tiles = requireNonNull(tiles);
      return this;
    }

    @Override
    public Builder<V> lexicon(Lexicon lexicon) {
      settings.lexiconName = lexicon instanceof WordList ? null : LexiconName.of(lexicon);
      settings.lexicon = lexicon;
      return this;
    }

    @Override
    public Builder<V> scorer(String name, Scorer scorer) {
      settings.scorerName = Header.plugInName(name);
      settings.scorer = requireNonNull(scorer);
      return this;
    }

    /** Adds a rule of your own. Records carry its one-word name. */
    public Builder<V> validator(String name, Validator<Proposal<V>> validator) {
      return add("validator", settings.validators, name, validator);
    }

    @Override
    public Builder<V> bonus(String name, Bonus bonus) {
      return add("bonus", settings.bonuses, name, bonus);
    }

    /** Adds a bonus that is given the game's own view. */
    @SuppressWarnings("FunctionalInterfaceClash") // A lambda takes this, the more specific one.
    public Builder<V> bonus(String name, Bonus.For<V> bonus) {
      return bonus(name, (Bonus) bonus);
    }

    private <T> Builder<V> add(String kind, Map<String, T> plugIns, String name, T plugIn) {
      T earlier = plugIns.putIfAbsent(Header.plugInName(name), requireNonNull(plugIn));
      checkArgument(earlier == null, "there is already a %s named %s", kind, name);
      return this;
    }

    @Override
    public Builder<V> houseRule(String name, String value) {
      HouseRule rule = Header.houseRule(settings.game, name);
      settings.houseRules.put(rule.name(), rule.normalise(value));
      return this;
    }

    @Override
    public GameRules<V> build() {
      TileSet tiles = settings.tiles;
      Lexicon lexicon =
          settings.lexicon != null ? settings.lexicon : Lexicon.load(LexiconName.STANDARD);
      if (lexicon instanceof SearchableLexicon list && !list.alphabet().equals(tiles.alphabet())) {
        throw new IllegalArgumentException(
            "the list "
                + Text.printable(list.name())
                + " is not in the alphabet of the "
                + tiles
                + " tiles: give a list that was read with that set's alphabet");
      }
      if (settings.lexicon == null && !tiles.name().startsWith("english")) {
        LoggerFactory.getLogger(Rules.class)
            .warn(
                "The {} tiles were given no lexicon, so their words are English: give them one",
                tiles);
      }
      Box box = new Box(tiles, settings.game);
      return settings.game.wrap(new GameRules<>(settings.copy(), lexicon, box));
    }
  }
}
