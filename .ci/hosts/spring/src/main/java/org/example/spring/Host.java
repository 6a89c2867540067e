package org.example.spring;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Wording;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** One table of each game. The word list, Anagrams and the bundles are all in nested jars. */
@SpringBootApplication
@RestController
public class Host {
  private final Map<String, GameState> tables = new ConcurrentHashMap<>();
  private final Wording french = Wording.of(Locale.FRENCH);

  public static void main(String[] args) {
    SpringApplication.run(Host.class, args);
  }

  @PostMapping("/{game}/move")
  synchronized Outcome<View> move(@PathVariable String game, @RequestParam String text) {
    GameState state = tables.computeIfAbsent(game, Host::deal);
    Outcome<? extends GameState> outcome = state.attempt(state.parseMove(Seat.of(1), text));
    tables.put(game, outcome.state());
    return outcome.map(GameState::view);
  }

  @PostMapping("/{game}/why")
  String why(@PathVariable String game, @RequestParam String text) {
    return french.explain(move(game, text).violations());
  }

  private static GameState deal(String game) {
    Rules rules = Rules.builder(game).build();
    return rules.deal(1, Shuffle.exactly(rules.tiles().parse("CATRSEODLIN")));
  }
}
