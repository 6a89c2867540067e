package io.github.tilewright.core;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.TWO;
import static io.github.tilewright.core.testing.Games.inkwell;
import static io.github.tilewright.core.testing.Games.played;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.inkwell.InkwellMove;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What a game inherits if it implements the interfaces without the kit. */
class DefaultMethodsTest {
  private final GameState game = inkwell("inkwell E; rack 1 CAT");
  private final View view = bare(View.class, game.view());

  /** Answers abstract methods as the model does, and overrides no default one but those named. */
  private static <T> T bare(Class<T> type, T model, String... overridden) {
    InvocationHandler handler =
        (proxy, method, arguments) ->
            method.isDefault() && !List.of(overridden).contains(method.getName())
                ? InvocationHandler.invokeDefault(proxy, method, arguments)
                : method.invoke(model, arguments);
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }

  @Test
  void aStateAnswersFromItsView() {
    GameState ended = bare(GameState.class, played(game, "1 resign"));

    assertThat(ended.winners()).containsExactly(TWO);
    assertThat(ended.toData()).containsEntry("winners", List.of(2));
  }

  @Test
  void everybodyWhoIsWaitedOnIsDue() {
    assertThat(view.dueSeats()).containsExactly(ONE);
  }

  @Test
  void aSearchIsOfferedTheLegalMovesOfAViewThatListsThem() {
    View listing = bare(View.class, game.view(), "movesFor");

    assertThat(view.listsMoves()).isFalse();
    assertThat(listing.candidateMovesFor(ONE, () -> 99))
        .map(view::formatMove)
        .contains("take E", "write CAT");
  }

  @Test
  void aMoveIsReadFromTheTextInItsData() {
    assertThat(view.moveFromData(ONE, Map.of("text", "take E")))
        .isEqualTo(InkwellMove.take(ONE, "E"));
  }
}
