package io.github.tilewright.examples.web.scene;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.tilewright.core.Event;
import io.github.tilewright.core.Seat;
import io.github.tilewright.examples.web.json.Json;
import io.github.tilewright.examples.web.table.Moment;
import io.github.tilewright.examples.web.table.Step;
import io.github.tilewright.live.TimeControl;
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
        .collect(joining(" ", lateness(step), ""));
  }

  private String describe(Step step, Event event) {
    Optional<String> remover = step.mover().flatMap(Step.Mover::removedBy).map(moment::nameOf);
    if (remover.isPresent() && event instanceof Event.Resigned out) {
      // Older releases resigned for an absent player, and their games are still told that way.
      String format =
          out instanceof Event.Forfeited
              ? "%2$s was absent and forfeited, at the request of %1$s"
              : "%s resigned for %s, who was absent";
      return format.formatted(remover.get(), moment.nameOf(out.seat()));
    }
    return game.describe(event, moment);
  }

  /** Says why a move was made for a player, unless that is the game's usual way of going on. */
  private String lateness(Step step) {
    boolean ruled =
        step.events().stream()
            .anyMatch(event -> event instanceof Event.Ruled || event instanceof Event.Forfeited);
    return step.mover()
        .filter(
            mover -> mover.madeBy().isEmpty() && !ruled && game.clock().equals(TimeControl.none()))
        .map(mover -> moment.nameOf(mover.seat()) + " ran out of time for a move. ")
        .orElse("");
  }
}
