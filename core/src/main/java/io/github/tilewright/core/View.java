package io.github.tilewright.core;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.Score;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntSupplier;

/**
 * All that somebody may know of a game, and all that a bot or a client needs. Nothing in it depends
 * on the order of the bag or on tiles that they cannot see.
 *
 * <p>{@link GameState#view} is safe for everybody. In a game with hidden racks, {@link
 * GameState#viewFor} gives a view for one seat alone. Ask that one about the seat's moves and
 * score: any other view answers as if the seat had nothing hidden, until the game is over.
 */
public interface View extends PlainData {
  /** The rules in force. */
  Rules rules();

  /** Every seat, in order. */
  List<Seat> seats();

  /** Whether a player has given up, or has {@linkplain Ruling#forfeit forfeited}. */
  boolean hasResigned(Seat seat);

  /** The reason why a player forfeited, such as {@code time}; empty if they have not. */
  default Optional<String> forfeitReasonOf(Seat seat) {
    return Optional.empty();
  }

  /** The players who have something to do, in seat order; nobody once the game is over. */
  List<Seat> waitingOn();

  /**
   * Those of the players {@linkplain #waitingOn waited on} whom the game cannot go on without, and
   * whose clocks therefore run. In Anagrams anybody may claim a word, but one seat is due to flip.
   */
  default List<Seat> dueSeats() {
    return waitingOn();
  }

  /**
   * The move that a host plays for a due player who does nothing. It is empty if the seat is not
   * due, or the game has no such move. Where a game hides something, ask that seat's own view.
   */
  default Optional<Move> idleMoveFor(Seat seat) {
    return Optional.empty();
  }

  /** Whether the game has ended. */
  boolean isOver();

  /**
   * How the game ended; empty while it goes on. After a {@link Ruling} that is {@code stop}, {@code
   * draw} or {@code abort}. If too few players are left, it is {@code forfeit} when any of them
   * forfeited, and {@code resignation} when none did. Otherwise it is {@code played}.
   */
  default Optional<String> howItEnded() {
    return isOver() ? Optional.of("played") : Optional.empty();
  }

  /** How many tiles are still to be drawn. */
  int bagSize();

  /**
   * What the game would pay a player if it ended now.
   *
   * @throws IllegalArgumentException if the game has no such seat
   */
  Score score(Seat seat);

  /**
   * Once the game is over, those with the highest score who have not resigned; before, nobody. A
   * {@link Ruling} may say otherwise.
   */
  default List<Seat> winners() {
    TreeMap<Integer, List<Seat>> byScore = new TreeMap<>();
    for (Seat seat : seats()) {
      if (isOver() && !hasResigned(seat)) {
        byScore.computeIfAbsent(score(seat).total(), total -> new ArrayList<>()).add(seat);
      }
    }
    return byScore.isEmpty()
        ? ImmutableList.of()
        : ImmutableList.copyOf(byScore.lastEntry().getValue());
  }

  /**
   * Every reason to refuse a move, exactly as the game itself would give them; none if legal. Where
   * a game hides something, ask the {@linkplain GameState#viewFor mover's own view}.
   */
  List<Violation> check(Move move);

  /** Whether {@link #movesFor} works: the game lists its moves, and its lexicon can be searched. */
  default boolean listsMoves() {
    return false;
  }

  /**
   * Each legal move of a player whom the game is {@linkplain #waitingOn waiting on}, once.
   * Resigning is not listed.
   *
   * @throws IllegalStateException unless the view {@linkplain #listsMoves lists its moves}
   */
  default List<? extends Move> movesFor(Seat seat) {
    throw new IllegalStateException(rules().game() + " does not list its moves");
  }

  /**
   * Moves for a search to attempt: each legal move once, and perhaps illegal ones too. It saves
   * checking them twice. A game with very many may find them as they are asked for, best first.
   *
   * @param leastGain a bound that rises as the search goes on. A game may leave out a move that
   *     does not end it, and that would add less than this to the seat's lead over its rivals
   * @throws IllegalStateException unless the view {@linkplain #listsMoves lists its moves}
   */
  default Iterable<? extends Move> candidateMovesFor(Seat seat, IntSupplier leastGain) {
    return movesFor(seat);
  }

  /**
   * The words that a legal move would write, cross-words included, by which a bot keeps to its
   * vocabulary. Where a game hides something, ask the mover's own view.
   */
  default List<Word> wordsWrittenBy(Move move) {
    return ImmutableList.of();
  }

  /**
   * Reads a move as records write it, without the seat: {@code steal RATE WATER}. It need not be
   * legal.
   *
   * <p>Every game has {@code resign}, and the manual's page on each gives its other moves.
   *
   * @throws NotationException if the text is not a move of this game
   */
  Move parseMove(Seat seat, String text);

  /**
   * Reads a move from the data that {@link #toData(Move)} or {@link Move#toData} gave: from its
   * {@code text}, or else from its {@code type} and details. It need not be legal, and is never a
   * {@link Ruling}.
   *
   * @param seat who moves, whatever the data says
   * @throws NotationException just as {@link #parseMove} would for the same move as text
   */
  default Move moveFromData(Seat seat, Map<String, ?> data) {
    return parseMove(seat, data.get("text") instanceof String text ? text : "");
  }

  /**
   * Writes a move, without its seat, as {@link #parseMove} reads it in this same position. A {@link
   * Ruling} is written as in a record, {@code host stop}, and that is never read back as one.
   *
   * @throws IllegalArgumentException if the move has no such text, as when it is not made of
   *     letters
   */
  String formatMove(Move move);

  /**
   * A game that looks just like this view, with a guess at the order of the unseen tiles.
   *
   * @throws IllegalArgumentException if the shuffle gives other tiles than the unseen ones
   */
  GameState guess(Shuffle shuffle);

  /** The view as text for the wire, which {@link Rules#parseView} reads back. */
  String toText();

  /** The view as plain data. Lists that have an entry for each seat are in seat order. */
  @Override
  default Map<String, Object> toData() {
    Map<String, Object> data = new LinkedHashMap<>();
    data.put("game", rules().game());
    data.put("tileSet", rules().tiles().name());
    data.put("lexicon", rules().lexicon().name());
    data.put("houseRules", rules().houseRules());
    data.put("players", seats().size());
    data.put("resigned", Iterables.filter(seats(), this::hasResigned));
    data.put("waitingOn", waitingOn());
    data.put("bagSize", bagSize());
    data.put("over", isOver());
    data.put("winners", winners());
    data.put("due", dueSeats());
    data.put("ending", howItEnded());
    return PlainData.of(data);
  }

  /**
   * A move's data, with the {@code text} that {@link #parseMove} takes back.
   *
   * @throws IllegalArgumentException if the move has no such text
   */
  default Map<String, Object> toData(Move move) {
    String text = formatMove(move);
    Map<String, Object> data = new LinkedHashMap<>(move.toData());
    if (!(move instanceof Ruling)) {
      data.put("type", text.split(" ", 2)[0]);
    }
    data.put("text", text);
    return PlainData.of(data);
  }
}
