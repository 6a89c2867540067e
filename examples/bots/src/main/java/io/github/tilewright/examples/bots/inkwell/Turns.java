package io.github.tilewright.examples.bots.inkwell;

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
final class Turns {
  private Turns() {}

  /** The same table, with the turn at a seat that has not resigned. */
  static InkwellView giveTo(Seat turn, InkwellView view) {
    return view.turn().equals(turn) ? view : copy(view).turn(turn).build().view();
  }

  /** The same again, once the seat has changed its rack for one with a letter still to be taken. */
  static InkwellView giveTo(Seat turn, InkwellView view, Letters rack, Letter taken) {
    InkwellPosition table = copy(view).turn(turn);
    List<Optional<Letter>> inkwell = new ArrayList<>(view.inkwell());
    int place = inkwell.indexOf(Optional.of(taken));
    if (place >= 0) {
      inkwell.set(place, Optional.empty());
      table.inkwell(row(inkwell));
    } else {
      table.bag(view.unseen().minus(taken).toString());
    }
    return table.rack(turn, rack.toString()).build().view();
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
