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

/** Sets up turns that have not come, so that the game's validators can be asked about them. */
final class WhatIf {
  private WhatIf() {}

  /** The same table, with the turn at a seat that has not resigned. */
  static InkwellView onTurn(Seat seat, InkwellView view) {
    return view.turn().equals(seat) ? view : copy(view).turn(seat).build().view();
  }

  /** The same again, with a letter in the inkwell. An unseen one changes places with the first. */
  static InkwellView offered(Seat seat, Letter letter, InkwellView view) {
    if (view.inkwell().contains(Optional.of(letter))) {
      return onTurn(seat, view);
    }
    List<Optional<Letter>> inkwell = new ArrayList<>(view.inkwell());
    Optional<Letter> replaced = inkwell.set(0, Optional.of(letter));
    Letters unseen = view.unseen().minus(letter);
    String bag = replaced.map(unseen::plus).orElse(unseen).toString();
    return copy(view).turn(seat).bag("").inkwell(row(inkwell)).bag(bag).build().view();
  }

  /** The same again, once the seat has taken a letter from the inkwell or the bag. */
  static InkwellView afterTaking(Seat seat, Letter taken, InkwellView view) {
    InkwellPosition table = copy(view).turn(seat);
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

  private static InkwellPosition copy(InkwellView view) {
    InkwellPosition table = view.rules().position(view.seats().size());
    table.inkwell(row(view.inkwell())).bag(view.unseen().toString());
    for (Seat seat : view.seats()) {
      table.rack(seat, view.rack(seat).toString());
      if (view.hasResigned(seat)) {
        table.resigned(seat);
      }
    }
    view.page().forEach(w -> table.word(w.owner(), w.word().toString(), w.flourishes()));
    return table;
  }

  private static String row(List<Optional<Letter>> inkwell) {
    return inkwell.stream().map(at -> at.map(Letter::toString).orElse(".")).collect(joining());
  }
}
