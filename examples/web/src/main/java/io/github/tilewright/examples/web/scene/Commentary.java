package io.github.tilewright.examples.web.scene;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.tilewright.core.Event;
import io.github.tilewright.core.Seat;
import io.github.tilewright.examples.web.json.Json;
import io.github.tilewright.examples.web.table.Moment;
import io.github.tilewright.examples.web.table.Step;
import java.util.Comparator;
import java.util.Optional;

/** What has been happening, as one player or a spectator is told it. */
record Commentary(GameAdapter game, Moment moment, Optional<Seat> you) {
  private static final int LINES = 12;

  /** The last few moves that are worth telling, the latest first. */
  ArrayNode log() {
    ArrayNode log = Json.object().arrayNode();
    long unanswered = you.map(seat -> moment.step().since(seat).count()).orElse(0L);
    moment
        .step()
        .backwards()
        .filter(step -> importance(step).compareTo(Importance.NEWS) >= 0)
        .limit(LINES)
        .forEach(
            step -> {
              ObjectNode line =
                  log.addObject()
                      .put("move", step.number())
                      .put("text", tell(step, Importance.NEWS));
              int urgency = importance(step).compareTo(Importance.NEWS);
              if (urgency > 0 && step.number() > moment.step().number() - unanswered) {
                line.put("urgency", urgency);
              }
            });
    return log;
  }

  /** The last move, however small, for stepping through a game. */
  String lastMove() {
    return moment.step().number() == 0 ? "The deal." : tell(moment.step(), Importance.DETAIL);
  }

  private Importance importance(Step step) {
    return step.events().stream()
        .map(event -> game.importance(event, you))
        .max(Comparator.naturalOrder())
        .orElse(Importance.NONE);
  }

  private String tell(Step step, Importance least) {
    return step.events().stream()
        .filter(event -> game.importance(event, you).compareTo(least) >= 0)
        .map(event -> describe(step, event))
        .map(sentence -> sentence.endsWith("!\"") ? sentence : sentence + ".")
        .collect(joining(" "));
  }

  private String describe(Step step, Event event) {
    return step.mover()
        .filter(mover -> mover.wasAbsent() && event instanceof Event.Resigned)
        .map(
            mover ->
                "%s resigned for %s, who was absent"
                    .formatted(moment.nameOf(mover.madeBy()), moment.nameOf(mover.seat())))
        .orElseGet(() -> game.describe(event, moment));
  }
}
