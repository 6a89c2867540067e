package io.github.tilewright.bots.internal.inkwell;

import com.google.common.collect.Lists;
import io.github.tilewright.bots.internal.KnownWords;
import io.github.tilewright.bots.internal.Leads;
import io.github.tilewright.bots.internal.Meter;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a game that is quick to search, with a guess at the order of the bag. It is immutable,
 * and its players are the indexes of their seats. It asks the rules which words are allowed, but
 * moves tiles and passes turns itself; the {@code PositionProperties} tests check that it matches
 * the real game. The real game is played alongside only where validators or bonuses have to be
 * asked.
 */
final class Position {
  /** What stays the same all through a search. */
  private record Start(
      InkwellView view,
      WordCache cache,
      List<Letter> bag,
      int resigned,
      boolean bonuses,
      boolean validators) {}

  private final Start start;
  private final Rack[] racks;
  private final int[] scores;
  private final OwnedWord[] page;
  private final Letters inkwell;
  private final int drawn;
  private final int turn;
  private final boolean quiet;
  private final boolean allPassed;
  private final boolean roundBegins;

  /** How this position was reached; null at the start. */
  private final @Nullable Position before;

  private final @Nullable Play lastPlay;
  private @Nullable InkwellState real;

  /** The position in a view of a game that is not over, with the bag in a random order. */
  static Position of(InkwellView view, WordCache cache, Random random) {
    List<Letter> bag = new ArrayList<>(view.unseen().toList());
    Collections.shuffle(bag, random);
    return new Position(view, cache, bag);
  }

  /** A generator seeded from the bot's seed and the table, so a resumed game plays the same. */
  static Random randomFor(InkwellView view, long seed) {
    String table = view.turn() + " " + view.inkwell() + view.rack(view.turn()) + view.page();
    return new Random(new SplittableRandom(seed).nextLong() + table.hashCode());
  }

  /** The position that the search started from, with another guess at the bag. */
  Position reshuffled(Random random) {
    return of(start.view(), start.cache(), random);
  }

  private Position(InkwellView view, WordCache cache, List<Letter> bag) {
    List<Seat> seats = view.seats();
    int resigned = seats.stream().filter(view::hasResigned).mapToInt(s -> 1 << indexOf(s)).sum();
    boolean bonuses = !view.rules().bonusNames().isEmpty();
    start =
        new Start(view, cache, bag, resigned, bonuses, !view.rules().validatorNames().isEmpty());
    racks = seats.stream().map(seat -> cache.rack(view.rack(seat))).toArray(Rack[]::new);
    page = view.page().stream().map(cache::owned).toArray(OwnedWord[]::new);
    scores = Arrays.stream(racks).mapToInt(Rack::points).toArray();
    for (OwnedWord owned : page) {
      scores[owned.owner()] += owned.worth();
    }
    inkwell = inkwellOf(view);
    drawn = 0;
    turn = indexOf(view.turn());
    quiet = view.isRoundQuiet();
    allPassed = false;
    roundBegins = false;
    before = null;
    lastPlay = null;
  }

  private Position(Position before, Play play) {
    start = before.start;
    racks = before.racks.clone();
    racks[play.player()] = play.rack();
    scores = before.scoresAfter(play);
    page = before.pageAfter(play);
    Letter taken = play.taken();
    Letters left = taken == null ? before.inkwell : before.inkwell.minus(taken);
    boolean refilled = taken != null && before.bagSize() > 0;
    inkwell = refilled ? left.plus(start.bag().get(before.drawn)) : left;
    drawn = before.drawn + (refilled ? 1 : 0);
    int next = before.turn;
    do {
      next = (next + 1) % racks.length;
    } while ((start.resigned() >> next & 1) != 0);
    turn = next;
    roundBegins = turn <= before.turn;
    boolean onlyPasses = before.quiet && play.isPass();
    quiet = roundBegins ? rules().freePass() : onlyPasses;
    allPassed = onlyPasses;
    this.before = before;
    lastPlay = play;
  }

