package io.github.tilewright.core.kit;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Ints;
import io.github.tilewright.core.Event;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.PhrasedEvent;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.internal.random.SecretSeed;
import io.github.tilewright.core.internal.random.SeededRandom;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The only way to the tiles that are not face up, while one move or one deal is carried out. It
 * gives tiles from the bag but never shows their order, it is a game's only source of chance, and
 * it collects the move's events. A dealer is not thread-safe, and is not to be kept.
 */
public final class Dealer {
  /** Whose hands a view shows, as one bit for each seat. */
  static final int NOBODY = 0;

  static final int EVERYBODY = -1;

  /** How many tiles are shuffled to make a seed. A small set is shuffled many times. */
  private static final int TILES_PER_SEED = 200;

  private final GameRules<?> rules;
  private final int players;
  private final List<Event> events = new ArrayList<>();
  private Status status = Status.PLAYING;
  private TileRow bag;

  /** The bag in alphabet order; null if that has to be worked out again. */
  private @Nullable TileRow sortedBag;

  private List<Hand> hands;

  /** Null in a game that keeps none, and in a position that was given none. */
  private @Nullable String seed;

  private boolean isGuess;

  /** A dealer with no tiles. */
  Dealer(GameRules<?> rules, int players) {
    this.rules = rules;
    this.players = Seat.upTo(players).size();
    bag = TileRow.of(rules.box(), Collections.emptyList());
    hands = Collections.nCopies(rules.settings().game.keepsSecrets() ? players : 0, Hand.EMPTY);
  }

  /** A dealer who goes on from a state. */
  Dealer(Contents<?> contents, TileRow bag, List<Hand> hands, @Nullable String seed) {
    this.seed = seed;
    this.isGuess = contents.isGuess;
    this.rules = contents.rules;
    this.players = contents.players;
    this.status = contents.status;
    this.bag = bag;
    this.sortedBag = hands.isEmpty() ? contents.unseen : null;
    this.hands = hands;
  }

  /** How many tiles the bag has now. */
  public int bagSize() {
    return bag.size();
  }

  /** Takes the bag's next tiles: as many as asked for, or all that are left. */
  public List<Tile> draw(int count) {
    checkArgument(count >= 0, "a draw cannot be of %s tiles", count);
    // A copy, since a slice would keep the whole bag within an event's reach.
    int size = Math.min(count, bag.size());
    List<Tile> drawn =
        size == 1 ? ImmutableList.of(bag.get(0)) : ImmutableList.copyOf(bag.subList(0, size));
    bag = bag.skip(drawn.size());
    sortedBag = sortedBag != null && drawn.size() == 1 ? sortedBag.minus(drawn.get(0)) : null;
    return drawn;
  }

  /**
   * Returns a tile to the bag. Its place follows from a digest of the bag's order, so a record
   * replays it, and no player can work it out until the bag is nearly empty. For a swap, draw
   * first, or the same tile may come straight back. If players may know the whole bag, follow this
   * with {@link #shuffleBag}.
   */
  public void putBack(Tile tile) {
    byte[] digest = Hashing.sha256().hashString(Text.join("", bag), UTF_8).asBytes();
    List<Tile> tiles = new ArrayList<>(bag);
    int place = Integer.remainderUnsigned(Ints.fromByteArray(digest), bag.size() + 1);
    tiles.add(place, tile.lifted());
    setBag(tiles);
  }

  /**
   * Puts the bag in a new order that nobody can predict, even one who has seen all its tiles.
   *
   * @throws IllegalStateException unless the game {@linkplain AbstractGame#keepsSecretSeed keeps a
   *     seed}
   */
  public void shuffleBag() {
    setBag(shuffled(bag));
  }

  /**
   * Rolls a die, and returns a number from 1 to its number of sides.
   *
   * @throws IllegalStateException unless the game {@linkplain AbstractGame#keepsSecretSeed keeps a
   *     seed}
   */
  public int roll(int sides) {
    checkArgument(sides >= 1, "a die cannot have %s sides", sides);
    return 1 + byChance(random -> random.nextInt(sides));
  }

  /**
   * A copy of any items, such as letter dice, in an order that nobody can predict.
   *
   * @throws IllegalStateException unless the game {@linkplain AbstractGame#keepsSecretSeed keeps a
   *     seed}
   */
  public <T> List<T> shuffled(List<T> items) {
    return byChance(random -> Collections.unmodifiableList(random.shuffle(items)));
  }

