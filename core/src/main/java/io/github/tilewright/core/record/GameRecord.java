package io.github.tilewright.core.record;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.github.tilewright.core.Event;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.IllegalMoveException;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.PlainData;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.internal.Document;
import io.github.tilewright.core.internal.Recorded;
import io.github.tilewright.core.internal.Refusals;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A game from its start: the first state, the players' names, its tags, and every accepted move
 * with its note.
 *
 * <p>A record is a value, so playing two moves on one record branches it. Adding a move takes
 * constant time, while looking back replays the game. <b>Its text holds the order of the bag.</b>
 * Notes and other comments make no difference to {@link #equals}.
 *
 * @param <S> the kind of state; {@link GameState} for a record of any game
 */
public final class GameRecord<S extends GameState> implements PlainData {
  /** Players' moves, notes and tags stop here, which leaves the host room to end a full game. */
  private static final int MAX_PLAYED_BYTES = Document.MAX_BYTES - (1 << 20);

  private final S start;
  private final S state;

  /** Transient, since a comment remembers its line, even the bag's, and Gson reads fields. */
  private final transient Heading heading;

  private final @Nullable Link last;
  private final int size;

  /** The size of the start's snapshot, which only a very long record needs to know. */
  private final transient IntSupplier startBytes;

  private GameRecord(
      S start, IntSupplier startBytes, S state, Heading heading, @Nullable Link last, int size) {
    this.start = start;
    this.startBytes = startBytes;
    this.state = state;
    this.heading = heading;
    this.last = last;
    this.size = size;
  }

  /** Starts a record from any state. */
  public static <S extends GameState> GameRecord<S> of(S start) {
    IntSupplier bytes = Suppliers.memoize(() -> Heading.bytesOf(start.snapshot()))::get;
    return new GameRecord<>(requireNonNull(start), bytes, start, Heading.NONE, null, 0);
  }

  /**
   * Reads a record that needs no plug-in but an installed game and lexicon. For any other, use a
   * {@link RecordReader}.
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
    return heading.names();
  }

  /** A player's name, or else that of their seat. */
  public String nameOf(Seat seat) {
    return names().getOrDefault(requireNonNull(seat), seat.toString());
  }

  /**
   * Names a player. White space becomes single spaces, and control characters are spelled out, so
   * that no name can break a record or a terminal.
   *
   * @throws IllegalArgumentException if there is no such seat, or the name is empty or has over 200
   *     characters
   */
  public GameRecord<S> withName(Seat seat, String name) {
    checkArgument(
        start.seats().contains(seat),
        "there is no seat %s in a game for %s",
        seat.number(),
        start.seats().size());
    return checkRoomFor(with(heading.withName(seat, name)));
  }

  /** Facts about the game, such as its date, by their keys in the order first given. */
  public Map<String, String> tags() {
    return heading.tags();
  }

  /**
   * Sets a tag. Its key is one word, kept in lower case, and its text is tidied as a name is.
   * Version 1.0.0 cannot read a record that has a tag.
   *
   * @throws IllegalArgumentException if the key is not one word, the text is empty or has over
   *     2,000 characters, or there would be over 1,000 tags
   */
  public GameRecord<S> withTag(String key, String text) {
    return checkRoomFor(with(heading.withTag(key, text)));
  }

  /**
   * The note on a move, which the text of a record has as the comments before that move.
   *
   * @param move its index in {@link #moves}
   */
  public Optional<String> note(int move) {
    String comments = links().get(checkMove(move)).comments;
    return comments.isEmpty() ? Optional.empty() : Optional.of(Comments.noteIn(comments));
  }

  /**
   * Sets the note on a move, or with empty text removes it. It may have several lines.
   *
   * @param move its index in {@link #moves}
   * @throws IllegalArgumentException if the record's text would grow past 15 MB
   */
  public GameRecord<S> withNote(int move, String note) {
    String comments = Comments.blockOf(note);
    List<Link> links = links();
    Link noted = links.get(checkMove(move));
    Link link = noted.with(noted.previous, comments);
    for (Link later : links.subList(move + 1, size)) {
      link = later.with(link, later.comments);
    }
    return checkRoomFor(new GameRecord<>(start, startBytes, state, heading, link, size));
  }

  private GameRecord<S> checkRoomFor(GameRecord<S> changed) {
    checkArgument(
        changed.bytesAfterStart() <= bytesAfterStart() || changed.fitsIn(MAX_PLAYED_BYTES),
        "a record's moves, notes and tags have a limit of %s MB",
        MAX_PLAYED_BYTES >> 20);
    return changed;
  }

  /** Whether the record's text takes no more than some bytes. */
  boolean fitsIn(long bytes) {
    long room = bytes - bytesAfterStart();
    return room >= Document.MAX_SNAPSHOT_BYTES || room >= startBytes.getAsInt();
  }

  private long bytesAfterStart() {
    return heading.bytes() + (last == null ? 0 : "\n".length() + (long) last.bytes);
  }

  /**
   * What a move made happen.
   *
   * @param move its index in {@link #moves}
   */
  public List<Event> events(int move) {
    GameState before = upTo(checkMove(move)).state;
    return Recorded.replay(before, links().get(move).moveIn(before)).events();
  }

  private int checkMove(int move) {
    checkArgument(
        move >= 0 && move < size, "the record has %s moves, so none has the index %s", size, move);
    return move;
  }

  /**
   * Judges a move and, if it is legal, adds it. Once the text has 15 MB, a player's move is refused
   * as {@code unwritable}, and only a {@link Ruling} can end the game.
   */
  public Outcome<GameRecord<S>> attempt(Move move) {
    Outcome<GameRecord<S>> outcome = add(move, state.attempt(move), "");
    boolean fits =
        outcome.state().fitsIn(move instanceof Ruling ? Document.MAX_BYTES : MAX_PLAYED_BYTES);
    return fits || !outcome.isAccepted()
        ? outcome
        : Outcome.refused(this, ImmutableList.of(Refusals.recordFull()));
  }

  /** Adds a move that has been read from a record's text. */
  Outcome<GameRecord<S>> replay(Move move, String comments) {
    return add(move, Recorded.replay(state, move), comments);
  }

  private Outcome<GameRecord<S>> add(
      Move move, Outcome<? extends GameState> outcome, String comments) {
    if (!outcome.isAccepted()) {
      return Outcome.refused(this, outcome.violations());
    }
    @SuppressWarnings("unchecked") // A move leads to a state of the same game.
    S next = (S) outcome.state();
    Link link = Link.of(last, state, move, comments);
    return link.isOneLine()
        ? Outcome.accepted(
            new GameRecord<>(start, startBytes, next, heading, link, size + 1), outcome.events())
        : Outcome.refused(this, ImmutableList.of(Refusals.unwritable()));
  }

  /**
   * Adds a move that should be legal.
   *
   * @throws IllegalMoveException with the reasons, if it is not
   */
  public GameRecord<S> play(Move move) {
    return attempt(move).orElseThrow();
  }

  /** The moves and rulings, in order. Playing them from the {@link #start} visits every state. */
  public List<Move> moves() {
    ImmutableList.Builder<Move> moves = ImmutableList.builder();
    GameState current = start;
    for (Link link : links()) {
      Move move = link.moveIn(current);
      moves.add(move);
      current = Recorded.replay(current, move).orElseThrow();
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
    GameRecord<S> record = new GameRecord<>(start, startBytes, start, heading, null, 0);
    for (Link link : links().subList(0, moves)) {
      record = record.replay(link.moveIn(record.state), link.comments).orElseThrow();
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
    return new GameRecord<>(type.cast(start), startBytes, type.cast(state), heading, last, size);
  }

  /** The record as text, to be stored as UTF-8. It holds the order of the bag. */
  public String toText() {
    StringBuilder text = new StringBuilder(heading.addTo(start.snapshot()));
    text.append(size == 0 ? "" : "\n");
    links().forEach(link -> text.append(link.comments).append(link.line()));
    return text.append(heading.comments().closing()).toString();
  }

  /** The data of the last state's view, which holds no secret. To store a record, use its text. */
  @JsonValue
  @Override
  public Map<String, Object> toData() {
    return state.view().toData();
  }

  Heading heading() {
    return heading;
  }

  GameRecord<S> with(Heading other) {
    return new GameRecord<>(start, startBytes, state, other, last, size);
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
        && names().equals(that.names())
        && tags().equals(that.tags())
        && size == that.size
        && state.equals(that.state)
        // A game may write a move as it was typed, and in upper case once it has been read back.
        && (lines().equals(that.lines()) || upTo(size).lines().equals(that.upTo(size).lines()));
  }

  private List<String> lines() {
    return Lists.transform(links(), Link::line);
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
