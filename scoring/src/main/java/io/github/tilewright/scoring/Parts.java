package io.github.tilewright.scoring;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;

/** What scorers are composed of. Each part can total a word without listing it, as bots do. */
final class Parts {
  private Parts() {}

  record PerWord(String label, ToIntFunction<PlayedWord> price) implements Scorer {
    PerWord {
      requireNonNull(label);
      requireNonNull(price);
    }

    @Override
    public List<Score.Item> itemise(PlayedWord word) {
      return unlessZero(label, points(word));
    }

    @Override
    public int points(PlayedWord word) {
      return price.applyAsInt(word);
    }

    @Override
    public boolean pricesLeftoversSingly() {
      return true;
    }
  }

  record PerLeftover(String label, ToIntBiFunction<Tile, TileSet> price) implements Scorer {
    PerLeftover {
      requireNonNull(label);
      requireNonNull(price);
    }

    @Override
    public List<Score.Item> itemise(PlayedWord word) {
      return ImmutableList.of();
    }

    @Override
    public List<Score.Item> itemiseLeftovers(List<Tile> leftovers, TileSet set) {
      long sum = 0;
      for (Tile tile : leftovers) {
        sum += price.applyAsInt(tile, set);
      }
      return unlessZero(label, Score.exactly(sum));
    }

    @Override
    public boolean pricesLeftoversSingly() {
      return true;
    }
  }

  record Sum(Scorer first, Scorer second) implements Scorer {
    Sum {
      requireNonNull(second);
    }

    @Override
    public List<Score.Item> itemise(PlayedWord word) {
      return both(first.itemise(word), second.itemise(word));
    }

    @Override
    public List<Score.Item> itemiseLeftovers(List<Tile> leftovers, TileSet set) {
      return both(first.itemiseLeftovers(leftovers, set), second.itemiseLeftovers(leftovers, set));
    }

    @Override
    public int points(PlayedWord word) {
      return Score.exactly((long) first.points(word) + second.points(word));
    }

    @Override
    public boolean pricesLeftoversSingly() {
      return first.pricesLeftoversSingly() && second.pricesLeftoversSingly();
    }
  }

  private static List<Score.Item> unlessZero(String label, int points) {
    return points == 0 ? ImmutableList.of() : ImmutableList.of(new Score.Item(label, points));
  }

  private static List<Score.Item> both(List<Score.Item> first, List<Score.Item> second) {
    return ImmutableList.<Score.Item>builder().addAll(first).addAll(second).build();
  }
}
