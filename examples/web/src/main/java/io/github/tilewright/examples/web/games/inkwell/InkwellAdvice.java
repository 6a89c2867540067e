package io.github.tilewright.examples.web.games.inkwell;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.tilewright.bots.Advisor;
import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.bots.Hint;
import io.github.tilewright.bots.Risk;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Wording;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.examples.web.json.Json;
import io.github.tilewright.examples.web.table.Moment;
import java.util.List;
import java.util.Map;

/** The best few moves, and how safe each word on the page is. */
final class InkwellAdvice {
  private static final int HINTS = 3;

  /** The library's notes speak of "a rival", who for another's word may be the reader. */
  private static final Map<String, String> RISKS_TO_OTHERS =
      Map.of(
          "risk-in-inkwell", "Taking {letters:or} from the inkwell would set up a steal.",
          "risk-in-bag",
              "A steal needs {letters:or}: the chance is {percent}% in the next {draws} draws.",
          "risk-in-bag.last",
              "A steal needs {letters:or}: the chance is {percent}% in the next draw.",
          "risk-full-rack", "A steal needs one more letter, on a rack that is full.",
          "risk-distant", "A steal needs more than one new letter.");

  private InkwellAdvice() {}

  static void addTo(ObjectNode advice, Moment moment, Seat seat, BotOptions options) {
    InkwellView view = (InkwellView) moment.view();
    Advisor advisor = Advisor.of(view.rules(), options);
    ArrayNode hints = advice.putArray("hints");
    advisor.hints(view, seat).stream()
        .limit(HINTS)
        .forEach(
            hint -> hints.add(hint(view, hint).put("reason", hint.describe(moment.wording()))));
    ArrayNode risks = advice.putArray("risks");
    Wording own =
        moment.wording().withNames(each -> each.equals(seat) ? "You" : moment.nameOf(each));
    Wording others = own.withPatterns(RISKS_TO_OTHERS);
    for (PageWord word : view.page()) {
      risks.add(risk(advisor.risk(view, word), word.owner().equals(seat) ? own : others));
    }
  }

  /** A hint names what to tap and type, so that the page can set it up without playing it. */
  private static ObjectNode hint(InkwellView view, Hint hint) {
    ObjectNode json = Json.object();
    if (hint.move() instanceof InkwellMove.Take take) {
      List<String> places =
          view.inkwell().stream().map(place -> place.map(Letter::text).orElse("")).toList();
      return json.put("label", "Take " + take.letter()).put("place", places.indexOf(take.letter()));
    }
    if (hint.move() instanceof InkwellMove.Write write) {
      return json.put("label", "Write " + write.word()).put("keys", write.word());
    }
    if (hint.move() instanceof InkwellMove.Steal steal) {
      String arrow = view.rules().tiles().alphabet().isRightToLeft() ? " ← " : " → ";
      return json.put("label", view.page().get(steal.wordId()) + arrow + steal.word())
          .put("word", steal.wordId())
          .put("keys", steal.word());
    }
    return json.put("label", "Pass");
  }

  private static ObjectNode risk(Risk risk, Wording wording) {
    String level =
        !risk.threats().isEmpty() ? "now" : !risk.dangerInInkwell().isEmpty() ? "soon" : "none";
    return Json.object().put("level", level).put("summary", risk.describe(wording));
  }
}
