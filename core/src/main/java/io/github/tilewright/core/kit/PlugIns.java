package io.github.tilewright.core.kit;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.Bonus;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.Violation;
import io.github.tilewright.scoring.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Runs the validators and bonuses of some rules.
 *
 * <p>A plug-in may ask anything of its view without looping, because that view is under a copy of
 * the rules in which the plug-in does nothing. The copy keeps every name, so it is equal to the
 * original and writes the same text.
 */
final class PlugIns<V extends AbstractView<?, ?>> {
  private final GameRules<V> rules;
  private final Settings<V> settings;

  /** The copies, each made when first needed. */
  private final Map<String, GameRules<V>> withoutValidator = new ConcurrentHashMap<>();

  private volatile @Nullable GameRules<V> withoutBonuses;

  PlugIns(GameRules<V> rules, Settings<V> settings) {
    this.rules = rules;
    this.settings = settings;
  }

  List<Violation> validate(Contents<?> contents, Move move) {
    ImmutableList.Builder<Violation> violations = ImmutableList.builder();
    for (Map.Entry<String, Validator<Proposal<V>>> validator : settings.validators.entrySet()) {
      V view = withoutValidator.computeIfAbsent(validator.getKey(), this::without).view(contents);
      violations.addAll(validator.getValue().check(new Proposal<>(view, move)));
    }
    return violations.build();
  }

  Score addBonuses(Score score, Contents<?> contents, Seat seat) {
    V view = withoutBonuses().view(contents);
    List<Score.Line> lines = new ArrayList<>(score.lines());
    for (Map.Entry<String, Bonus> bonus : settings.bonuses.entrySet()) {
      List<Score.Item> items = bonus.getValue().itemise(view, seat);
      if (!items.isEmpty()) {
        lines.add(Score.Line.ofBonus(bonus.getKey(), items));
      }
    }
    return Score.of(lines);
  }

  private GameRules<V> without(String validator) {
    Settings<V> copy = settings.copy();
    copy.validators.put(validator, proposal -> ImmutableList.of());
    return rules.with(copy);
  }

  private GameRules<V> withoutBonuses() {
    GameRules<V> made = withoutBonuses;
    if (made == null) {
      Settings<V> copy = settings.copy();
      copy.bonuses.replaceAll((name, bonus) -> (view, seat) -> ImmutableList.of());
      made = rules.with(copy);
      withoutBonuses = made;
    }
    return made;
  }
}
