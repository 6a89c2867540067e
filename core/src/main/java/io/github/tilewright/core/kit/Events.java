package io.github.tilewright.core.kit;

import io.github.tilewright.core.Event;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.PhrasedEvent;
import io.github.tilewright.core.Ruling;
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

  record Forfeited(Seat seat, String reason) implements Event.Forfeited, PhrasedEvent {
    @Override
    public Phrase phrase() {
      Phrase phrase =
          switch (reason) {
            case "time" -> Phrase.of("forfeited.time", "{seat} ran out of time");
            case "absent" -> Phrase.of("forfeited.absent", "{seat} forfeited for being absent");
            default -> Phrase.of("forfeited", "{seat} forfeited ({reason})");
          };
      return phrase.with("seat", seat).with("reason", reason);
    }
  }

  record Ruled(Ruling ruling) implements Event.Ruled, PhrasedEvent {
    @Override
    public Phrase phrase() {
      Phrase phrase =
          switch (ruling.kind()) {
            case "stop" -> Phrase.of("ruled.stop", "The game was stopped");
            case "draw" -> Phrase.of("ruled.draw", "The game was declared a draw");
            default -> Phrase.of("ruled.abort", "The game was aborted");
          };
      return phrase.with("ruling", ruling.kind());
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
