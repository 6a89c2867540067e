package io.github.tilewright.bots.internal.inkwell;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Multimaps;
import io.github.tilewright.bots.internal.Meter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Asks the game about the plays of one turn, and about as few as it can. A validator may be slow,
 * and may refuse a whole kind of play, such as every write while a steal is possible.
 */
final class Verdicts {
  private final Predicate<Play> game;
  private final Meter meter;
  private final IdentityHashMap<Play, Boolean> given = new IdentityHashMap<>();

  /** The kinds whose latest play was refused. */
  private final Set<Play.Kind> refused = EnumSet.noneOf(Play.Kind.class);

  Verdicts(Predicate<Play> game, Meter meter) {
    this.game = game;
    this.meter = meter;
  }

  private boolean allows(Play play) {
    return given.computeIfAbsent(play, this::ask);
  }

  private boolean ask(Play play) {
    boolean allowed = game.test(play);
    if (allowed) {
      refused.remove(play.kind());
    } else {
      refused.add(play.kind());
    }
    return allowed;
  }

  /**
   * Whether any play is allowed. It tries one of each kind in turn.
   *
   * @param untimed whether to go on when the time is up; if not, the answer is then yes
   */
  boolean anyAllowed(List<Play> plays, boolean untimed) {
    Deque<Iterator<Play>> kinds = new ArrayDeque<>();
    Multimaps.index(plays, Play::kind).asMap().values().forEach(all -> kinds.add(all.iterator()));
    while (!kinds.isEmpty()) {
      Iterator<Play> kind = kinds.remove();
      if ((!untimed && meter.isOutOfTime()) || allows(kind.next())) {
        return true;
      } else if (kind.hasNext()) {
        kinds.add(kind);
      }
    }
    return false;
  }

  /**
   * The allowed plays, in order, until the time is up. If none has been found by then, it keeps
   * looking for one, and skips unchecked plays of a kind that was just refused. So it finds one if
   * {@link #anyAllowed} did.
   */
  Iterable<Play> allowed(List<Play> plays) {
    return () ->
        new AbstractIterator<>() {
          private final Iterator<Play> rest = plays.iterator();
          private boolean noneYet = true;

          @Override
          protected @Nullable Play computeNext() {
            boolean late = meter.isOutOfTime();
            while (rest.hasNext() && (noneYet || !late)) {
              Play play = rest.next();
              if (!late || given.containsKey(play) || !refused.contains(play.kind())) {
                if (allows(play)) {
                  noneYet = false;
                  return play;
                }
                late = meter.isOutOfTime();
              }
            }
            return endOfData();
          }
        };
  }
}
