package io.github.tilewright.core.inkwell;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.kit.AbstractView;
import io.github.tilewright.core.kit.Contents;
import io.github.tilewright.core.kit.Dealer;
import io.github.tilewright.core.kit.LineReader;
import io.github.tilewright.core.kit.LineWriter;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.SearchableLexicon;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.PlayedWord;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The table in a game of Inkwell, where everything but the order of the bag is face up. A method
 * given a seat that the game lacks throws {@link IllegalArgumentException}.
 */
public final class InkwellView extends AbstractView<Table, InkwellMove> {
  InkwellView(Contents<Table> contents) {
    super(contents, InkwellMove.class);
  }

  @Override
  public Inkwell rules() {
    return (Inkwell) super.rules();
  }

  /** Whose turn it is. Once the game is over this names a seat still, but nobody may move. */
  public Seat turn() {
    return facts().turn();
  }

  /** The inkwell's places, in order. A place is empty once the bag could not fill it. */
  public List<Optional<Letter>> inkwell() {
    return Lists.transform(facts().inkwell(), Tile::letter);
  }

  /** A player's letters. */
  public Letters rack(Seat seat) {
    return facts().racks().get(indexOf(seat));
  }

  /** Every word, in the order first written, and so at the index of its id. */
  public List<PageWord> page() {
    return facts().page();
  }

  /** The letters in the bag, without their order. */
  public Letters unseen() {
    return rules().tiles().lettersOf(unseenTiles());
  }

  /** Under {@code pass free}, whether the game will end if the rest of this round all pass. */
  public boolean isRoundQuiet() {
    return facts().quiet();
  }

  /** What a word on the page is worth to its owner. */
  public int worth(PageWord word) {
    return rules().scorer().points(word.playedWith(rules().tiles()));
  }

  /**
   * Each move that the player on turn may make, once: takes in alphabet order, writes in alphabet
   * order, steals in page order and then alphabet order, and a pass if it is allowed. Resigning is
   * not listed. There are none only when the game is over.
   *
   * @throws IllegalStateException if the lexicon is not a {@link SearchableLexicon}
   */
  public List<InkwellMove> legalMoves() {
    return movesFor(turn());
  }

  /**
   * The {@linkplain #legalMoves legal moves} that a player would have if it were their turn now.
   */
  @Override
  public List<InkwellMove> movesFor(Seat seat) {
    return hasResigned(seat) || isOver() ? ImmutableList.of() : MoveFinder.all(this, seat);
  }

  @Override
  public boolean listsMoves() {
    return rules().lexicon() instanceof SearchableLexicon;
  }

  @Override
  public List<Word> wordsWrittenBy(Move move) {
    return requireNonNull(move) instanceof InkwellMove own ? own.wordsIn(this) : ImmutableList.of();
  }

  @Override
  public Move moveFromData(Seat seat, Map<String, ?> data) {
    return MoveText.fromData(this, seat, data).orElseGet(() -> super.moveFromData(seat, data));
  }

  /**
   * This table as a position to change, to ask what would hold then: {@code
   * view.toPosition().turn(rival).build()}. Its bag is in alphabet order. Like any position, it is
   * over only if the rules end it as it is built.
   */
  public InkwellPosition toPosition() {
    return rules().position(seats().size()).copy(this);
  }

  @Override
  public InkwellState guess(Shuffle shuffle) {
    return (InkwellState) super.guess(shuffle);
  }

  @Override
  public List<Tile> tilesOnTable() {
    List<Tile> tiles = new ArrayList<>(facts().inkwell());
    tiles.removeIf(Table.GAP::equals);
    facts().racks().forEach(rack -> tiles.addAll(Tile.allOf(rack)));
    page().forEach(written -> tiles.addAll(Tile.allOf(written.word().letters())));
    return Collections.unmodifiableList(tiles);
  }

  @Override
  protected List<Violation> reasonsAgainst(InkwellMove move) {
    return new RuleSheet(this, move.seat()).against(move);
  }

  @Override
  protected boolean isValidated(InkwellMove move) {
    return !(move instanceof InkwellMove.Pass);
  }

  @Override
  protected Table play(InkwellMove move, Dealer dealer) {
    return new RuleSheet(this, move.seat()).play(move, dealer);
  }

  @Override
  protected Table proceed(Seat mover, Dealer dealer) {
    return new RuleSheet(this, mover).endOfTurn(dealer);
  }

  @Override
  protected boolean hasEnded() {
    return facts().status() == Table.Status.OVER;
  }

  @Override
  protected boolean isWaitingOn(Seat seat) {
    return seat.equals(turn());
  }

  @Override
  protected Optional<InkwellMove> idleMoveWhenDue(Seat seat) {
    return Optional.of(new RuleSheet(this, seat).idleMove());
  }

  @Override
  protected Score baseScore(Seat seat) {
    List<PlayedWord> words = new ArrayList<>();
    for (PageWord word : page()) {
      if (word.owner().equals(seat)) {
        words.add(word.playedWith(rules().tiles()));
      }
    }
    return Score.of(rules().scorer(), words, Tile.allOf(rack(seat)), rules().tiles());
  }

  @Override
  protected InkwellMove parse(Seat seat, String verb, LineReader line) {
    return MoveText.parse(this, seat, verb, line);
  }

  @Override
  protected String format(InkwellMove move) {
    return MoveText.format(this, move);
  }

  @Override
  protected void write(LineWriter lines) {
    InkwellPosition.write(this, lines);
  }

  @Override
  protected Map<String, ?> factsAsData() {
    return ImmutableMap.of(
        "turn", turn(),
        "inkwell", Lists.transform(inkwell(), place -> place.map(Letter::text).orElse("")),
        "racks", facts().racks(),
        "page", page(),
        "unseen", unseenTiles(),
        "roundQuiet", isRoundQuiet());
  }

  // What the kit tells only its subclasses, passed on to the rule sheet and the move finder.

  Table table() {
    return facts();
  }

  InkwellView showing(Table table) {
    return (InkwellView) with(table);
  }

  Seat seatAfter(Seat seat) {
    return nextAfter(seat);
  }

  boolean hasTooFewPlayers() {
    return isDeserted();
  }

  boolean validatorsAllow(InkwellMove move) {
    return passesValidators(move);
  }
}
