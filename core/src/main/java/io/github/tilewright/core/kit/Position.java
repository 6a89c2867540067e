package io.github.tilewright.core.kit;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.internal.Document;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A game that is being set up: by a deal, from the lines of a text, or by hand.
 *
 * <p>To read a text, a game says which lines it has and then calls {@link #read}:
 *
 * <pre>{@code
 * position.repeated("word", line -> words.add(line.word("a word"))).read();
 * }</pre>
 *
 * <p>What no game could hold is refused through {@link #require}. That throws a {@link
 * NotationException} for the line being read, or else an {@link IllegalArgumentException}. Any
 * other exception, such as a plug-in's own, reaches the caller as it is.
 *
 * @param <F> the game's facts
 */
public final class Position<F> {
  private final GameRules<?> rules;
  private final List<Seat> seats;
  private final Dealer dealer;
  private final @Nullable PositionReader reader;

  /** How many tiles of each kind have left the box. */
  private int[] used;

  Position(GameRules<?> rules, int players, @Nullable Document document) {
    this.rules = rules;
    this.seats = Seat.upTo(players);
    this.dealer = new Dealer(rules, players);
    this.used = new int[rules.box().kinds()];
    this.reader = document == null ? null : new PositionReader(this, document);
  }

  /** The rules in force. */
  public GameRules<?> rules() {
    return rules;
  }

  /** Every seat, in order. */
  public List<Seat> seats() {
    return seats;
  }

  /** The way to the bag, and to what each seat hides. What it is told to announce is dropped. */
  public Dealer dealer() {
    return dealer;
  }

  /** Declares a line that may be given once, or left out. */
  public Position<F> once(String keyword, Consumer<LineReader> reader) {
    return declare(keyword, PositionReader.Times.ONCE, reader);
  }

  /** Declares a line that begins with a seat, and may be given once for each. */
  public Position<F> perSeat(String keyword, Consumer<LineReader> reader) {
    return declare(keyword, PositionReader.Times.PER_SEAT, reader);
  }

  /** Declares a line that may be given any number of times. */
  public Position<F> repeated(String keyword, Consumer<LineReader> reader) {
    return declare(keyword, PositionReader.Times.ANY, reader);
  }

  private Position<F> declare(
      String keyword, PositionReader.Times times, Consumer<LineReader> lines) {
    reader().declare(keyword, times, lines);
    return this;
  }

  /** Whether the text has a line with a keyword. */
  public boolean has(String keyword) {
    return reader().has(keyword);
  }

  /**
   * Reads the lines in the order written, the kit's own too, and refuses any that is not declared.
   *
   * @param last the keywords of lines that depend on others, and so are read after them, in this
   *     order
   */
  public void read(String... last) {
    reader().read(Arrays.asList(last));
  }

  private PositionReader reader() {
    checkState(reader != null, "this position has no text to read");
    return reader;
  }

  /** Refuses the position unless something holds. Each {@code %s} stands for the next value. */
  public void require(boolean holds, String reason, Object... values) {
    if (!holds) {
      throw fault(Strings.lenientFormat(reason, values));
    }
  }

  /** Refuses a bag that is too short for the deal. */
  public void requireBag(long tiles) {
    if (reader != null) {
      reader.pointAtBag();
    }
    int size = dealer.bagSize();
    require(tiles <= size, "the deal takes %s tiles, but the bag has %s", tiles, size);
  }

  /** Reads a {@linkplain TileSet#parse row} of this game's tiles, and refuses anything else. */
  public List<Tile> tiles(String row) {
    return checked(() -> rules.box().parse(row));
  }

  /** Spells a word in this game's letters, and refuses anything else. */
  public Word word(String text) {
    return checked(() -> rules.spelling().word(text));
  }

  /** Reports the complaint of a step that calls no plug-in at the line being read, if any. */
  private <T> T checked(Supplier<T> step) {
    return reader == null ? step.get() : reader.cursor().checked(step);
  }

  private IllegalArgumentException fault(String reason) {
    return reader == null ? new IllegalArgumentException(reason) : reader.cursor().fault(reason);
  }

  /**
   * A seat's place, from 0, in a list with one entry for each player. It refuses any other seat.
   */
  public int indexOf(Seat seat) {
    return checked(() -> Contents.indexOf(seat, seats.size()));
  }

  /**
   * Counts some tiles out of the position and others into it, and refuses more of a tile than the
   * set has. This is optional, since {@link #start} counts them all, but it names the line at
   * fault.
   */
  public void exchange(List<Tile> returned, List<Tile> taken) {
    int[] next = used.clone();
    for (Tile tile : returned) {
      next[rules.box().codeOf(tile)]--;
    }
    used = checked(() -> rules.box().count(taken, next));
  }

  /** Sets the undrawn tiles, next first. */
  public void setBag(List<Tile> tiles) {
    exchange(dealer.bag(), tiles);
    dealer.setBag(tiles);
  }

  /** Marks a player as having given up. */
  public void resign(Seat seat) {
    dealer.resign(seats.get(indexOf(seat)));
  }

  /**
   * The state with these facts, and with this position's bag and hidden tiles. It refuses more of a
   * tile than the set has. It changes nothing, so it also serves to ask a view about the facts.
   */
  public State<?> start(F facts) {
    State<?> state = rules.state(dealer, facts);
    require(
        seats.size() == 1 || state.view().contents().status.resignedCount() < seats.size(),
        "the last player left cannot have resigned");
    List<Tile> all = new ArrayList<>(dealer.bag());
    all.addAll(Lists.transform(state.view().tilesOnTable(), Tile::lifted));
    dealer.hands().forEach(hand -> all.addAll(hand.tiles()));
    checked(() -> rules.box().count(all, new int[used.length]));
    return state;
  }

  /** Reads the whole text as a game. */
  State<?> readFor(AbstractGame<F, ?> game) {
    boolean dealt = reader().hasOnlyBag();
    if (dealt) {
      read();
    }
    State<?> state = start(dealt ? game.deal(this) : game.read(this));
    checkState(reader().hasRead(), "%s must call read on its position", game);
    require(state.isOver() || !state.waitingOn().isEmpty(), "nobody who is still in can move");
    Optional<Ruling> ending = reader().ending();
    if (!ending.isPresent()) {
      return state;
    }
    // The game has read the position as it stood before the ruling, of which it need know nothing.
    require(!state.isOver(), "the host cannot have ended a game that was already over");
    dealer.apply(ending.get());
    return rules.state(dealer, state.view().contents().facts);
  }

  /** The seat whose hand the text of a view shows, if any. */
  Optional<Seat> viewer() {
    return reader().viewer();
  }
}
