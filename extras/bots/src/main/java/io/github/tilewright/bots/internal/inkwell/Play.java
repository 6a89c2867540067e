package io.github.tilewright.bots.internal.inkwell;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.dictionary.Letter;
import org.jspecify.annotations.Nullable;

/**
 * A move in a {@link Position}.
 *
 * @param player the index of the mover's seat
 * @param rack the mover's letters afterwards
 * @param taken the letter, for a take
 * @param made the new word, for a write or a steal
 * @param stolen the old word, for a steal
 * @param place where on the page the new word goes
 */
record Play(
    int player,
    Rack rack,
    @Nullable Letter taken,
    @Nullable OwnedWord made,
    @Nullable OwnedWord stolen,
    int place) {

  enum Kind {
    TAKE,
    WRITE,
    STEAL,
    PASS
  }

  static Play take(int player, Rack before, Letter letter) {
    return new Play(player, before.plus(letter), letter, null, null, -1);
  }

  static Play pass(int player, Rack rack) {
    return new Play(player, rack, null, null, null, -1);
  }

  Kind kind() {
    if (made != null) {
      return stolen == null ? Kind.WRITE : Kind.STEAL;
    }
    return taken == null ? Kind.PASS : Kind.TAKE;
  }

  boolean isTake() {
    return taken != null;
  }

  boolean makesWord() {
    return made != null;
  }

  boolean isPass() {
    return taken == null && made == null;
  }

  InkwellMove toMove() {
    Seat seat = Position.seatOf(player);
    if (made != null) {
      String word = made.cached().text();
      return stolen == null ? InkwellMove.write(seat, word) : InkwellMove.steal(seat, place, word);
    }
    return taken == null ? InkwellMove.pass(seat) : InkwellMove.take(seat, taken.text());
  }
}
