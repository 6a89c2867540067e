package io.github.tilewright.bots.internal.general;

import static java.util.Comparator.comparing;

import io.github.tilewright.bots.internal.KnownWords;
import io.github.tilewright.bots.internal.Meter;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.dictionary.Word;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.IntSupplier;
import java.util.function.Predicate;

/**
 * Tries moves on a copy of the game whose hidden tiles are guessed, and keeps the best. Asking
 * which words a move writes is slow, so that is done only for a move that gains enough to be kept.
 */
final class Choices {
  /** So many moves are tried even if listing them has used up the time. */
  private static final int FEWEST_TRIED = 50;

  /** How willing a bot is to make a move, most willing first. */
  private enum Words {
    NOTICED,
    OVERLOOKED,
    UNKNOWN,
    BLOCKED
  }

  private record Choice(Trial trial, int tieBreak, Words words) {}

  private static final Comparator<Choice> WORST_FIRST =
      comparing(Choice::words, Comparator.<Words>reverseOrder())
          .thenComparing(choice -> choice.trial().isUseful())
          .thenComparingInt(choice -> choice.trial().gain())
          .thenComparingInt(Choice::tieBreak);

  private final KnownWords known;
  private final Rating rating;
  private final Meter meter;
  private final IntSupplier tieBreaks;

  Choices(KnownWords known, Rating rating, Meter meter, IntSupplier tieBreaks) {
    this.known = known;
    this.rating = rating;
    this.meter = meter;
    this.tieBreaks = tieBreaks;
  }

  /**
   * The best moves in the actual position, highest gain first; none if the player would rather
   * wait. It uses none of the budget's steps, and stops early when the time is up.
   *
   * @param notices which moves of known words the player sees, unless forced to look harder
   */
  List<Trial> best(View view, GameState guess, Seat seat, int most, Predicate<Trial> notices) {
    if (view.isOver() || view.hasResigned(seat)) {
      return List.of();
    }
    Shortlist list = new Shortlist(view, seat, guess, most, notices);
    Iterator<Move> moves = new Candidates(view, list.candidates(), meter);
    for (int tried = 0;
        (tried < FEWEST_TRIED || !meter.isOutOfTime()) && moves.hasNext();
        tried++) {
      list.offer(moves.next());
    }
    if (!list.hasNoticed && view.dueSeats().contains(seat) && moves.hasNext()) {
      view.idleMoveFor(seat).ifPresent(list::offer); // The time is up, but a move is needed.
      while (!list.hasNoticed && moves.hasNext()) {
        list.offer(moves.next());
      }
    }
    boolean moveAnyway = !list.hasNoticed && !list.kept.isEmpty() && Waiting.mustMove(view, seat);
    return list.hasNoticed || moveAnyway ? list.best() : List.of();
  }

  /** The best move of known words in a playout, if any. Each move tried takes a step. */
  List<Trial> bestReply(GameState state, Seat seat) {
    View view = state.viewFor(seat);
    Shortlist list = new Shortlist(view, seat, state, 1, trial -> true);
    Iterator<? extends Move> moves = list.candidates().iterator();
    while (moves.hasNext() && meter.step()) {
      list.offer(moves.next());
    }
    return list.hasNoticed ? list.best() : List.of();
  }

  /** One player's best moves so far. */
  private final class Shortlist {
    private final View view;
    private final Seat seat;
    private final GameState guess;
    private final int most;
    private final Predicate<Trial> notices;
    private final int ratingBefore;

    /** A player whom the game is not waiting on moves only to gain. */
    private final boolean onlyToGain;

    private final PriorityQueue<Choice> kept = new PriorityQueue<>(WORST_FIRST);
    private boolean hasNoticed;

    Shortlist(View view, Seat seat, GameState guess, int most, Predicate<Trial> notices) {
      this.view = view;
      this.seat = seat;
      this.guess = guess;
      this.most = most;
      this.notices = notices;
      ratingBefore = rating.of(guess, seat);
      onlyToGain = !view.waitingOn().contains(seat);
    }

    Iterable<? extends Move> candidates() {
      return view.candidateMovesFor(seat, this::leastGain);
    }

    /**
     * What a move must gain to be kept, once the list is full of noticed moves that gain. When the
     * time is up there is no minimum, so the game's move generator returns its next move at once
     * and the caller can stop.
     */
    private int leastGain() {
      if (kept.size() < most || meter.isOutOfTime()) {
        return Integer.MIN_VALUE;
      }
      Choice worst = kept.element();
      int gain = worst.trial().gain();
      return worst.words() == Words.NOTICED && gain > 0 ? gain : Integer.MIN_VALUE;
    }

    void offer(Move move) {
      Outcome<? extends GameState> outcome = guess.attempt(move);
      if (!outcome.isAccepted()) {
        return;
      }
      GameState after = outcome.state();
      Trial trial = new Trial(move, guess, after, rating.of(after, seat) - ratingBefore);
      Choice atBest = new Choice(trial, tieBreaks.getAsInt(), Words.NOTICED);
      if ((onlyToGain && trial.gain() <= 0)
          || (kept.size() == most && WORST_FIRST.compare(atBest, kept.element()) <= 0)
          || trial.changesNothing()) {
        return;
      }
      Words words = wordsOf(trial);
      hasNoticed |= words == Words.NOTICED;
      kept.add(new Choice(trial, atBest.tieBreak(), words));
      if (kept.size() > most) {
        kept.remove();
      }
    }

    private Words wordsOf(Trial trial) {
      List<Word> words = view.wordsWrittenBy(trial.move());
      if (words.stream().allMatch(known::contains)) {
        return words.isEmpty() || notices.test(trial) ? Words.NOTICED : Words.OVERLOOKED;
      }
      return words.stream().anyMatch(known::isOffensive) ? Words.BLOCKED : Words.UNKNOWN;
    }

    /**
     * The best move, and the others with the same {@link Words} category and the same {@link
     * Trial#isUseful}.
     */
    List<Trial> best() {
      List<Choice> sorted = new ArrayList<>(kept);
      sorted.sort(WORST_FIRST.reversed());
      Choice first = sorted.get(0);
      List<Trial> best = new ArrayList<>();
      for (Choice each : sorted) {
        if (each.words() == first.words() && each.trial().isUseful() == first.trial().isUseful()) {
          best.add(each.trial());
        }
      }
      return best;
    }
  }
}
