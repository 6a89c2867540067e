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
import io.github.tilewright.core.crossword.Run;
import io.github.tilewright.core.taketwo.TakeTwoEvent;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.examples.web.scene.GameAdapter;
import io.github.tilewright.examples.web.scene.Importance;
import io.github.tilewright.examples.web.table.Moment;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/** Take Two, for the server. */
public final class TakeTwoAdapter implements GameAdapter {
  /** In a race, speed is most of a level. */
  private static final Map<String, Integer> SECONDS_PER_TILE =
      Map.of("beginner", 10, "greedy", 7, "lookahead", 5, "expert", 3);

  private static final int MOST_TILES_TIMED = 4;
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
  public void advise(ObjectNode advice, Moment moment, Seat seat) {
    TakeTwoView view = (TakeTwoView) moment.view();
    Solution familiar = solve(view, seat, Vocabulary.COMMON);
    Solution solution = familiar.isSolved() ? familiar : solve(view, seat, Vocabulary.FULL);
    advice.putPOJO("words", solution.newWords().stream().map(Run::text).toList());
    advice.set("grid", TakeTwoScene.grid(solution.grid(), view.rules().tiles()));
  }

  private static Solution solve(TakeTwoView view, Seat seat, Vocabulary vocabulary) {
    BotOptions options = BotOptions.defaults().withSteps(HINT_STEPS).withSeed(view.draws());
    return Solver.of(view.rules(), options.withVocabulary(vocabulary)).extend(view, seat);
  }

  @Override
  public boolean hasBots(Rules rules) {
    return true;
  }

  @Override
  public Optional<Duration> pause(String level, Moment now, Move move) {
    TakeTwoView view = (TakeTwoView) now.view();
    boolean racing =
        now.players().stream()
            .anyMatch(player -> !player.isBot() && view.waitingOn().contains(player.seat()));
    if (!racing || !(move instanceof TakeTwoMove.Lay)) {
      return Optional.empty();
    }
    long tiles = Math.min(MOST_TILES_TIMED, 1 + view.unplaced(move.seat()).size());
    return Optional.of(Duration.ofSeconds(tiles * SECONDS_PER_TILE.getOrDefault(level, 5)));
  }
}