  private <T> T byChance(Function<SeededRandom, T> use) {
    checkState(keepsSeed(), "to roll or shuffle, %s must override keepsSecretSeed", rules.game());
    SecretSeed secret = seed != null ? new SecretSeed(seed) : SecretSeed.from(Text.join("", bag));
    T result = use.apply(new SeededRandom(secret::nextLong));
    seed = secret.text();
    return result;
  }

  /** The tiles that only a seat sees. */
  public List<Tile> hiddenTiles(Seat seat) {
    return hand(seat).tiles();
  }

  /** Sets the tiles that only a seat sees, such as its rack. The others see how many there are. */
  public void setHiddenTiles(Seat seat, List<Tile> tiles) {
    set(seat, hand(seat).withTiles(TileRow.of(rules.box(), tiles)));
  }

  /** The facts other than tiles that only a seat knows. */
  public List<String> secrets(Seat seat) {
    return hand(seat).secrets();
  }

  /**
   * Sets the facts other than tiles that only a seat knows, such as a sealed bid. Each is one word,
   * and the kit refuses a move that sets any other. A {@linkplain AbstractView#guess guess} has
   * none of the secrets that its view did not show.
   */
  public void setSecrets(Seat seat, List<String> secrets) {
    secrets.forEach(ReadBack::checkSecret);
    Hand hand = hand(seat);
    set(seat, new Hand(hand.tiles(), hand.size(), ImmutableList.copyOf(secrets)));
  }

  /** Tells everybody that something has happened. */
  public void announce(Event event) {
    events.add(requireNonNull(event));
  }

  /** Tells everybody that something has happened, by an event that is nothing but its phrase. */
  public void announce(Phrase phrase) {
    announce(PhrasedEvent.of(phrase));
  }

  private Hand hand(Seat seat) {
    checkState(!hands.isEmpty(), "to hide anything, %s must override keepsSecrets", rules.game());
    return hands.get(Contents.indexOf(seat, players));
  }

  private void set(Seat seat, Hand hand) {
    hands = new ArrayList<>(hands);
    hands.set(seat.number() - 1, hand);
  }

  void setBag(List<Tile> tiles) {
    bag = TileRow.of(rules.box(), tiles);
    sortedBag = null;
  }

  private boolean keepsSeed() {
    return rules.settings().game.keepsSecretSeed();
  }

  /**
   * Makes the seed by hashing some extra shuffles, which no player ever sees. The bag's own order
   * would not do, since a game may show all of it.
   */
  void seedFrom(Shuffle shuffle) {
    if (keepsSeed()) {
      List<Tile> tiles =
          ImmutableList.copyOf(Iterables.concat(rules.box().tiles(), rules.box().tiles()));
      StringBuilder orders = new StringBuilder();
      for (int count = 0; count < TILES_PER_SEED; count += Math.max(1, tiles.size())) {
        shuffle.arrange(tiles).forEach(orders::append);
      }
      seed = SecretSeed.from(orders.toString()).text();
    }
  }

  void setSeed(String text) {
    seed = text;
  }

  @Nullable String seed() {
    return seed;
  }

  void markAsGuess() {
    isGuess = true;
  }

  void resign(Seat seat) {
    status = status.withResigned(seat);
  }

  void apply(Ruling ruling) {
    status = status.with(ruling);
  }

  TileRow bag() {
    return bag;
  }

  List<Hand> hands() {
    return hands;
  }

  List<Event> events() {
    return events;
  }

  /** What a view holds now, if it shows the hands of some seats. */
  <F> Contents<F> contents(F facts, int shown) {
    if (hands.isEmpty()) {
      sortedBag = sortedBag != null ? sortedBag : bag.sortedWith(ImmutableList.of());
      return new Contents<>(rules, players, status, sortedBag, hands, isGuess, facts);
    }
    List<Tile> faceDown = new ArrayList<>();
    List<Hand> seen = new ArrayList<>(hands);
    for (int index = 0; index < players; index++) {
      if ((shown & 1 << index) == 0) {
        faceDown.addAll(seen.set(index, hands.get(index).faceDown()).tiles());
      }
    }
    return new Contents<>(rules, players, status, bag.sortedWith(faceDown), seen, isGuess, facts);
  }
}
