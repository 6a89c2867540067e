package io.github.tilewright.testkit;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.SearchableLexicon;
import io.github.tilewright.scoring.PlayedWord;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** Suites that must fail. Only {@link SuitesBiteTest} runs them. */
final class Faulty {
  private Faulty() {}

  /** A suite is made by jqwik, so its fault cannot be a parameter. */
  static final ThreadLocal<Auction.Fault> FAULT = new ThreadLocal<>();

  @PropertyDefaults(edgeCases = EdgeCasesMode.NONE, shrinking = ShrinkingMode.OFF)
  static class Game extends AuctionProperties {
    @Override
    Auction.Fault fault() {
      return FAULT.get();
    }
  }

  static class ShrunkGame extends AuctionProperties {
    @Override
    Auction.Fault fault() {
      return Auction.Fault.LOSES_A_TILE;
    }
  }

  /** The tile that the winner of a round draws is meant to be told. */
  static class OpenGame extends AuctionProperties {
    @Override
    Auction.Fault fault() {
      return Auction.Fault.LEAKS_A_DRAWN_TILE;
    }

    @Override
    protected boolean reveals(Move move) {
      return Set.of("bid", "resign").contains(move.toData().get("type"));
    }
  }

  static class GameWithNoMoves extends GameSuite {
    @Override
    protected GameState deal(Random random, Shuffle shuffle) {
      return TakeTwo.standard().deal(2, shuffle);
    }
  }

  /** It has no name, and forgets that a whole word is a prefix too. */
  static class Words extends LexiconSuite {
    record Sorted(Alphabet alphabet, NavigableSet<String> words) implements SearchableLexicon {
      @Override
      public boolean contains(String word) {
        return words.contains(word);
      }

      @Override
      public boolean hasPrefix(String prefix) {
        String next = words.higher(prefix);
        return next != null && next.startsWith(prefix);
      }
    }

    @Override
    protected Lexicon lexicon() {
      return new Sorted(Alphabet.english(), new TreeSet<>(words()));
    }

    @Override
    protected List<String> words() {
      return List.of("CAT", "DOG", "CAFÉ");
    }
  }

  /** It counts its calls, and wrongly claims to price leftovers singly. */
  static class Prices extends ScorerSuite {
    @Override
    protected Scorer scorer() {
      return new Scorer() {
        private int calls;

        @Override
        public List<Score.Item> itemise(PlayedWord word) {
          return List.of(new Score.Item("early", calls++));
        }

        @Override
        public List<Score.Item> itemiseLeftovers(List<Tile> leftovers, TileSet set) {
          return List.of(new Score.Item("unused", -Math.min(leftovers.size(), 5)));
        }

        @Override
        public boolean pricesLeftoversSingly() {
          return true;
        }
      };
    }
  }

  static class ValidatorWithAMemory extends ValidatorSuite {
    @Override
    protected GameState deal(Random random, Shuffle shuffle) {
      Set<Move> seen = ConcurrentHashMap.newKeySet();
      return new Auction(Auction.Fault.NONE)
          .builder()
          .validator(
              "once",
              Validator.refusing(
                  "again",
                  "That was tried before.",
                  proposal ->
                      proposal.move().toString().contains("show") && !seen.add(proposal.move())))
          .build()
          .deal(2, shuffle);
    }
  }

  static class IdleValidator extends ValidatorSuite {
    @Override
    protected GameState deal(Random random, Shuffle shuffle) {
      return new Auction(Auction.Fault.NONE)
          .builder()
          .validator("idle", proposal -> List.of())
          .build()
          .deal(2, shuffle);
    }
  }
}
