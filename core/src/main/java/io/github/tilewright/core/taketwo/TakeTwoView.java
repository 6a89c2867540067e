package io.github.tilewright.core.taketwo;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.kit.AbstractView;
import io.github.tilewright.core.kit.Contents;
import io.github.tilewright.core.kit.Dealer;
import io.github.tilewright.core.kit.LineReader;
import io.github.tilewright.core.kit.LineWriter;
import io.github.tilewright.core.kit.Racks;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The table in a game of Take Two, where only the order of the bag and face-down tiles are hidden.
 * A method given a seat that the game lacks throws {@link IllegalArgumentException}.
 */
public final class TakeTwoView extends AbstractView<Table, TakeTwoMove> {
  TakeTwoView(Contents<Table> contents) {
    super(contents, TakeTwoMove.class);
  }

  @Override
  public TakeTwo rules() {
    return (TakeTwo) super.rules();
  }

  /** How far the game has come. */
  public Phase phase() {
    return isEndedByHost() ? Phase.OVER : facts().phase();
  }

  /**
   * How many draws there have been since the deal. A late call or stuck names an earlier number.
   */
  public int draws() {
    return facts().draws();
  }

  /** All a player's tiles in order, those on the grid included; none while they are face down. */
  public List<Tile> hand(Seat seat) {
    return player(seat).hand();
  }

  /** A player's grid as last laid, before any invalid words are removed. */
  public Crossword grid(Seat seat) {
    return player(seat).grid().unpack();
  }

  /** A player's tiles that are not on the grid, in order. */
  public List<Tile> unplaced(Seat seat) {
    return Racks.minus(hand(seat), Hands.tilesOn(grid(seat)));
  }

  /** Whether a player has said that they are ready, and waits for the others. */
  public boolean isReady(Seat seat) {
    return player(seat).waiting() && phase() == Phase.DEALT;
  }

  /** Whether a player has said since the last draw that they are stuck. */
  public boolean isStuck(Seat seat) {
    return player(seat).waiting() && phase() == Phase.BUILDING;
  }

  /**
   * What became of a player's grid. It is empty until building has ended, when words are judged.
   */
  public Optional<Ending> ending(Seat seat) {
    Player player = player(seat);
    return isJudged() ? Optional.of(player.ending(rules())) : Optional.empty();
  }

  /** Whose call ended the building. It is known only under {@code win first-out} or a bonus. */
  public Optional<Seat> finisher() {
    return Optional.ofNullable(facts().finisher());
  }

  /** The tiles in the bag and those face down, sorted. */
  public List<Tile> unseen() {
    return unseenTiles();
  }

  @Override
  public int bagSize() {
    return unseen().size() - (facts().faceDown() ? seats().size() * rules().dealSize() : 0);
  }

  /** Under {@code win first-out}, the player who went out; otherwise those who score the most. */
  @Override
  public List<Seat> winners() {
    return wentOut() ? ImmutableList.of(finisher().get()) : super.winners();
  }

  @Override
  public TakeTwoState guess(Shuffle shuffle) {
    return (TakeTwoState) super.guess(shuffle);
  }

  @Override
  public List<Tile> tilesOnTable() {
    return ImmutableList.copyOf(Iterables.concat(Lists.transform(seats(), this::hand)));
  }

  @Override
  protected List<Violation> reasonsAgainst(TakeTwoMove move) {
    return new RuleSheet(this, move.seat()).against(move);
  }

  @Override
  protected boolean isValidated(TakeTwoMove move) {
    return move instanceof TakeTwoMove.Lay || move instanceof TakeTwoMove.Call;
  }

  @Override
  protected Table play(TakeTwoMove move, Dealer dealer) {
    return new RuleSheet(this, move.seat()).play(move, dealer);
  }

  @Override
  protected Table proceed(Seat mover, Dealer dealer) {
    return new RuleSheet(this, mover).afterMove(dealer);
  }

  @Override
  protected boolean hasEnded() {
    return phase() == Phase.OVER;
  }

  /** Those who are not yet ready, or not stuck, or who have still to choose a piece. */
  @Override
  protected boolean isWaitingOn(Seat seat) {
    return new RuleSheet(this, seat).isAwaited();
  }

  @Override
  protected Optional<TakeTwoMove> idleMoveWhenDue(Seat seat) {
    return Optional.of(new RuleSheet(this, seat).idleMove());
  }

  @Override
  protected Score baseScore(Seat seat) {
    return facts().faceDown() ? Score.of(ImmutableList.of()) : player(seat).ending(rules()).score();
  }

  @Override
  protected TakeTwoMove parse(Seat seat, String verb, LineReader line) {
    return MoveText.parse(rules(), seat, verb, line);
  }

  @Override
  protected String format(TakeTwoMove move) {
    List<Violation> unwritable = MoveText.checkWritable(rules(), move);
    checkArgument(unwritable.isEmpty(), "%s", Violation.explain(unwritable));
    return super.format(move);
  }

  @Override
  protected void write(LineWriter lines) {
    TakeTwoPosition.write(this, lines);
  }

  /** A live score would tell a client which of its words are valid. */
  @Override
  protected boolean showsScores() {
    return isJudged();
  }

  @Override
  protected Map<String, ?> factsAsData() {
    return ImmutableMap.of(
        "phase", phase(),
        "draws", draws(),
        "hands", Lists.transform(seats(), this::hand),
        "grids", Lists.transform(seats(), this::grid),
        "ready", Iterables.filter(seats(), this::isReady),
        "stuck", Iterables.filter(seats(), this::isStuck),
        "unseen", unseen(),
        "finisher", finisher(),
        "endings", Lists.transform(isJudged() ? seats() : List.of(), seat -> ending(seat).get()));
  }

  boolean isJudged() {
    return phase() == Phase.SETTLING || phase() == Phase.OVER;
  }

  boolean wentOut() {
    return rules().firstOut() && finisher().isPresent();
  }

  Table table() {
    return facts();
  }

  TakeTwoView showing(Table table) {
    return (TakeTwoView) with(table);
  }

  Player player(Seat seat) {
    return facts().players().get(indexOf(seat));
  }
}
