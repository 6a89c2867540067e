package io.github.tilewright.examples.web.table;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Wording;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * A table at one moment, without the bag's order.
 *
 * @param online the seats whose people have the game open
 * @param clock the data of the clocks, while there are any
 * @param wantDraw the seats that have agreed to a draw
 * @param played when the game last went on
 */
public record Moment(
    List<Player> players,
    Set<Seat> online,
    Step step,
    Optional<Object> clock,
    Set<Seat> wantDraw,
    Instant played,
    Optional<Rematch> rematch) {
  private static final Wording ENGLISH = Wording.of(Locale.ENGLISH);

  public View view() {
    return step.view();
  }

  public View viewFor(Seat seat) {
    return step.viewFor(seat);
  }

  public String nameOf(Seat seat) {
    return players.get(seat.number() - 1).name();
  }

  /** The people who are still playing, and the seats that wait for one. */
  public List<Player> people() {
    return players.stream()
        .filter(player -> !player.isBot() && !view().isOver() && !view().hasResigned(player.seat()))
        .toList();
  }

  boolean hasFreeSeat() {
    return people().stream().anyMatch(Player::isOpen);
  }

  /** Whether all who are still playing are people, and so could agree to a draw. */
  public boolean allowsDraw() {
    long playing = view().seats().stream().filter(seat -> !view().hasResigned(seat)).count();
    return playing > 1 && people().size() == playing && !hasFreeSeat();
  }

  /** Whether the host has invited people, and none has come. */
  public boolean isUnanswered() {
    return hasFreeSeat()
        && players.stream()
            .filter(player -> !player.isBot() && !player.seat().equals(Table.HOST))
            .allMatch(guest -> guest.isOpen() && step.movesOf(guest.seat()) == 0);
  }

  /** Puts things into English, with the players' names. */
  public Wording wording() {
    return ENGLISH.withNames(this::nameOf);
  }

  /** The same table after fewer moves. */
  public Moment after(int moves) {
    return step.backwards()
        .filter(earlier -> earlier.number() == moves)
        .findFirst()
        .map(earlier -> new Moment(players, online, earlier, clock, wantDraw, played, rematch))
        .orElseThrow(() -> Refusal.badRequest("the steps go from 0 to " + step.number()));
  }
}
