package io.github.tilewright.examples.cli;

import io.github.tilewright.core.Game;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.cli.adapter.Adapter;
import io.github.tilewright.examples.cli.anagrams.AnagramsAdapter;
import io.github.tilewright.examples.cli.draw.Drawing;
import io.github.tilewright.examples.cli.inkwell.InkwellAdapter;
import io.github.tilewright.examples.cli.taketwo.TakeTwoAdapter;
import java.util.Map;

/** The one place that tells games apart. */
final class Adapters {
  private static final Adapter PLAIN = new Adapter();
  private static final Map<String, Adapter> BY_GAME =
      Map.of(
          "inkwell", new InkwellAdapter(),
          "take-two", new TakeTwoAdapter(),
          "anagrams", new AnagramsAdapter());

  private Adapters() {}

  static Adapter of(Game game) {
    return BY_GAME.getOrDefault(game.name(), PLAIN);
  }

  static Adapter of(GameRecord<?> record) {
    return of(record.state().rules().definition());
  }

  /** A record's last position as a spectator sees it, and so without anybody's hidden tiles. */
  static Drawing drawing(GameRecord<?> record) {
    return of(record).drawing(record, record.state().view());
  }
}
