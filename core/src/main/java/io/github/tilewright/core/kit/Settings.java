package io.github.tilewright.core.kit;

import io.github.tilewright.core.Bonus;
import io.github.tilewright.core.HouseRule;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.internal.LexiconName;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.TileSet;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What rules are made of. A builder changes its own copy, and rules never change theirs. */
final class Settings<V extends AbstractView<?, ?>> {
  final AbstractGame<?, V> game;
  final Map<String, String> houseRules = new LinkedHashMap<>();
  final Map<String, Validator<Proposal<V>>> validators = new LinkedHashMap<>();
  final Map<String, Bonus> bonuses = new LinkedHashMap<>();
  TileSet tiles = TileSet.english();
  Scorer scorer;

  /** Null while the game's own scorer is in force. */
  @Nullable String scorerName;

  /** Null for the standard lexicon, which is loaded only if no other is given. */
  @Nullable Lexicon lexicon;

  /**
   * The name of a lexicon that is a plug-in, asked for once so that writing a text calls no
   * plug-in. It is null for a word list, whose fingerprint is costly and is worked out only when
   * needed.
   */
  @Nullable LexiconName lexiconName;

  Settings(AbstractGame<?, V> game, Scorer scorer) {
    this.game = game;
    this.scorer = scorer;
    for (HouseRule rule : game.houseRules()) {
      houseRules.put(rule.name(), rule.defaultValue());
    }
  }

  Settings<V> copy() {
    Settings<V> copy = new Settings<>(game, scorer);
    copy.houseRules.putAll(houseRules);
    copy.validators.putAll(validators);
    copy.bonuses.putAll(bonuses);
    copy.tiles = tiles;
    copy.scorerName = scorerName;
    copy.lexicon = lexicon;
    copy.lexiconName = lexiconName;
    return copy;
  }
}
