package io.github.tilewright.anagrams;

import static io.github.tilewright.anagrams.Games.ONE;
import static io.github.tilewright.anagrams.Games.THREE;
import static io.github.tilewright.anagrams.Games.TWO;
import static io.github.tilewright.anagrams.Games.after;
import static io.github.tilewright.anagrams.Games.game;
import static io.github.tilewright.anagrams.Games.move;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilewright.core.Event;
import io.github.tilewright.core.Game;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.kit.State;
import io.github.tilewright.dictionary.Word;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayTest {
  @Test
  void theStandardGameStartsWithEveryLetterFaceDown() {
    AnagramsView view = Anagrams.standard().deal(2).view();

    assertThat(view.bagSize()).isEqualTo(98);
    assertThat(view.tilesOnTable()).isEmpty();
    assertThat(view.turn()).isEqualTo(ONE);
    assertThat(view.waitingOn()).containsExactly(ONE, TWO);
    assertThat(view.rules().houseRules()).hasToString("{min-word=3, steal=rearrange, merge=2}");
    assertThat(Game.named("anagrams")).isEqualTo(Anagrams.GAME);
  }

  @Test
  void aFlipFillsThePoolAndPassesTheTurnOverThoseWhoResigned() {
    AnagramsView view = after(game("bag TAC; resigned 2"), "1 flip").view();

    assertThat(view.pool()).hasToString("T");
    assertThat(view.bagSize()).isEqualTo(2);
    assertThat(view.turn()).isEqualTo(THREE);
  }

  @Test
  void aClaimTakesTheTurnAndGoesLastOnTheTable() {
    State<AnagramsView> start = game("pool SQ; word 1 RED; word 2 DOG; word 3 CAT; rule steal any");

    AnagramsView view = after(start, "2 steal RED CAT REDACTS").view();

    assertThat(view.pool()).hasToString("Q");
    assertThat(view.words()).extracting(TableWord::owner).containsExactly(TWO, TWO);
    assertThat(view.wordsOf(TWO)).extracting(Word::toString).containsExactly("DOG", "REDACTS");
    assertThat(view.wordsOf(ONE)).isEmpty();
    assertThat(view.turn()).isEqualTo(TWO);
    assertThat(view.seats()).map(seat -> view.score(seat).total()).containsExactly(0, 6, 0);
    assertThat(view.tilesOnTable()).containsExactlyElementsOf(start.view().tilesOnTable());
    assertThat(view.tilesOnTable()).hasSize(11);
  }

  @Test
  void aWordIsWorthItsLengthLessTwoWhateverTheShortestIs() {
    assertThat(game("rule min-word 5; word 1 MEANT").score(ONE).total()).isEqualTo(3);
  }

  @Test
  void doneStandsUntilAClaimWhichThePlayerMayStillMake() {
    State<AnagramsView> game = after(game("pool CAT"), "1 done", "3 done");
    assertThat(game.waitingOn()).containsExactly(TWO);
    assertThat(game.view().isDone(THREE)).isTrue();
    assertThat(game.attempt(AnagramsMove.done(ONE)).events()).isEmpty();
    assertThat(after(game, "1 done")).isEqualTo(game);

    assertThat(after(game, "1 write CAT").waitingOn()).containsExactly(ONE, TWO, THREE);
    assertThat(after(game, "2 done").winners()).containsExactly(ONE, TWO, THREE);
  }

  @Test
  void aResignationPassesOnlyItsOwnTurnAndMayEndTheGame() {
    State<AnagramsView> game = game("pool R; word 2 CAT; turn 2; done 1");

    assertThat(after(game, "2 resign").view().turn()).isEqualTo(THREE);
    assertThat(after(game, "3 resign").view().turn()).isEqualTo(TWO);
    assertThat(after(game, "2 resign").waitingOn()).containsExactly(THREE);
    assertThat(after(game, "2 resign", "1 steal CAT CART").score(ONE).total()).isEqualTo(2);
    assertThat(after(game, "3 done", "2 resign").winners()).containsExactly(ONE, THREE);
  }

  @Test
  void aSeatThatTheGameLacksIsMisuse() {
    AnagramsView view = game("bag").view();

    assertThatIllegalArgumentException().isThrownBy(() -> view.wordsOf(Seat.of(4)));
    assertThatIllegalArgumentException().isThrownBy(() -> view.isDone(Seat.of(4)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          bag Q                  | 1 flip                 | Seat 1 flipped Q
          pool CAT               | 2 write CAT            | Seat 2 wrote CAT
          pool R; word 1 CAT     | 1 steal CAT CART       | Seat 1 extended CAT to CART
          pool R; word 1 CAT     | 2 steal CAT CART       | Seat 2 stole CAT from Seat 1 to make CART
          word 1 RED; word 2 CAT | 2 steal CAT RED TRACED | Seat 2 merged RED and CAT to make TRACED
          pool Q                 | 3 done                 | Seat 3 is done
          """)
  void eachMoveHasItsEvent(String position, String line, String sentence) {
    State<AnagramsView> game = game(position);

    assertThat(game.attempt(move(game, line)).events())
        .extracting(Event::describe)
        .containsExactly(sentence);
  }

  @Test
  void eventsAreTyped() {
    State<AnagramsView> game = game("bag Q; word 1 RED; word 2 CAT");

    List<Event> flip = game.attempt(AnagramsMove.flip(ONE)).events();
    List<Event> steal = game.attempt(move(game, "3 steal CAT RED TRACED")).events();

    assertThat(((AnagramsEvent.TileFlipped) flip.get(0)).letter()).hasToString("Q");
    AnagramsEvent.WordClaimed claimed = (AnagramsEvent.WordClaimed) steal.get(0);
    assertThat(claimed.seat()).isEqualTo(THREE);
    assertThat(claimed.word()).hasToString("TRACED");
    assertThat(claimed.stolen()).isEqualTo(game.view().words());
  }
}
