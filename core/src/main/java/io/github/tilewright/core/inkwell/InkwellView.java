package io.github.tilewright.core.inkwell;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.internal.Seating;
import io.github.tilewright.core.internal.Sheet;
import io.github.tilewright.core.internal.Tiles;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.PlayedWord;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The table in a game of Inkwell, where everything but the order of the bag is face up. A method
 * given a seat that the game lacks throws {@link IllegalArgumentException}.
 */
public final class InkwellView implements View {
  private final Inkwell rules;
  private final Table table;

  InkwellView(Inkwell rules, Table table) {
    this.rules = rules;
    this.table = table;
  }

  @Override
  public Inkwell rules() {
    return rules;
  }

  @Override
  public List<Seat> seats() {
    return Seat.upTo(table.racks().size());
  }

  /** Whose turn it is. Once the game is over this names a seat still, but nobody may move. */
  public Seat turn() {
    return table.turn();
  }

  /** The inkwell's places, in order. A place is empty once the bag could not fill it. */
  public List<Optional<Letter>> inkwell() {
    return table.inkwell();
  }

  /** A player's letters. */
  public Letters rack(Seat seat) {
    return table.racks().get(Seating.indexOf(seat, table.racks().size()));
  }

  /** Every word, in the order first written, and so at the index of its id. */
  public List<PageWord> page() {
    return table.page();
  }

  /** The letters in the bag, without their order. */
  public Letters unseen() {
    return table.unseen();
  }

  /** Under {@code pass free}, whether the game will end if the rest of this round all pass. */
  public boolean isRoundQuiet() {
    return table.quiet();
  }

  @Override
  public int bagSize() {
    return table.unseen().size();
  }

  @Override
  public boolean hasResigned(Seat seat) {
    Seating.indexOf(seat, table.racks().size());
    return table.resigned().contains(seat);
  }

  @Override
  public List<Seat> waitingOn() {
    return isOver() ? ImmutableList.of() : ImmutableList.of(turn());
  }

  @Override
  public boolean isOver() {
    return table.over();
  }

  @Override
  public Score score(Seat seat) {
    List<PlayedWord> words = new ArrayList<>();
    for (PageWord word : page()) {
      if (word.owner().equals(seat)) {
        words.add(word.playedWith(rules.tiles()));
      }
    }
    return Score.of(rules.scorer(), words, tilesOf(rack(seat)), rules.tiles());
  }

  /** What a word on the page is worth to its owner. */
  public int worth(PageWord word) {
    return rules.scorer().points(word.playedWith(rules.tiles()));
  }

  /**
   * Each move that the player on turn may make, once: takes in alphabet order, writes in alphabet
   * order, steals in page order and then alphabet order, and a pass if it is allowed. Resigning is
   * not listed. There are none only when the game is over.
   *
   * @throws IllegalStateException if the lexicon is not a {@link WordList}, and cannot be searched
   */
  public List<InkwellMove> legalMoves() {
    return movesFor(turn());
  }

  /**
   * The {@linkplain #legalMoves legal moves} that a player would have if it were their turn now.
   */
  public List<InkwellMove> movesFor(Seat seat) {
    return hasResigned(seat) || isOver() ? ImmutableList.of() : new MoveFinder(this, seat).all();
  }

  @Override
  public List<Violation> check(Move move) {
    return new Referee(this, move.seat()).check(move);
  }

  @Override
  public Move parseMove(Seat seat, String text) {
    return MoveText.parse(this, requireNonNull(seat), text);
  }

  @Override
  public String formatMove(Move move) {
    return MoveText.format(this, requireNonNull(move));
  }

  @Override
  public InkwellState guess(Shuffle shuffle) {
    return new InkwellState(this, Tiles.rearranged(tilesOf(unseen()), shuffle));
  }

  @Override
  public String toText() {
    return PositionText.write(this, tilesOf(unseen()), Sheet.Kind.VIEW);
  }

  Table table() {
    return table;
  }

  static List<Tile> tilesOf(Letters letters) {
    return Lists.transform(letters.toList(), Tile::of);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof InkwellView that
        && table.equals(that.table)
        && rules.equals(that.rules);
  }

  @Override
  public int hashCode() {
    return table.hashCode();
  }

  /** The same as {@link #toText}. */
  @Override
  public String toString() {
    return toText();
  }
}
