package io.github.tilewright.examples.bots.inkwell;

import static java.util.stream.Collectors.joining;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.inkwell.InkwellPosition;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.dictionary.Letter;

/** Lets the game judge what a player could do out of turn, even if it cannot list their moves. */
final class Turns {
  private Turns() {}

  /** The same table, with the turn at a seat that has not resigned. */
  static InkwellView giveTo(Seat turn, InkwellView view) {
    if (view.turn().equals(turn)) {
      return view;
    }
    String inkwell =
        view.inkwell().stream()
            .map(place -> place.map(Letter::toString).orElse("."))
            .collect(joining());
    InkwellPosition table = view.rules().position(view.seats().size());
    table.inkwell(inkwell).bag(view.unseen().toString()).turn(turn);
    for (Seat seat : view.seats()) {
      table.rack(seat, view.rack(seat).toString());
      if (view.hasResigned(seat)) {
        table.resigned(seat);
      }
    }
    view.page().forEach(w -> table.word(w.owner(), w.word().toString(), w.flourishes()));
    return table.build().view();
  }
}
