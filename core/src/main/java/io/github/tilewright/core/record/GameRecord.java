package io.github.tilewright.core.record;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.IllegalMoveException;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.internal.Seating;
import io.github.tilewright.dictionary.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A game from its start: the first state, the players' names, and every accepted move.
 *
 * <p>A record is a value, so playing two moves on one record branches it. Adding a move takes
 * constant time, while looking back replays the game. <b>Its text holds the order of the bag.</b>
 *
 * @param <S> the kind of state; {@link GameState} for a record of either game
 */
public final class GameRecord<S extends GameState> {
  private static final int MAX_NAME = 200;

  /** A move as it was written, and those before it. Branches share their past. */
  private static final class Link {
    private final @Nullable Link previous;
    private final Seat seat;
    private final String text;

    Link(@Nullable Link previous, Seat seat, String text) {
      this.previous = previous;
      this.seat = seat;
      this.text = text;
    }
  }

  private final S start;
  private final S state;
  private final ImmutableSortedMap<Seat, String> names;
  private final @Nullable Link last;
  private final int size;

  private GameRecord(
      S start, S state, ImmutableSortedMap<Seat, String> names, @Nullable Link last, int size) {
    this.start = start;
    this.state = state;
    this.names = names;
    this.last = last;
    this.size = size;
  }

  /** Starts a record from any state. */
  public static <S extends GameState> GameRecord<S> of(S start) {
    return new GameRecord<>(requireNonNull(start), start, ImmutableSortedMap.of(), null, 0);
  }

  /**
   * Reads a record that needs no plug-in but an installed lexicon. For any other, use a {@link
   * RecordReader}.
   *
   * @throws NotationException if it is damaged or has an illegal move
   */
  public static GameRecord<GameState> parse(String text) {
    return RecordReader.standard().parse(text).orElseThrow();
  }

  /** The state before the first move. */
  public S start() {
    return start;
  }

  /** The state after the last move. */
  public S state() {
    return state;
  }

  /** How many moves there are. */
  public int size() {
    return size;
  }

  /** The names that have been given, in seat order. */
  public Map<Seat, String> names() {
    return names;
  }

  /** A player's name, or else that of their seat. */
  public String nameOf(Seat seat) {
    return names.getOrDefault(seat, seat.toString());
  }

  /**
   * Names a player. White space becomes single spaces, and control characters are spelled out, so
   * that no name can break a record or a terminal.
   *
   * @throws IllegalArgumentException if there is no such seat, or the name is empty or has over 200
   *     characters
   */
  public GameRecord<S> withName(Seat seat, String name) {
    Seating.indexOf(seat, start.seats().size());
    String tidy =
        Text.printable(CharMatcher.forPredicate(Text::isSpace).trimAndCollapseFrom(name, ' '));
    checkArgument(
        !tidy.isEmpty() && tidy.length() <= MAX_NAME, "a name has 1 to %s characters", MAX_NAME);
    Map<Seat, String> renamed = new TreeMap<>(names);
    renamed.put(seat, tidy);
    return new GameRecord<>(start, state, ImmutableSortedMap.copyOf(renamed), last, size);
  }

  /** Judges a move and, if it is legal, adds it. */
  public Outcome<GameRecord<S>> attempt(Move move) {
    Outcome<? extends GameState> outcome = state.attempt(move);
    if (!outcome.isAccepted()) {
      return Outcome.refused(this, outcome.violations());
    }
    @SuppressWarnings("unchecked") // A move leads to a state of the same game.
    S next = (S) outcome.state();
    Link link = new Link(last, move.seat(), state.view().formatMove(move));
    return Outcome.accepted(new GameRecord<>(start, next, names, link, size + 1), outcome.events());
  }

  /**
   * Adds a move that should be legal.
   *
   * @throws IllegalMoveException with the reasons, if it is not
   */
  public GameRecord<S> play(Move move) {
    return attempt(move).orElseThrow();
  }

  /** The moves, in order. Playing them from the {@link #start} visits every state. */
  public List<Move> moves() {
    ImmutableList.Builder<Move> moves = ImmutableList.builder();
    GameState current = start;
    for (Link link : links()) {
      Move move = current.parseMove(link.seat, link.text);
      moves.add(move);
      current = current.play(move);
    }
    return moves.build();
  }

  /**
   * The record as it was after some number of moves.
   *
   * @throws IllegalArgumentException unless that is from 0 to the {@link #size}
   */
  public GameRecord<S> upTo(int moves) {
    checkArgument(
        moves >= 0 && moves <= size,
        "the record has %s moves, so it cannot go to move %s",
        size,
        moves);
    GameRecord<S> record = new GameRecord<>(start, start, names, null, 0);
    for (Link link : links().subList(0, moves)) {
      record = record.play(record.state.parseMove(link.seat, link.text));
    }
    return record;
  }

  /**
   * The record without its last move.
   *
   * @throws IllegalStateException if it has none
   */
  public GameRecord<S> undo() {
    checkState(size > 0, "there is no move to undo");
    return upTo(size - 1);
  }

  /**
   * The same record, known to be of one game: {@code record.as(InkwellState.class)}.
   *
   * @throws IllegalArgumentException if it is of another
   */
  public <T extends GameState> GameRecord<T> as(Class<T> type) {
    checkArgument(type.isInstance(state), "this is a record of %s", state.rules().game());
    return new GameRecord<>(type.cast(start), type.cast(state), names, last, size);
  }

  /** The record as text, to be stored as UTF-8. It holds the order of the bag. */
  public String toText() {
    StringBuilder text = new StringBuilder(start.snapshot());
    StringBuilder nameLines = new StringBuilder();
    names.forEach((seat, name) -> nameLines.append("name " + seat.number() + " " + name + "\n"));
    text.insert(text.indexOf("\n", text.indexOf("\nplayers ") + 1) + 1, nameLines);
    text.append(size == 0 ? "" : "\n");
    return String.join("", Iterables.concat(ImmutableList.of(text), moveLines()));
  }

  private List<String> moveLines() {
    return Lists.transform(links(), link -> link.seat.number() + " " + link.text + "\n");
  }

  private List<Link> links() {
    List<Link> links = new ArrayList<>(size);
    for (Link link = last; link != null; link = link.previous) {
      links.add(link);
    }
    return Lists.reverse(links);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GameRecord<?> that
        && start.equals(that.start)
        && names.equals(that.names)
        && moveLines().equals(that.moveLines());
  }

  @Override
  public int hashCode() {
    return 31 * state.hashCode() + size;
  }

  /** A summary that holds no secret. */
  @Override
  public String toString() {
    return state.rules().game() + " after " + size + " moves";
  }
}
