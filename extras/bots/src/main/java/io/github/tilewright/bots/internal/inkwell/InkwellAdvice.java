package io.github.tilewright.bots.internal.inkwell;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import io.github.tilewright.bots.internal.KnownWords;
import io.github.tilewright.bots.internal.Settings;
import io.github.tilewright.bots.internal.Suggestion;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Word;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Hints for the player on turn, and the risks to words. */
public final class InkwellAdvice {
  private InkwellAdvice() {}

  /**
   * The moves in order of value, against rivals who may know any word.
   *
   * @param asked a legal move that must be among them
   */
  public static List<Suggestion> hints(
      InkwellView view, Seat seat, Settings settings, @Nullable Move asked) {
    if (!view.waitingOn().contains(seat)) {
      return ImmutableList.of();
    }
    WordCache cache = WordCache.forAdvice(view, settings);
    Random random = Position.randomFor(view, settings.seed());
    Plays plays = Plays.real(Position.of(view, cache, random));
    Ranking ranking = new Ranking(plays, random);
    Play standIn = asked == null ? null : ranking.include(playOf((InkwellMove) asked, view, cache));
    List<Suggestion> hints = new ArrayList<>();
    List<Rated> ranked = ranking.all(standIn);
    Play steal = mostGainfulSteal(plays.position(), ranked);
    for (Rated rated : ranked) {
      Move move = asked != null && rated.play().equals(standIn) ? asked : rated.play().toMove();
      steal = rated.play().equals(steal) ? null : steal;
      hints.add(suggest(move, rated, plays, hints.isEmpty(), steal));
    }
    return ImmutableList.copyOf(hints);
  }

  /** The move that the expert would make, against rivals who know what it knows. */
  public static Suggestion expertsMove(InkwellView view, Settings settings) {
    checkArgument(!view.isOver(), "the game is over");
    Random random = Position.randomFor(view, settings.seed());
    Plays plays = Plays.real(Position.of(view, WordCache.forBot(view, settings), random));
    Rated best = new Ranking(plays, random).best();
    return suggest(best.play().toMove(), best, plays, true, null);
  }

  /**
   * Converts a legal move to a {@link Play}, by playing it in the real game and reading the result.
   */
  private static Play playOf(InkwellMove move, InkwellView view, WordCache cache) {
    int player = Position.indexOf(move.seat());
    InkwellView after = view.guess(unseen -> unseen).play(move).view();
    Rack rack = cache.rack(after.rack(move.seat()));
    if (move instanceof InkwellMove.Take || move instanceof InkwellMove.Pass) {
      Letter taken = Iterables.getFirst(rack.letters().minus(view.rack(move.seat())), null);
      return new Play(player, rack, taken, null, null, -1);
    }
    int place = move instanceof InkwellMove.Steal steal ? steal.wordId() : view.page().size();
    OwnedWord old = place < view.page().size() ? cache.owned(view.page().get(place)) : null;
    return new Play(player, rack, null, cache.owned(after.page().get(place)), old, place);
  }

  private static @Nullable Play mostGainfulSteal(Position position, List<Rated> ranked) {
    return ranked.stream()
        .map(Rated::play)
        .filter(play -> play.stolen() != null && play.stolen().owner() != play.player())
        .max(Comparator.comparingInt(position::gainBeforeBonuses))
        .orElse(null);
  }

  /**
   * One hint. It keeps no reference to the search, whose cache is large.
   *
   * @param outranked the steal that gains the most, if it ranks below this move
   */
  private static Suggestion suggest(
      Move move, Rated rated, Plays plays, boolean best, @Nullable Play outranked) {
    Position position = plays.position();
    OptionalInt finalLead =
        best && rated.exact()
            ? OptionalInt.of(position.lead(position.turn()) + rated.value())
            : OptionalInt.empty();
    int gain = plays.gain(rated.play());
    int bonuses = gain - position.gainBeforeBonuses(rated.play());
    InkwellMove steal = outranked == null ? null : outranked.toMove();
    HintReasons reasons = new HintReasons(position.view(), position.known(), steal);
    return new Suggestion(
        move,
        gain,
        rated.value(),
        rated.exact(),
        finalLead,
        () -> reasons.of((InkwellMove) move, bonuses, finalLead));
  }

  public static Exposure risk(InkwellView view, KnownWords known, PageWord word) {
    checkArgument(view.page().contains(word), "%s is not on this page", word);
    return new RiskFinder(view, known, word.word(), word).find();
  }

  public static Exposure risk(InkwellView view, KnownWords known, String text) {
    Word word = view.rules().spelling().word(text);
    PageWord written = Iterables.tryFind(view.page(), each -> each.word().equals(word)).orNull();
    return new RiskFinder(view, known, word, written).find();
  }
}