  static int indexOf(Seat seat) {
    return seat.number() - 1;
  }

  static Seat seatOf(int player) {
    return Seat.of(player + 1);
  }

  static Letters inkwellOf(InkwellView view) {
    List<Letter> letters = new ArrayList<>();
    view.inkwell().forEach(place -> place.ifPresent(letters::add));
    return Letters.of(view.rules().tiles().alphabet(), letters);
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

  private OwnedWord[] pageAfter(Play play) {
    if (play.made() == null) {
      return page;
    }
    OwnedWord[] after = Arrays.copyOf(page, Math.max(page.length, play.place() + 1));
    after[play.place()] = play.made();
    return after;
  }

  Inkwell rules() {
    return start.cache().rules();
  }

  KnownWords known() {
    return start.cache().known();
  }

  Meter meter() {
    return start.cache().meter();
  }

  int players() {
    return racks.length;
  }

  boolean isPlaying(int player) {
    return (start.resigned() >> player & 1) == 0;
  }

  int turn() {
    return turn;
  }

  Rack rack(int player) {
    return racks[player];
  }

  /** The words that a player is taken to see in their rack. */
  Rack.Options optionsOf(int player) {
    return start.cache().keepsToVocabulary(player) ? racks[player].known() : racks[player].legal();
  }

  boolean canTake(int player) {
    return !rules().isRackFull(racks[player].size()) && !inkwell.isEmpty();
  }

  List<Word> page() {
    return Lists.transform(Arrays.asList(page), owned -> owned.cached().word());
  }

  /** Whether a house rule or a plug-in may tell a word from its anagrams. */
  boolean spellingMatters() {
    return start.cache().spellingMatters() || needsRealGame();
  }

  int score(int player) {
    return hasBonuses() ? view().score(seatOf(player)).total() : scores[player];
  }

  int words() {
    return page.length;
  }

  OwnedWord word(int place) {
    return page[place];
  }

  Letters inkwell() {
    return inkwell;
  }

  int bagSize() {
    return start.bag().size() - drawn;
  }

  boolean hasBonuses() {
    return start.bonuses();
  }

  boolean needsRealGame() {
    return start.bonuses() || start.validators();
  }

  /** The real game in this position, which is played out only when asked for. */
  InkwellView view() {
    return before == null ? start.view() : real().view();
  }

  /**
   * The game for a view of this position, with this position's bag order. The view may have another
   * player on turn.
   */
  InkwellState guessAt(InkwellView view) {
    List<Letter> bag = start.bag().subList(drawn, start.bag().size());
    return view.guess(Shuffle.exactly(Tile.allOf(bag)));
  }

  private InkwellState real() {
    if (real == null) {
      real =
          before == null || lastPlay == null
              ? guessAt(start.view())
              : before.real().play(lastPlay.toMove());
    }
    return real;
  }

  /** Whether anyone else holds letters that lengthen a word. Validators are not asked. */
  boolean canBeExtendedByOtherThan(int player, OwnedWord owned) {
    for (int other = 0; other < racks.length; other++) {
      if (other != player
          && isPlaying(other)
          && optionsOf(other).steals(owned.cached()).length > 0) {
        return true;
      }
    }
    return false;
  }

  boolean isOver() {
    if (needsRealGame()) {
      return view().isOver();
    }
    return roundBegins && (rules().freePass() ? allPassed : Plays.nobodyCanPlay(this));
  }

  /** A player's score less the best of the others who can still win; alone, just the score. */
  int lead(int player) {
    return hasBonuses() ? Leads.of(view(), seatOf(player)) : lead(scores, player);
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

  /** How much a play raises its player's lead, by words and leftovers alone. */
  int gainBeforeBonuses(Play play) {
    return lead(scoresAfter(play), play.player()) - lead(scores, play.player());
  }

  /** The key of this position in a transposition table, once nothing is left to take. */
  Object endingKey() {
    return Arrays.asList(Arrays.asList(racks), Arrays.asList(page), turn, quiet);
  }
}
