package io.github.tilewright.core.kit;

import io.github.tilewright.core.Event;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.PhrasedEvent;
import io.github.tilewright.core.Seat;
import java.util.List;

/** The events that the kit gives in every game. */
final class Events {
  private Events() {}

  record Resigned(Seat seat) implements Event.Resigned, PhrasedEvent {
    @Override
    public Phrase phrase() {
      return Phrase.of("resigned", "{seat} resigned").with("seat", seat);
    }
  }

  record GameEnded(List<Seat> winners) implements Event.GameEnded, PhrasedEvent {
    @Override
    public Phrase phrase() {
      return (winners.isEmpty()
              ? Phrase.of("game-ended.no-winner", "The game is over")
              : Phrase.of("game-ended", "{winners} {winners:won|shared the win}"))
          .with("winners", winners);
    }
  }
}
