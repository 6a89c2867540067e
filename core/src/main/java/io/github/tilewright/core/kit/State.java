package io.github.tilewright.core.kit;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.internal.Document;
import io.github.tilewright.core.internal.Recorded;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One moment of a game that is made with the kit. A game that wants a class of its own for its
 * states extends this one, and returns it from {@link GameRules#wrap}.
 *
 * @param <V> the game's view
 */
public class State<V extends AbstractView<?, ?>> implements GameState {
  /** A class of its own, so that SLF4J starts with the first move and not with the deal. */
  private static final class Log {
    static final Logger LOG = LoggerFactory.getLogger(GameState.class);
  }

  private final V view;

  // These are transient so that a mapper which reads fields, as Gson does, leaves them out.
  private final transient TileRow bag;
  private final transient List<Hand> hands;
  private final transient @Nullable String seed;

  State(V view, TileRow bag, List<Hand> hands, @Nullable String seed) {
    this.view = view;
    this.bag = bag;
    this.hands = hands;
    this.seed = seed;
  }

  /** The same state, as a subclass. */
  protected State(State<V> state) {
    this(state.view, state.bag, state.hands, state.seed);
  }

  @Override
  public V view() {
    return view;
  }

  @Override
  public final V viewFor(Seat seat) {
    int index = view.indexOf(seat);
    return hands.isEmpty() || view.isOver()
        ? view
        : rules().view(dealer().contents(view.contents().facts, 1 << index));
  }

  @Override
  @SuppressWarnings("unchecked") // These rules made the view.
  public GameRules<V> rules() {
    return (GameRules<V>) view.contents().rules;
  }

  @Override
  public List<Seat> winners() {
    return view.winnersUnderRulings();
  }

  @Override
  public Outcome<? extends State<V>> attempt(Move move) {
    return move instanceof Recorded recorded
        ? attempt(recorded.move(), false)
        : attempt(move, true);
  }

  private Outcome<State<V>> attempt(Move move, boolean isNew) {
    Referee<?, ?> referee = refereeOf(move);
    boolean readBack = isNew && referee.mustReadBack(move);
    List<Violation> violations = referee.check(move, readBack);
    Outcome<State<V>> outcome =
        violations.isEmpty()
            ? carryOut(referee, move, readBack)
            : Outcome.refused(this, violations);
    if (Log.LOG.isDebugEnabled()) {
      log(move, outcome.violations());
    }
    return outcome;
  }

  /** A move is judged in its mover's own view. */
  private Referee<?, ?> refereeOf(Move move) {
    AbstractView<?, ?> own = view.hasSeat(move.seat()) ? viewFor(move.seat()) : view;
    return new Referee<>(own);
  }

  private Outcome<State<V>> carryOut(Referee<?, ?> referee, Move move, boolean readBack) {
    Dealer dealer = dealer();
    State<V> next;
    try {
      next = rules().state(dealer, referee.carryOut(move, dealer));
    } catch (ReadBack.UnwritableSecret e) {
      return Outcome.refused(this, ReadBack.UNWRITABLE);
    }
    if (readBack && !ReadBack.acceptsFacts(this, next)) {
      return Outcome.refused(this, ReadBack.UNWRITABLE);
    }
    if (next.isOver()) {
      dealer.announce(new Events.GameEnded(next.winners()));
    }
    return Outcome.accepted(next, dealer.events());
  }

  /** The state after a move that is taken to be legal. */
  State<V> after(Move move) {
    Dealer dealer = dealer();
    return rules().state(dealer, refereeOf(move).carryOut(move, dealer));
  }

  List<Hand> hands() {
    return hands;
  }

  /** Where a game keeps secrets, a move's text or the reasons against it could give one away. */
  private void log(Move move, List<Violation> violations) {
    String game = rules().game();
    int seat = move.seat().number();
    if (move instanceof Ruling) {
      Log.LOG.debug("{}: {}{}", game, move, violations.isEmpty() ? "" : " refused");
    } else if (!hands.isEmpty()) {
      Log.LOG.debug("{}: seat {} {}", game, seat, violations.isEmpty() ? "moved" : "refused");
    } else if (violations.isEmpty()) {
      Log.LOG.debug("{}: {} {}", game, seat, view.formatMove(move));
    } else {
      Log.LOG.debug("{}: seat {} refused: {}", game, seat, violations);
    }
  }

  @Override
  public State<V> play(Move move) {
    return attempt(move).orElseThrow();
  }

  @Override
  public final String snapshot() {
    return LineWriter.write(view, Document.Kind.GAME, bag, hands, seed);
  }

  /** The data of the {@link #view}, which holds no secret. */
  @JsonValue
  @Override
  public final Map<String, Object> toData() {
    return view.toData();
  }

  private Dealer dealer() {
    return new Dealer(view.contents(), bag, hands, seed);
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof State<?> that
        && view.equals(that.view)
        && bag.equals(that.bag)
        && hands.equals(that.hands)
        && Objects.equals(seed, that.seed);
  }

  /** The view's hash, since one of the bag could give its order away. */
  @Override
  public final int hashCode() {
    return view.hashCode();
  }

  /** The view's text, which holds no secret. */
  @Override
  public final String toString() {
    return view.toText();
  }
}
