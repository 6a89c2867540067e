package io.github.tilewright.bots.internal.general;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import io.github.tilewright.bots.internal.KnownWords;
import io.github.tilewright.bots.internal.Meter;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;

/** The moves that one player would consider in one view. */
final class Choices {
  private final View view;
  private final Seat seat;
  private final GameState guess;
  private final Meter meter;
  private final MoveWords words;
  private final List<Move> legal;

  /** The moves are shuffled, which settles ties. */
  Choices(View view, Seat seat, GameState guess, Meter meter, Random random) {
    this.view = view;
    this.seat = seat;
    this.guess = guess;
    this.meter = meter;
    words = new MoveWords(view);
    legal =
        new ArrayList<>(
            view.isOver() || view.hasResigned(seat) ? ImmutableList.of() : view.movesFor(seat));
    if (!view.waitingOn().contains(seat)) {
      // A game may list what a player could do if it were their turn.
      legal.removeIf(move -> !view.check(move).isEmpty());
    }
    Collections.shuffle(legal, random);
  }

  MoveWords words() {
    return words;
  }

  /**
   * The moves worth making, by their gain at once; none if the player would rather wait.
   *
   * @param notices which moves of known words the player sees, unless forced to look harder
   */
  List<Trial> best(KnownWords known, Predicate<Move> notices) {
    Predicate<Move> knows = move -> words.madeBy(move).stream().allMatch(known::contains);
    List<Trial> seen = tryOut(notices.and(knows));
    if (!view.waitingOn().contains(seat)) {
      return those(seen, trial -> trial.gain() > 0);
    }
    if (!seen.isEmpty()) {
      List<Trial> useful = those(seen, Trial::isUseful);
      return useful.isEmpty() ? seen : useful;
    }
    if (aRivalCanMoveOn()) {
      return seen;
    }
    Predicate<Move> polite = move -> words.madeBy(move).stream().noneMatch(known::isOffensive);
    List<Predicate<Move>> resorts = ImmutableList.of(knows, polite, move -> true);
    return resorts.stream()
        .map(this::tryOut)
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(seen);
  }

  /** Whether the game goes on without this player: a rival can make a move that needs no word. */
  private boolean aRivalCanMoveOn() {
    return view.waitingOn().stream()
        .filter(rival -> !rival.equals(seat))
        .flatMap(rival -> view.movesFor(rival).stream())
        .anyMatch(move -> words.madeBy(move).isEmpty() && !Trial.of(guess, move).changesNothing());
  }

  /** It stops short when the time is up, but not with nothing to show. */
  private List<Trial> tryOut(Predicate<Move> wanted) {
    List<Trial> trials = new ArrayList<>();
    for (Move move : Iterables.filter(legal, wanted::test)) {
      meter.step();
      Trial trial = Trial.of(guess, move);
      if (!trial.changesNothing()) {
        trials.add(trial);
      }
      if (!trials.isEmpty() && meter.isOutOfTime()) {
        break;
      }
    }
    trials.sort(Comparator.comparingInt(Trial::gain).reversed());
    return trials;
  }

  private static List<Trial> those(List<Trial> trials, Predicate<Trial> test) {
    return ImmutableList.copyOf(Iterables.filter(trials, test::test));
  }
}
