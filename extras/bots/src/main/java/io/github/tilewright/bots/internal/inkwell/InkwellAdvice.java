package io.github.tilewright.bots.internal.inkwell;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import io.github.tilewright.bots.internal.KnownWords;
import io.github.tilewright.bots.internal.Settings;
import io.github.tilewright.bots.internal.Suggestion;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.dictionary.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;

/** Hints for the player on turn, and the risks to words. */
public final class InkwellAdvice {
  private InkwellAdvice() {}

  /** The moves, best first, against rivals who may know any word. */
  public static List<Suggestion> hints(InkwellView view, Seat seat, Settings settings) {
    return view.waitingOn().contains(seat)
        ? rank(view, WordCache.forAdvice(view, settings), settings)
        : ImmutableList.of();
  }

  /** The move that the expert would make, against rivals who know what it knows. */
  public static Suggestion expertsMove(InkwellView view, Settings settings) {
    checkArgument(!view.isOver(), "the game is over");
    return rank(view, WordCache.forBot(view, settings), settings).get(0);
  }

  private static List<Suggestion> rank(InkwellView view, WordCache cache, Settings settings) {
    Random random = Position.randomFor(view, settings.seed());
    Plays plays = Plays.real(Position.of(view, cache, random));
    Ranking ranking = Ranking.of(plays, random);
    HintReasons reasons = new HintReasons(view, settings.known());
    List<Suggestion> hints = new ArrayList<>();
    for (Play play : ranking.plays()) {
      OptionalInt finalLead = hints.isEmpty() ? ranking.finalLead() : OptionalInt.empty();
      var move = play.toMove();
      int gain = plays.gain(play);
      int bonuses = gain - plays.position().gainBeforeBonuses(play);
      hints.add(new Suggestion(move, gain, finalLead, () -> reasons.of(move, bonuses, finalLead)));
    }
    return ImmutableList.copyOf(hints);
  }

  public static Exposure risk(InkwellView view, KnownWords known, PageWord word) {
    checkArgument(view.page().contains(word), "%s is not on this page", word);
    return new RiskFinder(view, known, word.word(), word).find();
  }

  public static Exposure risk(InkwellView view, KnownWords known, String text) {
    Word word = view.rules().tiles().alphabet().word(text);
    PageWord written = Iterables.tryFind(view.page(), each -> each.word().equals(word)).orNull();
    return new RiskFinder(view, known, word, written).find();
  }
}
