package io.github.tilewright.core.kit;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.PlainData;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.internal.Document;
import io.github.tilewright.dictionary.SearchableLexicon;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Tile;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The table in a game that is made with the kit, and the rules of play on it. A view has no
 * reference to the bag, so no verdict can depend on its order.
 *
 * <p>A move passes through {@link #reasonsAgainst}, then the validators, then {@link #play} and
 * {@link #proceed}. Before all those, the kit refuses a move of another game, one after the end,
 * and one by a seat that is missing or has resigned. It also takes care of resigning and of the
 * host's {@link Ruling}s. A forfeit reaches the game as a resignation. A stop, a draw or an abort
 * leaves the facts as they are.
 *
 * <p>A method given a seat that the game lacks throws {@link IllegalArgumentException}.
 *
 * @param <F> the public facts, as one immutable value that compares by value
 * @param <M> the game's moves
 */
public abstract class AbstractView<F, M extends Move> implements View {
  private final Contents<F> contents;
  private final Class<M> moveType;

  /** Kept for the seat whose candidates were listed last, so that they need not be listed again. */
  private transient volatile WrittenWords.@Nullable Standing standingWords;

  /** Null until it is first needed. */
  private transient @Nullable Boolean hasUsualFacts;

  /** A view of what the kit hands to {@link AbstractGame#view}. */
  protected AbstractView(Contents<F> contents, Class<M> moveType) {
    this.contents = requireNonNull(contents);
    this.moveType = requireNonNull(moveType);
  }

  /** Every reason to refuse a move, in the order of the rules. This view is the mover's own. */
  protected abstract List<Violation> reasonsAgainst(M move);

  /** Whether validators may refuse a move. Exempt those that a game needs in order to finish. */
  protected boolean isValidated(M move) {
    return true;
  }

  /** Carries out a legal move, and returns the new facts. This view is the mover's own. */
  protected abstract F play(M move, Dealer dealer);

  /**
   * Does what follows any move or resignation, such as passing the turn on, and returns the new
   * facts. This view shows the move already made, so the game may be over.
   */
  protected abstract F proceed(Seat mover, Dealer dealer);

  /** Whether the game has reached its own end. It must be quick, and call no plug-in. */
  protected abstract boolean hasEnded();

  /** Whether a player who has not resigned has something to do, while the game goes on. */
  protected abstract boolean isWaitingOn(Seat seat);

  /** Whether the game cannot go on without a player whom it waits on. By default it cannot. */
  protected boolean isSeatDue(Seat seat) {
    return true;
  }

  /** A legal move for a host to play for a due player who does nothing. By default it has none. */
  protected Optional<M> idleMoveWhenDue(Seat seat) {
    return Optional.empty();
  }

  /** What a player scores, without bonuses. */
  protected abstract Score baseScore(Seat seat);

  /**
   * Reads a move whose verb has been read, and is not {@code resign}. The move need not be legal.
   *
   * @param verb in lower case; for one that the game lacks, throw {@link LineReader#unknownVerb}
   */
  protected abstract M parse(Seat seat, String verb, LineReader line);

  /** Writes a move as {@link #parse} reads it. An {@link AbstractMove} needs no more than this. */
  protected String format(M move) {
    checkState(move instanceof AbstractMove, "%s must override format", getClass().getName());
    return ((AbstractMove) move).notation();
  }

  /** Writes the facts as {@link AbstractGame#read} reads them. It must call no plug-in. */
  protected abstract void write(LineWriter lines);

  /** The tiles that the facts hold, in any order: all but the bag's and the hidden ones. */
  public abstract List<Tile> tilesOnTable();

  /**
   * Each move that a player might make, once, for a game that can list them. The kit drops those
   * that are not legal. A game that overrides this gets a bot, and random play in the test kit.
   */
  protected List<M> candidates(Seat seat) {
    return Unlisted.moves();
  }

  /** What {@link #toData} says of the facts. By default it has their lines, as {@code position}. */
  protected Map<String, ?> factsAsData() {
    return ImmutableMap.of("position", LineWriter.ownLines(this));
  }

  /** The public facts. */
  protected final F facts() {
    return contents.facts;
  }

  /** This view with other facts, to ask what would hold then. */
  @SuppressWarnings("unchecked") // The rules make only views of this game.
  protected final AbstractView<F, M> with(F facts) {
    return (AbstractView<F, M>) contents.rules.view(contents.with(facts));
  }

  /** A seat's place, from 0, in a list with one entry for each player. */
  protected final int indexOf(Seat seat) {
    return Contents.indexOf(seat, contents.players);
  }

  /** The first seat after one, round the table, that has not resigned; or itself, if none. */
  protected final Seat nextAfter(Seat seat) {
    Seat next = seat;
    do {
      next = Seat.of((indexOf(next) + 1) % contents.players + 1);
    } while (hasResigned(next) && !next.equals(seat));
    return next;
  }

  /** Whether resignations have ended the game: one player is left, or in solitaire none. */
  protected final boolean isDeserted() {
    return contents.players - contents.status.resignedCount() < Math.min(contents.players, 2);
  }

  /** Whether the host has stopped, drawn or aborted the game. */
  protected final boolean isEndedByHost() {
    return contents.status.ending() != null;
  }

  /** Whether the validators allow a move, which must be otherwise legal and in upper case. */
  protected final boolean passesValidators(M move) {
    return new Referee<>(this).validate(move).isEmpty();
  }

  @Override
  public GameRules<?> rules() {
    return contents.rules;
  }

  @Override
  public final List<Seat> seats() {
    return Seat.upTo(contents.players);
  }

  @Override
  public final boolean hasResigned(Seat seat) {
    return (contents.status.resigned() & 1 << indexOf(seat)) != 0;
  }

  @Override
  public final Optional<String> forfeitReasonOf(Seat seat) {
    return Optional.ofNullable(contents.status.forfeits().get(seats().get(indexOf(seat))));
  }

  @Override
  public final boolean isOver() {
    return isEndedByHost() || hasEnded() || isDeserted();
  }

  @Override
  public final Optional<String> howItEnded() {
    Ruling ending = contents.status.ending();
    if (ending != null) {
      return Optional.of(ending.kind());
    } else if (isDeserted()) {
      return Optional.of(contents.status.forfeits().isEmpty() ? "resignation" : "forfeit");
    }
    return View.super.howItEnded();
  }

  /** A game may override this. After a stop, a draw or an abort, states and data ignore that. */
  @Override
  public List<Seat> winners() {
    return standardWinners();
  }

  private List<Seat> standardWinners() {
    Ruling ending = contents.status.ending();
    return switch (ending == null ? "" : ending.kind()) {
      case "abort" -> ImmutableList.of();
      case "draw" -> ImmutableList.copyOf(Iterables.filter(seats(), seat -> !hasResigned(seat)));
      default -> View.super.winners();
    };
  }

  final List<Seat> winnersUnderRulings() {
    return isEndedByHost() ? standardWinners() : winners();
  }

  @Override
  public final List<Seat> waitingOn() {
    ImmutableList.Builder<Seat> waiting = ImmutableList.builder();
    for (Seat seat : seats()) {
      if (!isOver() && !hasResigned(seat) && isWaitingOn(seat)) {
        waiting.add(seat);
      }
    }
    return waiting.build();
  }

  @Override
  public List<Seat> dueSeats() {
    return ImmutableList.copyOf(Iterables.filter(waitingOn(), this::isSeatDue));
  }

  @Override
  public Optional<Move> idleMoveFor(Seat seat) {
    return dueSeats().contains(seats().get(indexOf(seat)))
        ? idleMoveWhenDue(seat).map(move -> move)
        : Optional.empty();
  }

  @Override
  public int bagSize() {
    int size = contents.unseen.size();
    for (Hand hand : contents.hands) {
      size -= hand.isFaceDown() ? hand.size() : 0;
    }
    return size;
  }

  /** The tiles in the bag and the hidden ones that this view does not show, sorted. */
  public final List<Tile> unseenTiles() {
    return contents.unseen;
  }

  /** A seat's hidden tiles, in its own view or once the game is over; otherwise none. */
  public final List<Tile> hiddenTiles(Seat seat) {
    return hand(seat).tiles();
  }

  /** How many hidden tiles a seat has, which everybody sees. */
  public final int hiddenCount(Seat seat) {
    return hand(seat).size();
  }

  /** A seat's secrets, in its own view or once the game is over; otherwise none. */
  public final List<String> secrets(Seat seat) {
    return hand(seat).secrets();
  }

  private Hand hand(Seat seat) {
    int index = indexOf(seat);
    return contents.hands.isEmpty() ? Hand.EMPTY : contents.hands.get(index);
  }

  @Override
  public final Score score(Seat seat) {
    Score score = baseScore(seats().get(indexOf(seat)));
    return contents.rules.settings().bonuses.isEmpty()
        ? score
        : contents.rules.plugIns().addBonuses(score, contents, seat);
  }

  @Override
  public final List<Violation> check(Move move) {
    Referee<F, M> referee = new Referee<>(this);
    boolean readBack = referee.mustReadBack(move);
    List<Violation> reasons = referee.check(move, readBack);
    return reasons.isEmpty() && readBack && !ReadBack.hasRoomFor(this, move)
        ? ReadBack.UNWRITABLE
        : reasons;
  }

  @Override
  public boolean listsMoves() {
    return rules().lexicon() instanceof SearchableLexicon
        && contents.rules.listsMoves(() -> !Unlisted.is(candidates(seats().get(0))));
  }

  @Override
  public List<M> movesFor(Seat seat) {
    List<M> candidates = candidates(seats().get(indexOf(seat)));
    checkState(!Unlisted.is(candidates), "%s does not list its moves", rules().game());
    Referee<F, M> referee = new Referee<>(this);
    ImmutableList.Builder<M> legal = ImmutableList.builder();
    for (M move : candidates) {
      // What the game itself lists holds no player's text.
      if (referee.check(move, /* readBack= */ false).isEmpty()) {
        legal.add(move);
      }
    }
    return legal.build();
  }

  @Override
  public Iterable<? extends Move> candidateMovesFor(Seat seat, IntSupplier leastGain) {
    List<M> candidates = candidates(seats().get(indexOf(seat)));
    List<M> moves = Unlisted.is(candidates) ? movesFor(seat) : candidates;
    standingWords = new WrittenWords.Standing(this, seat, moves);
    return Collections.unmodifiableList(moves);
  }

  /**
   * By default these are the words that {@link #reasonsAgainst} looks up, less any that can be
   * shown to have stood on the table. A game that names them itself is exact, and faster.
   */
  @Override
  public List<Word> wordsWrittenBy(Move move) {
    return new Referee<>(this).isOwn(move) && check(move).isEmpty()
        ? new WrittenWords(this, move).find()
        : ImmutableList.of();
  }

  @Override
  public Move moveFromData(Seat seat, Map<String, ?> data) {
    return new MoveData(this, seat, data).read();
  }

  @Override
  public final Move parseMove(Seat seat, String text) {
    return new Referee<>(this).parse(requireNonNull(seat), LineReader.ofMove(text, contents));
  }

  @Override
  public final String formatMove(Move move) {
    if (requireNonNull(move) instanceof Move.Resign) {
      return "resign";
    } else if (move instanceof Ruling) {
      return move.toString();
    }
    checkArgument(
        moveType.isInstance(move), "that is not a move in %s", rules().definition().title());
    return format(moveType.cast(move));
  }

  @Override
  public State<?> guess(Shuffle shuffle) {
    List<Tile> order = ImmutableList.copyOf(shuffle.arrange(contents.unseen));
    checkArgument(
        ImmutableList.sortedCopyOf(order).equals(contents.unseen),
        "the guess must hold exactly the unseen tiles");
    Dealer dealer =
        new Dealer(contents, TileRow.of(contents.rules.box(), order), contents.hands, null);
    dealer.markAsGuess();
    dealer.seedFrom(shuffle);
    for (Seat seat : seats()) {
      if (hand(seat).isFaceDown()) {
        dealer.setHiddenTiles(seat, dealer.draw(hiddenCount(seat)));
      }
    }
    return contents.rules.state(dealer, facts());
  }

  @Override
  public final String toText() {
    return LineWriter.write(this, Document.Kind.VIEW, contents.unseen, contents.hands, null);
  }

  @JsonValue
  @Override
  public final Map<String, Object> toData() {
    // After a host's ending, a game's own winners() may throw, so those keys are set below.
    Map<String, Object> data = new LinkedHashMap<>(beforeEnding().commonData());
    if (!contents.status.forfeits().isEmpty()) {
      data.put("forfeits", contents.status.forfeitsAsData());
    }
    if (showsScores()) {
      data.put("scores", Lists.transform(seats(), this::score));
    }
    if (!contents.hands.isEmpty()) {
      data.put("hiddenTiles", Lists.transform(seats(), this::hiddenTiles));
      data.put("hiddenCounts", Lists.transform(seats(), this::hiddenCount));
      data.put("secrets", Lists.transform(seats(), this::secrets));
    }
    data.putAll(factsAsData());
    if (isEndedByHost()) {
      data.put("waitingOn", waitingOn());
      data.put("due", dueSeats());
      data.put("over", true);
      data.put("winners", standardWinners());
      data.put("ending", howItEnded());
    }
    return PlainData.of(data);
  }

  private Map<String, Object> commonData() {
    return View.super.toData();
  }

  /** Whether {@link #toData} has the scores now. By default it always has. */
  protected boolean showsScores() {
    return true;
  }

  final Contents<F> contents() {
    return contents;
  }

  final Class<M> moveType() {
    return moveType;
  }

  final boolean hasSeat(Seat seat) {
    return seat.number() >= 1 && seat.number() <= contents.players;
  }

  /** A guess to try a move in, with the same bag and dice each time. */
  final State<?> anyGuess() {
    return guess(Shuffle.exactly(contents.unseen));
  }

  final boolean hasUsualFacts() {
    Boolean known = hasUsualFacts;
    if (known == null) {
      known = ReadBack.isUsual(this, contents.hands);
      hasUsualFacts = known;
    }
    return known;
  }

  final WrittenWords.Standing standingWords(Seat mover) {
    WrittenWords.Standing kept = standingWords;
    if (kept == null || !kept.seat.equals(mover)) {
      Iterable<? extends Move> moves =
          listsMoves() ? candidateMovesFor(mover, () -> Integer.MIN_VALUE) : List.of();
      kept = new WrittenWords.Standing(this, mover, ImmutableList.copyOf(moves));
      standingWords = kept;
    }
    return kept;
  }

  /** This view as it was before the host ended the game, which is how the game writes it. */
  final AbstractView<?, ?> beforeEnding() {
    return isEndedByHost() ? contents.rules.view(contents.beforeEnding()) : this;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof AbstractView<?, ?> that && contents.isSameAs(that.contents);
  }

  @Override
  public final int hashCode() {
    return Objects.hash(contents.facts, contents.status.resigned(), contents.unseen.size());
  }

  /** The same as {@link #toText}. */
  @Override
  public final String toString() {
    return toText();
  }
}
