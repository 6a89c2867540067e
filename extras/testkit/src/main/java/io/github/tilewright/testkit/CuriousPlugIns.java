package io.github.tilewright.testkit;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import io.github.tilewright.core.kit.AbstractGame;
import io.github.tilewright.core.kit.AbstractView;
import io.github.tilewright.core.kit.GameRules;
import io.github.tilewright.testkit.Playthrough.Attempt;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Plays a game again with a validator and a bonus that ask their views all there is to ask. */
final class CuriousPlugIns {
  /** A listing of moves calls a validator for each, so only the first few calls ask anything. */
  private static final int CALLS_THAT_ASK = 3;

  private final Set<String> running = new HashSet<>();
  private int calls;

  /** Plays the moves, and returns whether the plug-ins were called. */
  boolean check(Playthrough<?> game) {
    GameState state = game.dealAgain(addTo((GameRules<?>) game.start().rules()), game.bag());
    boolean called = false;
    for (Attempt<?> attempt : game.accepted()) {
      calls = 0;
      Outcome<? extends GameState> outcome = state.attempt(attempt.move());
      Expect.equal(
          attempt.events(),
          outcome.events(),
          "Plug-ins that refuse nothing and pay nothing changed the events of %s",
          attempt);
      state = outcome.state();
      state.score(attempt.move().seat());
      called |= calls > 0;

      calls = 0;
      String text = state.snapshot() + state.view().toText();
      Expect.that(
          calls == 0,
          "The method write must ask for no score and check no move, so that a game can be saved"
              + " even when a plug-in throws. It did so for this text:\n%s",
          text);
    }
    return called;
  }

  @SuppressWarnings("unchecked") // Rules that are made with the kit are of their own game.
  private <V extends AbstractView<?, ?>> Rules addTo(GameRules<V> rules) {
    return ((AbstractGame<?, V>) rules.definition())
        .builder(rules)
        .validator("curious", proposal -> ask("validator", proposal.view(), proposal.move()))
        .bonus("curious", (view, seat) -> ask("bonus", view, Move.resign(seat)))
        .build();
  }

  private <T> List<T> ask(String plugIn, View view, Move move) {
    Expect.that(
        running.add(plugIn), "A %s that asks its view is called from within itself.", plugIn);
    if (calls++ < CALLS_THAT_ASK) {
      Expect.noException(
          () -> everythingIn(view, move), "A %s must be able to ask its view anything.", plugIn);
    }
    running.remove(plugIn);
    return List.of();
  }

  private static List<Object> everythingIn(View view, Move move) {
    return List.of(
        view.toString(),
        view.hashCode(),
        view.toData(),
        view.toData(move),
        view.score(move.seat()),
        view.check(move),
        view.listsMoves() ? view.waitingOn().stream().map(view::movesFor).toList() : List.of(),
        view.rules().parseView(view.toText()),
        view.guess(Shuffle.seeded(1)).attempt(move));
  }
}
