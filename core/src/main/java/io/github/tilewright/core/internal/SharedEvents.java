package io.github.tilewright.core.internal;

import com.google.common.collect.Lists;
import io.github.tilewright.core.Event;
import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.internal.Text;
import java.util.List;
import java.util.function.Function;

/** The events that either game can give. */
public final class SharedEvents {
  private SharedEvents() {}

  public record Resigned(Seat seat) implements Event.Resigned {
    @Override
    public String describe(Function<Seat, String> names) {
      return names.apply(seat) + " resigned";
    }
  }

  public record GameEnded(List<Seat> winners) implements Event.GameEnded {
    @Override
    public String describe(Function<Seat, String> names) {
      String who = Text.inWords(Lists.transform(winners, names::apply));
      return switch (winners.size()) {
        case 0 -> "The game is over";
        case 1 -> who + " won";
        default -> who + " shared the win";
      };
    }
  }
}
