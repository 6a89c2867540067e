package io.github.tilewright.examples.web.scene;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import io.github.tilewright.core.Event;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.inkwell.InkwellEvent;
import io.github.tilewright.core.taketwo.TakeTwoEvent;
import io.github.tilewright.examples.web.table.Moment;
import io.github.tilewright.examples.web.table.Step;
import java.util.Optional;
import java.util.function.Predicate;

/** What has been happening, in the library's own sentences. */
public final class Commentary {
  private static final int LINES = 8;

  private Commentary() {}

  /** The last few moves that are worth telling, the latest first. */
  static ArrayNode of(Moment moment, Optional<Seat> you) {
    ArrayNode log = Json.object().arrayNode();
    Predicate<Event> news = event -> isNews(event, you);
    moment
        .step()
        .backwards()
        .filter(step -> step.events().stream().anyMatch(news))
        .limit(LINES)
        .forEach(
            step ->
                log.addObject().put("move", step.number()).put("text", tell(moment, step, news)));
    return log;
  }

  /** The last move, however small, for stepping through a game. */
  public static String lastMove(Moment moment) {
    return moment.step().number() == 0
        ? "The deal."
        : tell(moment, moment.step(), event -> !(event instanceof InkwellEvent.TurnBegan));
  }

  private static String tell(Moment moment, Step step, Predicate<Event> wanted) {
    return step.events().stream()
        .filter(wanted)
        .map(event -> event.describe(moment::nameOf))
        .map(sentence -> sentence.endsWith("!\"") ? sentence : sentence + ".")
        .collect(joining(" "));
  }

  private static boolean isNews(Event event, Optional<Seat> you) {
    if (event instanceof TakeTwoEvent.TilesDrawn drawn) {
      return you.equals(Optional.of(drawn.seat()));
    }
    return !(event instanceof InkwellEvent.TurnBegan
        || event instanceof InkwellEvent.InkwellRefilled
        || event instanceof TakeTwoEvent.GridLaid);
  }
}
