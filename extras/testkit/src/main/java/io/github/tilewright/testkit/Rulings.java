package io.github.tilewright.testkit;

import io.github.tilewright.core.Event;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.record.RecordReader;
import java.util.List;
import java.util.Optional;

/** Checks what a host with clocks needs of a game that is still being played. */
final class Rulings {
  private Rulings() {}

  static void checkEndings(GameState state) {
    List<Seat> left = GameSuite.stillIn(state);
    checkEnding(state, Ruling.abort(), List.of());
    checkEnding(state, Ruling.draw(), left);
    GameState stopped = rule(state, Ruling.stop()).state();
    int best = left.stream().mapToInt(seat -> total(stopped, seat)).max().orElseThrow();
    checkEnding(
        state, Ruling.stop(), left.stream().filter(seat -> total(stopped, seat) == best).toList());
  }

  private static int total(GameState state, Seat seat) {
    return state.score(seat).total();
  }

  private static void checkEnding(GameState state, Ruling ruling, List<Seat> winners) {
    Outcome<? extends GameState> outcome = rule(state, ruling);
    GameState end = outcome.state();
    Event last = outcome.events().get(outcome.events().size() - 1);
    Expect.that(
        end.view().howItEnded().equals(Optional.of(ruling.kind()))
            && end.view().dueSeats().isEmpty()
            && end.winners().equals(winners)
            && last instanceof Event.GameEnded ended
            && ended.winners().equals(winners),
        "\"%s\" must end this game with the winners %s:\n%s",
        ruling,
        winners,
        state.snapshot());
    Expect.equal(
        Tiles.ofKit(state.view()).tilesOnTable(),
        Tiles.ofKit(end.view()).tilesOnTable(),
        "\"%s\" must leave the table as it stands.",
        ruling);
    checkReadsBack(state, ruling);
  }

  static void checkForfeit(GameState state, Seat seat) {
    Ruling ruling = Ruling.forfeit(seat, "time");
    GameState forfeited = rule(state, ruling).state();
    GameState resigned = state.play(Move.resign(seat));
    Expect.equal(
        List.of(resigned.snapshot(), resigned.winners()),
        List.of(forfeited.snapshot().replace(" forfeit time\n", "\n"), forfeited.winners()),
        "\"%s\" must do just what that player's resignation does.",
        ruling);
    checkReadsBack(state, ruling);
  }

  private static Outcome<? extends GameState> rule(GameState state, Ruling ruling) {
    return Expect.noException(
        () -> {
          Outcome<? extends GameState> outcome = state.attempt(ruling);
          GameState after = outcome.orElseThrow();
          after.toData();
          after.seats().forEach(after::score);
          return outcome;
        },
        "A host may rule at any moment, and the game must still give its scores and its data. It"
            + " does not after \"%s\" in this game:\n%s",
        ruling,
        state.snapshot());
  }

  private static void checkReadsBack(GameState state, Ruling ruling) {
    Rules rules = state.rules();
    GameRecord<GameState> record = GameRecord.of(state).play(ruling);
    RoundTrips.checkSnapshot(record.state(), rules);
    RoundTrips.checkView(record.state().view(), rules);
    Expect.that(
        RecordReader.standard().withRules(rules).parse(record.toText()).record().equals(record),
        "This record replays as another game than the one that wrote it:\n%s",
        record.toText());
  }

  /** Checks who is due and their idle moves, and returns whether any of them has one. */
  static boolean checkIdleMoves(GameState state) {
    List<Seat> due = state.view().dueSeats();
    Expect.that(
        !due.isEmpty() && state.waitingOn().containsAll(due),
        "Until the end some player who is waited on must be due, or no clock would run. The seats"
            + " %s are due in this game:\n%s",
        due,
        state);
    boolean found = false;
    for (Seat seat : due) {
      View view = state.viewFor(seat);
      Expect.equal(due, view.dueSeats(), "Who is due must be the same in every view.");
      Optional<Move> idle = view.idleMoveFor(seat);
      Expect.that(
          idle.isEmpty()
              || (idle.get().seat().equals(seat) && state.attempt(idle.get()).isAccepted()),
          "The idle move of %s must be their own and legal, unlike %s in this game:\n%s",
          seat,
          idle,
          view);
      found |= idle.isPresent();
    }
    return found;
  }
}
