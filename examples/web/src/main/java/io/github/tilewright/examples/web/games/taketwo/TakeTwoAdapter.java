package io.github.tilewright.examples.web.games.taketwo;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.bots.Solution;
import io.github.tilewright.bots.Solver;
import io.github.tilewright.bots.Vocabulary;
import io.github.tilewright.core.Event;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.crossword.Run;
import io.github.tilewright.core.taketwo.TakeTwoEvent;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.examples.web.scene.GameAdapter;
import io.github.tilewright.examples.web.scene.Importance;
import io.github.tilewright.examples.web.table.Moment;
import java.util.Map;
import java.util.Optional;

/** Take Two, for the server. */
public final class TakeTwoAdapter implements GameAdapter {
  private static final int HINT_STEPS = 100_000;

  /** One player could otherwise drain the bag with nonsense. */
  @Override
  public Map<String, String> houseRules() {
    return Map.of("check-words", "on-call");
  }

  @Override
  public void draw(ObjectNode scene, Moment moment, Optional<Seat> you) {
    TakeTwoScene.addTo(scene, (TakeTwoView) moment.view(), you, moment.step().events());
  }

  @Override
  public Importance importance(Event event, Optional<Seat> you) {
    boolean small =
        event instanceof TakeTwoEvent.GridLaid
            || (event instanceof TakeTwoEvent.TilesDrawn drawn
                && !you.equals(Optional.of(drawn.seat())));
    return small ? Importance.DETAIL : Importance.NEWS;
  }

  @Override
  public String describe(Event event, Moment moment) {
    return Sentences.describe(event, ((TakeTwoView) moment.view()).rules(), moment.wording());
  }

  @Override
  public String explain(View view, Move move) {
    return Sentences.explain((TakeTwoView) view, move);
  }

  @Override
  public void advise(ObjectNode advice, Moment moment, Seat seat, BotOptions options) {
    TakeTwoView view = (TakeTwoView) moment.view();
    Solution familiar = solve(view, seat, options.withVocabulary(Vocabulary.COMMON));
    Solution solution =
        familiar.isSolved() ? familiar : solve(view, seat, options.withVocabulary(Vocabulary.FULL));
    advice.putPOJO("words", solution.newWords().stream().map(Run::text).toList());
    advice.set("grid", TakeTwoScene.grid(solution.grid(), view.rules().tiles()));
  }

  private static Solution solve(TakeTwoView view, Seat seat, BotOptions options) {
    return Solver.of(view.rules(), options.withSteps(HINT_STEPS).withSeed(view.draws()))
        .extend(view, seat);
  }

  @Override
  public boolean hasBots(Rules rules) {
    return true;
  }
}
