package io.github.tilewright.examples.web.scene;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Run;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.examples.bots.Budget;
import io.github.tilewright.examples.bots.inkwell.Analysis;
import io.github.tilewright.examples.bots.inkwell.Hint;
import io.github.tilewright.examples.bots.inkwell.Risk;
import io.github.tilewright.examples.bots.taketwo.Solution;
import io.github.tilewright.examples.bots.taketwo.Solver;
import io.github.tilewright.examples.web.table.Moment;
import io.github.tilewright.examples.web.table.Vocabularies;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Hints for one player. They take some thought, so they are worked out with no table locked. */
public final class Advice {
  private static final int HINTS = 3;
  private static final Pattern SEAT = Pattern.compile("Seat (\\d)");
  private static final Budget SEARCH = Budget.steps(100_000);

  private Advice() {}

  public static ObjectNode of(Moment moment, Seat seat) {
    ObjectNode advice = Json.message("advice").put("moves", moment.step().number());
    if (moment.view() instanceof InkwellView view) {
      Analysis analysis = Analysis.of(view, Vocabularies.named("full", view.rules()));
      ArrayNode hints = advice.putArray("hints");
      if (view.waitingOn().contains(seat)) {
        analysis
            .hints(HINTS)
            .forEach(
                hint -> hints.add(hint(view, hint).put("reason", named(hint.reason(), moment))));
      }
      ArrayNode risks = advice.putArray("risks");
      for (PageWord word : view.page()) {
        risks.add(risk(analysis.risk(word), moment));
      }
    } else if (moment.view() instanceof TakeTwoView view) {
      addLayout(advice, view, seat);
    }
    return advice;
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
      return json.put("label", view.page().get(steal.wordId()) + " → " + steal.word())
          .put("word", steal.wordId())
          .put("keys", steal.word());
    }
    return json.put("label", "Pass");
  }

  private static ObjectNode risk(Risk risk, Moment moment) {
    String level =
        !risk.threats().isEmpty() ? "now" : !risk.dangerInInkwell().isEmpty() ? "soon" : "none";
    return Json.object().put("level", level).put("summary", named(risk.summary(), moment));
  }

  /** The analysis knows players only by their seats. */
  private static String named(String sentence, Moment moment) {
    return SEAT.matcher(sentence)
        .replaceAll(
            seat ->
                Matcher.quoteReplacement(moment.nameOf(Seat.of(Integer.parseInt(seat.group(1))))));
  }

  private static void addLayout(ObjectNode advice, TakeTwoView view, Seat seat) {
    Solution familiar = solve(view, seat, "common");
    Solution solution = familiar.isSolved() ? familiar : solve(view, seat, "full");
    advice.putPOJO("words", solution.newWords().stream().map(Run::text).toList());
    advice.set("grid", TakeTwoScene.grid(solution.grid(), view.rules().tiles()));
  }

  private static Solution solve(TakeTwoView view, Seat seat, String vocabulary) {
    return Solver.of(view.rules(), Vocabularies.named(vocabulary, view.rules()))
        .extend(view, seat, SEARCH, view.draws());
  }
}
