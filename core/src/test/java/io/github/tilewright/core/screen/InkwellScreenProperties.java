package io.github.tilewright.core.screen;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.dictionary.Letter;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

class InkwellScreenProperties {
  @Property(tries = 8, seed = "7")
  void aLegalMoveCanBeEnteredWhateverWasTappedBefore(
      @ForAll long seed, @ForAll boolean ownFlourish) {
    Random random = new Random(seed);
    InkwellState game =
        Inkwell.builder().ownFlourish(ownFlourish).build().deal(2, Shuffle.seeded(seed));
    while (!game.isOver()) {
      List<InkwellMove> moves = game.legalMoves();
      InkwellMove move = moves.get(random.nextInt(moves.size()));
      InkwellScreen screen = InkwellScreen.of(game.view(), game.turn());
      for (int i = 0; i < 12; i++) {
        screen = fumble(screen, random);
        assertThat(screen.move().map(game.view()::check).orElse(List.of())).isEmpty();
        if (screen.canConfirm()) {
          assertThat(screen.line()).hasSameSizeAs(screen.spelling());
        }
      }
      if (move instanceof InkwellMove.Steal steal) {
        InkwellScreen typed = screen.clear().spell(steal.word());
        assertThat(typed.canConfirm() || typed.wordsToTake().size() > 1).isTrue();
        assertThat(typed.tapWord(steal.wordId()).confirm().move()).hasValue(move);
      }
      OptionalInt promised = OptionalInt.empty();
      if (!(move instanceof InkwellMove.Pass)) {
        InkwellScreen entered = enter(screen.clear(), move);
        assertThat(entered.confirm().move()).hasValue(move);
        promised = entered.points();
      }
      Statistics.collect(move.getClass().getSimpleName());
      List<PageWord> before = game.view().page();
      game = game.play(move);
      assertThat(promised)
          .isEqualTo(
              game.view().page().stream()
                  .filter(word -> !before.contains(word))
                  .mapToInt(game.view()::worth)
                  .findAny());
    }
    Statistics.coverage(
        seen ->
            List.of("Take", "Write", "Steal").forEach(kind -> seen.check(kind).count(n -> n > 50)));
  }

  private static InkwellScreen fumble(InkwellScreen screen, Random random) {
    int index = random.nextInt(12) - 1;
    return switch (random.nextInt(9)) {
      case 0 -> screen.tapInkwell(index);
      case 1 -> screen.tapWord(index);
      case 2 -> screen.tapLetter(index);
      case 3 -> screen.tapLine(index);
      case 4 -> screen.type(String.valueOf((char) ('a' + random.nextInt(26))));
      case 5 -> screen.backspace();
      case 6, 7 -> screen.spell(String.valueOf((char) ('a' + random.nextInt(26))));
      default -> screen.confirm();
    };
  }

  private static InkwellScreen enter(InkwellScreen screen, InkwellMove move) {
    if (move instanceof InkwellMove.Take take) {
      List<String> places =
          screen.view().inkwell().stream().map(p -> p.map(Letter::text).orElse("")).toList();
      return screen.tapInkwell(places.indexOf(take.letter()));
    }
    return move instanceof InkwellMove.Steal steal
        ? screen.tapWord(steal.wordId()).type(steal.word())
        : screen.type(((InkwellMove.Write) move).word());
  }
}
