package io.github.tilewright.bots.internal.inkwell;

import static java.util.stream.Collectors.joining;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.inkwell.InkwellPosition;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Sets up hypothetical turns, so that the game's validators can be asked about them. */
final class WhatIf {
  private WhatIf() {}

  /** The same table, with the turn at a seat that has not resigned. */
  static InkwellView onTurn(Seat seat, InkwellView view) {
    return view.turn().equals(seat) ? view : view.toPosition().turn(seat).build().view();
  }

  /**
   * A seat's turn with a letter in the inkwell. If the letter is in the bag, it is swapped with the
   * inkwell's first.
   */
  static InkwellView offered(Seat seat, Letter letter, InkwellView view) {
    if (view.inkwell().contains(Optional.of(letter))) {
      return onTurn(seat, view);
    }
    List<Optional<Letter>> inkwell = new ArrayList<>(view.inkwell());
    Optional<Letter> replaced = inkwell.set(0, Optional.of(letter));
    Letters unseen = view.unseen().minus(letter);
    String bag = replaced.map(unseen::plus).orElse(unseen).toString();
    return view.toPosition().turn(seat).bag("").inkwell(row(inkwell)).bag(bag).build().view();
  }

  /** A seat's turn, with a letter moved to its rack from the inkwell or else from the bag. */
  static InkwellView afterTaking(Seat seat, Letter taken, InkwellView view) {
    InkwellPosition table = view.toPosition().turn(seat);
    List<Optional<Letter>> inkwell = new ArrayList<>(view.inkwell());
    int place = inkwell.indexOf(Optional.of(taken));
    if (place >= 0) {
      inkwell.set(place, Optional.empty());
      table.inkwell(row(inkwell));
    } else {
      table.bag(view.unseen().minus(taken).toString());
    }
    return table.rack(seat, view.rack(seat).plus(taken).toString()).build().view();
  }

  private static String row(List<Optional<Letter>> inkwell) {
    return inkwell.stream().map(at -> at.map(Letter::toString).orElse(".")).collect(joining());
  }
}
