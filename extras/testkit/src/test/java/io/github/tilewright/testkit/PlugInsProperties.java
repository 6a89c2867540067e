package io.github.tilewright.testkit;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.View;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Group;

/** The library's own lexicons and scorers, and a validator for each game, pass their suites. */
class PlugInsProperties {
  @Group
  class BundledList extends LexiconSuite {
    @Override
    protected Lexicon lexicon() {
      return Lexicon.load("english-1");
    }

    @Override
    protected List<String> words() {
      return List.of("at", "cat", "café", "water", "honest", "strengths");
    }
  }

  @Group
  class CachedListWithDigraphs extends LexiconSuite {
    private final Lexicon cached = Lexicon.cached(Language.INVENTED.list(), 100);

    @Override
    protected Lexicon lexicon() {
      return cached;
    }

    @Override
    protected List<String> words() {
      return Language.INVENTED.words();
    }
  }

  @Group
  class InkwellScorer extends ScorerSuite {
    @Override
    protected Scorer scorer() {
      return Scorer.inkwell();
    }
  }

  @Group
  class TakeTwoScorer extends ScorerSuite {
    @Override
    protected Scorer scorer() {
      return Scorer.takeTwo();
    }

    @Override
    protected TileSet tiles() {
      return Language.INVENTED.tiles();
    }
  }

  @Group
  class NoBareS extends ValidatorSuite {
    @Override
    protected GameState deal(Random random, Shuffle shuffle) {
      return Inkwell.builder()
          .lexicon(Language.ENGLISH.list())
          .validator("no-bare-s", RandomInkwell.NO_BARE_S)
          .build()
          .deal(2, tiles -> shuffle.arrange(Language.ENGLISH.bag(random, 25, false)));
    }
  }

  @Group
  class SmallGrids extends ValidatorSuite {
    @Override
    protected GameState deal(Random random, Shuffle shuffle) {
      return TakeTwo.builder()
          .lexicon(Language.ENGLISH.list())
          .validator(
              "small",
              Validator.refusing("large", "that is too large", move -> move.grid().size() > 8))
          .build()
          .deal(2, tiles -> shuffle.arrange(Language.ENGLISH.bag(random, 15, true)));
    }

    @Override
    protected Move move(View view, Seat seat, Random random) {
      return new RandomTakeTwo(random, Language.ENGLISH).move((TakeTwoView) view, seat);
    }
  }
}
