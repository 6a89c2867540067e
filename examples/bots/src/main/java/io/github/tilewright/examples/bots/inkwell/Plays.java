package io.github.tilewright.examples.bots.inkwell;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.examples.bots.Vocabulary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Lists what a bot would consider doing in a {@link Position}. */
final class Plays {
  private final Position position;
  private final Inkwell rules;
  private final int player;
  private final Rack rack;
  private final Predicate<Play> allowed;
  private final List<Play> plays = new ArrayList<>();

  private Plays(Position position, int player, @Nullable InkwellView referee) {
    this.position = position;
    this.rules = position.rules();
    this.player = player;
    this.rack = position.rack(player);
    if (referee == null) {
      allowed = play -> true;
    } else {
      InkwellView onTurn = Turns.giveTo(Seat.of(player + 1), referee);
      allowed = play -> onTurn.check(play.toMove()).isEmpty();
    }
  }

  /** The plays of the player on turn, each one passed by the game itself. There is always one. */
  static List<Play> checked(Position position, InkwellView view) {
    return new Plays(position, position.turn(), view).all();
  }

  /** The plays that a player would have on turn. There is always one. */
  static List<Play> of(Position position, int player) {
    return new Plays(position, player, position.refereed()).all();
  }

  /** The steals from other players that are open to the player on turn. */
  static List<Play> raids(Position position) {
    Plays found = new Plays(position, position.turn(), position.refereed());
    for (int place = 0; place < position.words(); place++) {
      if (position.word(place).owner() != found.player) {
        found.addSteals(found.rack.known(), place);
      }
    }
    return found.plays;
  }

  /** Whether a game without validators has run out of moves. */
  static boolean nobodyCanPlay(Position position) {
    for (int player = 0; player < position.players(); player++) {
      if (position.isPlaying(player)
          && (canTake(position, player) || !of(position, player).get(0).isPass())) {
        return false;
      }
    }
    return true;
  }

  private static boolean canTake(Position position, int player) {
    return position.rack(player).size() < position.rules().rackSize()
        && !position.inkwell().isEmpty();
  }

  private List<Play> all() {
    addTakes();
    addWords(rack.known());
    if (plays.isEmpty() && !rules.freePass()) {
      addForcedWords();
    }
    // A take costs a point, so bots that could pass at will would end a game before it began.
    if (plays.isEmpty() || (rules.freePass() && position.bagSize() == 0)) {
      plays.add(Play.pass(player, rack));
    }
    return plays;
  }

  private void addTakes() {
    if (canTake(position, player)) {
      Letter last = null;
      for (Letter letter : position.inkwell()) {
        if (!letter.equals(last)) {
          add(Play.take(player, rack, letter));
        }
        last = letter;
      }
    }
  }

  /** A player who may not pass has to find a word beyond the vocabulary, if there is one. */
  private void addForcedWords() {
    addWords(rack.legal());
    if (!plays.stream().allMatch(Plays::isOffensive)) {
      plays.removeIf(Plays::isOffensive);
    }
  }

  private static boolean isOffensive(Play play) {
    return play.made() != null && Vocabulary.isOffensive(play.made().entry().word());
  }

  private void addWords(Rack.Options options) {
    for (Rack.Option option : options.writes()) {
      addWord(option, null, position.words(), 0);
    }
    for (int place = 0; place < position.words(); place++) {
      addSteals(options, place);
    }
  }

  private void addSteals(Rack.Options options, int place) {
    Claim old = position.word(place);
    int flourishes = old.flourishes() + (old.owner() != player || rules.ownFlourish() ? 1 : 0);
    for (Rack.Option option : options.steals(old.entry())) {
      addWord(option, old, place, flourishes);
    }
  }

  private void addWord(Rack.Option option, @Nullable Claim old, int place, int flourishes) {
    if (rules.duplicates() || !isOnPage(option.entry().word())) {
      Claim made = Claim.of(option.entry(), player, flourishes);
      add(new Play(player, option.rest(), null, made, old, place));
    }
  }

  private boolean isOnPage(Word word) {
    for (int place = 0; place < position.words(); place++) {
      if (position.word(place).entry().word().equals(word)) {
        return true;
      }
    }
    return false;
  }

  private void add(Play play) {
    if (allowed.test(play)) {
      plays.add(play);
    }
  }

  /** Up to so many plays that a measure puts highest, best first, and no two of them alike. */
  static List<Play> best(
      Position position, List<Play> plays, int most, ToIntFunction<Play> measure) {
    if (plays.size() < 2) {
      return plays;
    }
    long[] order = new long[plays.size()]; // Sorting numbers measures each play only once.
    for (int i = 0; i < order.length; i++) {
      order[i] = -(long) measure.applyAsInt(plays.get(i)) << Integer.SIZE | i;
    }
    Arrays.sort(order);
    List<Play> best = new ArrayList<>();
    Set<Effect> effects = new HashSet<>();
    for (int i = 0; i < order.length && best.size() < most; i++) {
      Play play = plays.get((int) order[i]);
      if (play.made() == null
          || heedsSpelling(position.rules())
          || effects.add(new Effect(play.rack(), play.place(), play.made().worth()))) {
        best.add(play);
      }
    }
    return best;
  }

  /** All that a write or steal does, under rules that take no notice of the order of letters. */
  private record Effect(Rack left, int place, int worth) {}

  private static boolean heedsSpelling(Inkwell rules) {
    return !rules.duplicates() || rules.mustRearrange() || !rules.validatorNames().isEmpty();
  }
}
