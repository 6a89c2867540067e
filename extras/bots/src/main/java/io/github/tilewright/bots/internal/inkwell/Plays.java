package io.github.tilewright.bots.internal.inkwell;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.github.tilewright.bots.internal.Leads;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Word;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What one player could do in a {@link Position}. A full rack has thousands of plays and a
 * validator may be slow, so the game is asked about a play only when a caller reaches it.
 *
 * <p>A list that is checked with the game stops early when the time is up. {@link #real} always
 * gives at least one play, but a subset made by {@link #only} may be empty.
 */
final class Plays {
  private final Position position;
  private final Inkwell rules;
  private final int player;
  private final Rack rack;
  private final List<Word> page;
  private final boolean real;

  /** The plays that the built-in rules allow. */
  private final List<Play> candidates = new ArrayList<>();

  private @Nullable Verdicts verdicts;
  private @Nullable InkwellView onTurn;
  private @Nullable InkwellState gameOnTurn;

  private Plays(Position position, int player, boolean real) {
    this.position = position;
    this.rules = position.rules();
    this.player = player;
    this.rack = position.rack(player);
    this.page = position.page();
    this.real = real;
  }

  /** The plays of the player on turn in the actual position, each checked by the game itself. */
  static Plays real(Position position) {
    return new Plays(position, position.turn(), true).addAll();
  }

  /** The plays that a player would have on turn. */
  static Plays of(Position position, int player) {
    return new Plays(position, player, false).addAll();
  }

  /** The steals of other players' words that are open to the player on turn. */
  static Plays stealsFromRivals(Position position) {
    Plays found = new Plays(position, position.turn(), false);
    for (int place = 0; place < position.words(); place++) {
      if (position.word(place).owner() != found.player) {
        found.addSteals(position.optionsOf(found.player), place);
      }
    }
    return found;
  }

  /** Whether a game without validators has run out of moves. */
  static boolean nobodyCanPlay(Position position) {
    for (int player = 0; player < position.players(); player++) {
      if (position.isPlaying(player)
          && (position.canTake(player) || !of(position, player).candidates.get(0).isPass())) {
        return false;
      }
    }
    return true;
  }

  Position position() {
    return position;
  }

  /** Those of these plays that pass a test. There may be none. */
  Plays only(Predicate<Play> test) {
    Plays some = new Plays(position, player, real);
    some.verdicts = verdicts;
    some.onTurn = onTurn;
    candidates.stream().filter(test).forEach(some.candidates::add);
    return some;
  }

  /** The plays, in the order of the game's own list. */
  List<Play> all() {
    return Lists.newArrayList(allowed(candidates));
  }

  /** The plays, from the one that a measure puts highest. */
  Iterable<Play> inOrderOf(ToIntFunction<Play> measure) {
    if (candidates.size() < 2) {
      return allowed(candidates);
    }
    long[] order =
        new long
            [candidates
                .size()]; // Each long holds the negated measure in its high half and the index in
    // its low half, so one sort orders both.
    for (int i = 0; i < order.length; i++) {
      order[i] = -(long) measure.applyAsInt(candidates.get(i)) << Integer.SIZE | i;
    }
    Arrays.sort(order);
    List<Play> sorted = new ArrayList<>(order.length);
    for (long entry : order) {
      sorted.add(candidates.get((int) entry));
    }
    return allowed(sorted);
  }

  /** As {@link #inOrderOf}, with one of each set of equivalent anagrams. Read it only once. */
  Iterable<Play> distinctInOrderOf(ToIntFunction<Play> measure) {
    if (position.spellingMatters() || candidates.size() < 2) {
      return inOrderOf(measure);
    }
    Set<Effect> seen = new HashSet<>();
    return Iterables.filter(
        inOrderOf(measure), play -> play.made() == null || seen.add(Effect.of(play)));
  }

  static boolean areEquivalent(Position position, Play one, Play other) {
    return position.spellingMatters() ? one.equals(other) : Effect.of(one).equals(Effect.of(other));
  }

  /** All that a play does, under rules that take no notice of the order of letters. */
  private record Effect(Rack left, int place, int worth) {
    static Effect of(Play play) {
      return new Effect(play.rack(), play.place(), play.made() == null ? 0 : play.made().worth());
    }
  }

  /** The plays that tie for the highest {@link #gain}. */
  List<Play> mostGainful() {
    List<Play> best = new ArrayList<>();
    int highest = Integer.MIN_VALUE;
    for (Play play : inOrderOf(position::gainBeforeBonuses)) {
      int gain = gain(play);
      if (gain > highest) {
        highest = gain;
        best.clear();
      }
      if (gain == highest) {
        best.add(play);
      } else if (!position.hasBonuses()) {
        break;
      }
    }
    return best;
  }

  /** How much an allowed play raises its player's lead, bonuses included. */
  int gain(Play play) {
    if (!position.hasBonuses()) {
      return position.gainBeforeBonuses(play);
    }
    if (onTurn().isOver()) {
      return 0; // The game would end before this player's turn came.
    }
    if (gameOnTurn == null) {
      gameOnTurn = position.guessAt(onTurn());
    }
    return Leads.gain(onTurn(), gameOnTurn.play(play.toMove()).view(), Position.seatOf(player));
  }

  /** Puts some of these plays in the order of the game's own list. */
  List<Play> inListOrder(List<Play> plays) {
    Set<Play> chosen = new HashSet<>(plays);
    return Lists.newArrayList(Iterables.filter(candidates, chosen::contains));
  }

  private Iterable<Play> allowed(List<Play> plays) {
    return asksTheGame() ? verdicts().allowed(plays) : plays;
  }

  private boolean asksTheGame() {
    return real || position.needsRealGame();
  }

  private Verdicts verdicts() {
    if (verdicts == null) {
      verdicts = new Verdicts(this::isAllowed, position.meter());
    }
    return verdicts;
  }

  private boolean isAllowed(Play play) {
    return play.isPass() || onTurn().check(play.toMove()).isEmpty();
  }

  private InkwellView onTurn() {
    if (onTurn == null) {
      onTurn = WhatIf.onTurn(Position.seatOf(player), position.view());
    }
    return onTurn;
  }

  private Plays addAll() {
    addTakes();
    addWords(position.optionsOf(player));
    if (clearIfAllRefused() && !rules.freePass()) {
      addForcedWords();
    }
    // A voluntary pass is offered only once the bag is empty. A take costs a point, so bots would
    // otherwise all pass at the start and end the game.
    if (candidates.isEmpty() || (rules.freePass() && position.bagSize() == 0)) {
      candidates.add(Play.pass(player, rack));
    }
    return this;
  }

  /** Drops the candidates if the game allows none of them, and says whether none are left. */
  private boolean clearIfAllRefused() {
    if (asksTheGame() && !verdicts().anyAllowed(candidates, real)) {
      candidates.clear();
    }
    return candidates.isEmpty();
  }

  private void addTakes() {
    if (position.canTake(player)) {
      Letter last = null;
      for (Letter letter : position.inkwell()) {
        if (!letter.equals(last)) {
          candidates.add(Play.take(player, rack, letter));
        }
        last = letter;
      }
    }
  }

  /** A player who may not pass has to find a word beyond the vocabulary, if there is one. */
  private void addForcedWords() {
    addWords(rack.legal());
    Predicate<Play> offensive =
        play -> play.made() != null && position.known().isOffensive(play.made().cached().word());
    if (!only(offensive.negate()).clearIfAllRefused()) {
      candidates.removeIf(offensive);
    }
    clearIfAllRefused();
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
    OwnedWord old = position.word(place);
    for (Rack.Option option : options.steals(old.cached())) {
      boolean flourish = rules.earnsFlourish(Position.seatOf(old.owner()), Position.seatOf(player));
      addWord(option, old, place, old.flourishes() + (flourish ? 1 : 0));
    }
  }

  private void addWord(Rack.Option option, @Nullable OwnedWord old, int place, int flourishes) {
    if (option.cached().isAllowed(old == null ? null : old.cached(), page)) {
      OwnedWord made = OwnedWord.of(option.cached(), player, flourishes);
      candidates.add(new Play(player, option.rest(), null, made, old, place));
    }
  }
}
