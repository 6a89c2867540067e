package io.github.tilewright.core.kit;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.dictionary.Word;
import java.util.List;
import java.util.Optional;

/** The kit's part in a move: the rules that every game has, and the calls to the game's own. */
final class Referee<F, M extends Move> {
  private final AbstractView<F, M> view;
  private final Contents<F> contents;

  Referee(AbstractView<F, M> view) {
    this.view = view;
    this.contents = view.contents();
  }

  /** Whether a move is one of the game's own, rather than one that every game has. */
  boolean isOwn(Move move) {
    return !isInEveryGame(move) && view.moveType().isInstance(move);
  }

  private static boolean isInEveryGame(Move move) {
    return move instanceof Move.Resign || move instanceof Ruling;
  }

  Move parse(Seat seat, LineReader line) {
    String verb = line.verb();
    return line.finish(verb.equals("resign") ? Move.resign(seat) : view.parse(seat, verb, line));
  }

  /** Whether the kit has to make sure that a move, and the facts that it leaves, read back. */
  boolean mustReadBack(Move move) {
    return !contents.isGuess
        && contents.rules.settings().game.checksThatTextReadsBack()
        && isOwn(move);
  }

  /** The reasons against a move, and if asked, against its text. */
  List<Violation> check(Move move, boolean readBack) {
    Seat seat = move.seat();
    if (!isInEveryGame(move) && !isOwn(move)) {
      return ImmutableList.of(Violations.wrongGame(contents.rules.definition()));
    } else if (view.isOver()) {
      return ImmutableList.of(Violations.gameOver());
    } else if (move instanceof Ruling ruling && !ruling.reason().isPresent()) {
      return ImmutableList.of();
    } else if (!view.hasSeat(seat)) {
      return ImmutableList.of(Violations.noSuchSeat(seat));
    } else if (view.hasResigned(seat)) {
      return ImmutableList.of(alreadyOut(move));
    } else if (isInEveryGame(move)) {
      return ImmutableList.of();
    }
    M own = view.moveType().cast(move);
    List<Violation> reasons = ImmutableList.copyOf(view.reasonsAgainst(own));
    if (reasons.isEmpty() && readBack && !ReadBack.acceptsMove(view, own)) {
      return ReadBack.UNWRITABLE;
    }
    return reasons.isEmpty() && needsValidating(own)
        ? contents.rules.plugIns().validate(contents, view.parseMove(seat, view.format(own)))
        : reasons;
  }

  private Violation alreadyOut(Move move) {
    if (move instanceof Ruling) {
      return Violations.alreadyOut();
    }
    boolean forfeited = view.forfeitReasonOf(move.seat()).isPresent();
    return forfeited ? Violations.forfeited() : Violations.resigned();
  }

  List<Violation> validate(M move) {
    return needsValidating(move)
        ? contents.rules.plugIns().validate(contents, move)
        : ImmutableList.of();
  }

  private boolean needsValidating(M move) {
    return contents.rules.hasValidators() && view.isValidated(move);
  }

  /** The facts after a legal move. */
  F carryOut(Move move, Dealer dealer) {
    F facts = contents.facts;
    if (move instanceof Ruling ruling) {
      dealer.apply(ruling);
      Optional<String> forfeit = ruling.reason();
      if (!forfeit.isPresent()) {
        dealer.announce(new Events.Ruled(ruling));
        return facts;
      }
      dealer.announce(new Events.Forfeited(ruling.seat(), forfeit.get()));
    } else if (move instanceof Move.Resign) {
      dealer.resign(move.seat());
      dealer.announce(new Events.Resigned(move.seat()));
    } else {
      facts = view.play(view.moveType().cast(move), dealer);
    }
    return viewOf(contents.rules, dealer.contents(facts, Dealer.NOBODY))
        .proceed(move.seat(), dealer);
  }

  /** The words that the game finds in the lexicon as it judges one of its own moves. */
  List<Word> lookUpsFor(Move move) {
    LookUps lookUps = LookUps.in(contents.rules);
    try {
      viewOf(contents.rules.with(lookUps), contents).reasonsAgainst(view.moveType().cast(move));
    } catch (ClassCastException e) { // The game takes its lexicon to be of some class.
      return ImmutableList.of();
    }
    return lookUps.found;
  }

  @SuppressWarnings("unchecked") // The rules make only views of this game.
  private AbstractView<F, M> viewOf(GameRules<?> rules, Contents<F> other) {
    return (AbstractView<F, M>) rules.view(other);
  }
}
