package io.github.tilewright.examples.bots.inkwell;

import com.google.common.collect.Lists;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * A light, immutable copy of a game, with a guess at the order of the bag. Players are the indexes
 * of their seats. It plays by the built-in rules itself; only where a game has validators does it
 * bring the real state along, for them to be asked.
 */
final class Position {
  /** What stays the same all through a search. */
  private record Setting(Inkwell rules, List<Letter> bag, int resigned) {}

  private final Setting setting;
  private final Rack[] racks;
  private final int[] scores;
  private final Claim[] page;
  private final Letters inkwell;
  private final int drawn;
  private final int turn;
  private final boolean quiet;
  private final boolean passedOut;
  private final boolean roundBegins;
  private final @Nullable InkwellState real;

  /** The position in a view of a game that is not over, with the bag in a random order. */
  static Position of(InkwellView view, Catalogue catalogue, Random random) {
    List<Letter> bag = new ArrayList<>(view.unseen().toList());
    Collections.shuffle(bag, random);
    return new Position(view, catalogue, bag);
  }

  private Position(InkwellView view, Catalogue catalogue, List<Letter> bag) {
    List<Seat> seats = view.seats();
    int resigned = seats.stream().filter(view::hasResigned).mapToInt(s -> 1 << indexOf(s)).sum();
    setting = new Setting(view.rules(), bag, resigned);
    racks = seats.stream().map(seat -> catalogue.rack(view.rack(seat))).toArray(Rack[]::new);
    page =
        view.page().stream()
            .map(w -> Claim.of(catalogue.entry(w.word()), indexOf(w.owner()), w.flourishes()))
            .toArray(Claim[]::new);
    scores = Arrays.stream(racks).mapToInt(Rack::points).toArray();
    for (Claim claim : page) {
      scores[claim.owner()] += claim.worth();
    }
    inkwell = inkwellOf(view);
    drawn = 0;
    turn = indexOf(view.turn());
    quiet = view.isRoundQuiet();
    passedOut = false;
    roundBegins = false;
    real =
        view.rules().validatorNames().isEmpty()
            ? null
            : view.guess(Shuffle.exactly(Lists.transform(bag, Tile::of)));
  }

  private Position(Position before, Play play) {
    setting = before.setting;
    racks = before.racks.clone();
    racks[play.player()] = play.rack();
    scores = before.scoresAfter(play);
    page = before.pageAfter(play);
    Letter taken = play.taken();
    Letters left = taken == null ? before.inkwell : before.inkwell.minus(taken);
    boolean refilled = taken != null && before.bagSize() > 0;
    inkwell = refilled ? left.plus(setting.bag().get(before.drawn)) : left;
    drawn = before.drawn + (refilled ? 1 : 0);
    int next = before.turn;
    do {
      next = (next + 1) % racks.length;
    } while ((setting.resigned() >> next & 1) != 0);
    turn = next;
    roundBegins = turn <= before.turn;
    boolean onlyPasses = before.quiet && play.isPass();
    quiet = roundBegins ? setting.rules().freePass() : onlyPasses;
    passedOut = roundBegins && onlyPasses;
    real = before.real == null ? null : before.real.play(play.toMove());
  }

  static int indexOf(Seat seat) {
    return seat.number() - 1;
  }

  static Letters inkwellOf(InkwellView view) {
    List<Letter> letters = view.inkwell().stream().flatMap(Optional::stream).toList();
    return Letters.of(view.unseen().alphabet(), letters);
  }

  Position after(Play play) {
    return new Position(this, play);
  }

  private int[] scoresAfter(Play play) {
    int[] after = scores.clone();
    after[play.player()] += play.rack().points() - racks[play.player()].points();
    if (play.made() != null) {
      after[play.player()] += play.made().worth();
    }
    if (play.stolen() != null) {
      after[play.stolen().owner()] -= play.stolen().worth();
    }
    return after;
  }

  private Claim[] pageAfter(Play play) {
    if (play.made() == null) {
      return page;
    }
    Claim[] after = Arrays.copyOf(page, Math.max(page.length, play.place() + 1));
    after[play.place()] = play.made();
    return after;
  }

  Inkwell rules() {
    return setting.rules();
  }

  int players() {
    return racks.length;
  }

  boolean isPlaying(int player) {
    return (setting.resigned() >> player & 1) == 0;
  }

  int turn() {
    return turn;
  }

  Rack rack(int player) {
    return racks[player];
  }

  int score(int player) {
    return scores[player];
  }

  int words() {
    return page.length;
  }

  Claim word(int place) {
    return page[place];
  }

  Letters inkwell() {
    return inkwell;
  }

  int bagSize() {
    return setting.bag().size() - drawn;
  }

  /** The real game in this position, if it has validators. */
  @Nullable InkwellView refereed() {
    return real == null ? null : real.view();
  }

  /** Whether anyone else holds letters that lengthen a word. Validators are not asked. */
  boolean canBeExtendedByOtherThan(int player, Claim claim) {
    for (int other = 0; other < racks.length; other++) {
      if (other != player
          && isPlaying(other)
          && racks[other].known().steals(claim.entry()).length > 0) {
        return true;
      }
    }
    return false;
  }

  boolean isOver() {
    if (real != null) {
      return real.view().isOver();
    }
    return rules().freePass() ? passedOut : roundBegins && Plays.nobodyCanPlay(this);
  }

  /** A player's score less the best of the others who can still win; alone, just the score. */
  int lead(int player) {
    return lead(scores, player);
  }

  /** The same measure, on any other points for each player. */
  int lead(int[] points, int player) {
    int best = Integer.MIN_VALUE;
    for (int other = 0; other < points.length; other++) {
      if (other != player && isPlaying(other)) {
        best = Math.max(best, points[other]);
      }
    }
    return points[player] - (best == Integer.MIN_VALUE ? 0 : best);
  }

  /** How much a play raises its player's lead. */
  int gain(Play play) {
    return lead(scoresAfter(play), play.player()) - lead(play.player());
  }

  /** Equal for positions of one search that have the same future, once nothing is left to take. */
  Object endingKey() {
    return List.of(Arrays.asList(racks), Arrays.asList(page), turn, quiet);
  }
}
