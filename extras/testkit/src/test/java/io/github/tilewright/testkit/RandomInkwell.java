package io.github.tilewright.testkit;

import static io.github.tilewright.testkit.RandomPlay.pick;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellProposal;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordFinder;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Plays Inkwell at random: mostly legal moves, with near misses and nonsense among them. */
final class RandomInkwell {
  static final Validator<InkwellProposal> NO_BARE_S =
      Validator.refusing(
          "bare-s",
          "an S alone is not enough",
          move -> move.isSteal() && move.letters().toString().equals("S"));

  private final Random random;
  private final Language language;

  RandomInkwell(Random random, Language language) {
    this.random = random;
    this.language = language;
  }

  InkwellState deal(Shuffle shuffle) {
    List<Tile> bag = language.bag(random, random.nextInt(5) == 0 ? 0 : 25, false);
    int players = pick(random, List.of(1, 2, 2, 2, 3, 3, 4, 8));
    return rules().deal(players, tiles -> shuffle.arrange(bag));
  }

  private Inkwell rules() {
    Inkwell.Builder rules = Inkwell.builder().tiles(language.tiles()).lexicon(language.list());
    int rack = pick(random, List.of(2, 3, 4, 5, 7, 7, 7, 12));
    int minWord = Math.min(rack, pick(random, List.of(2, 3, 3, 3, 4)));
    rules.rackSize(rack).minWord(minWord).inkwellSize(pick(random, List.of(1, 4, 9, 9, 20)));
    if (rarely()) {
      rules.maxWord(minWord + random.nextInt(3));
    }
    if (rarely()) {
      rules.validator("no-bare-s", NO_BARE_S);
    }
    rules.freePass(rarely()).ownFlourish(rarely()).mustRearrange(rarely()).duplicates(!rarely());
    return rules.build();
  }

  private boolean rarely() {
    return random.nextInt(3) == 0;
  }

  Move move(InkwellView view) {
    if (rarely()) {
      boolean inTurn = random.nextInt(6) > 0;
      return anyMove(view, inTurn ? view.turn() : Seat.of(random.nextInt(view.seats().size() + 2)));
    }
    return RandomPlay.anyLegalMove(view, view.turn(), random);
  }

  private Move anyMove(InkwellView view, Seat seat) {
    List<PageWord> page = view.page();
    WordFinder finder = language.list().using(view.rack(view.turn()));
    int id = random.nextInt(page.size() + 1);
    if (id < page.size() && random.nextInt(4) == 0) {
      return InkwellMove.steal(seat, id, page.get(id) + pick(random, List.of("", "S")));
    }
    return switch (random.nextInt(8)) {
      case 0 -> InkwellMove.pass(seat);
      case 1 -> InkwellMove.take(seat, anyLetter(), 1 + random.nextInt(2));
      case 2, 3 -> InkwellMove.write(seat, anyWord(finder.words()));
      default ->
          InkwellMove.steal(
              seat,
              id,
              anyWord(id < page.size() ? finder.extensionsOf(page.get(id).word()) : List.of()));
    };
  }

  private String anyLetter() {
    return pick(random, language.tiles().alphabet().letters()).text().toLowerCase(Locale.ROOT);
  }

  /** Often a word that the tiles allow, which only a house rule could refuse. */
  private String anyWord(List<Word> possible) {
    String word =
        possible.isEmpty() || rarely()
            ? pick(random, language.words())
            : pick(random, possible).toString();
    return switch (random.nextInt(10)) {
      case 0 -> word + anyLetter();
      case 1 -> word.toLowerCase(Locale.ROOT);
      case 2 -> word + "7";
      default -> word;
    };
  }
}
