package io.github.tilewright.core.kit;

import com.google.common.base.CharMatcher;
import com.google.common.base.Predicate;
import com.google.common.base.Splitter;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Works out which words a legal move writes, in a game that does not say.
 *
 * <p>They are the words that the game looks up to judge the move. But a game may check its whole
 * board each time, so a word is left out if there is proof that it stood there already. In doubt it
 * stays, since a bot that avoids a move does less harm than one that plays an offensive word.
 */
final class WrittenWords {
  private static final Splitter AT_NON_LETTERS = Splitter.on(CharMatcher.anyOf(" /.,"));

  private final AbstractView<?, ?> before;
  private final AbstractView<?, ?> after;
  private final Seat seat;
  private final List<Word> lookedUp;

  WrittenWords(AbstractView<?, ?> view, Move move) {
    before = view;
    seat = move.seat();
    after = view.anyGuess().play(move).viewFor(seat);
    lookedUp = new Referee<>(view).lookUpsFor(move);
  }

  List<Word> find() {
    Multiset<String> scoredBefore = scored(before, before.seats());
    Multiset<String> scoredAfter = scored(after, after.seats());
    Multiset<String> newlyScored = Multisets.difference(scoredAfter, scoredBefore);
    if (lookedUp.isEmpty()) { // The game searches for words, or judges them later.
      return asWords(
          Iterables.filter(scored(after, ImmutableList.of(seat)), newlyScored::contains));
    }
    List<Word> written = new ArrayList<>();
    for (Word word : ImmutableSet.copyOf(lookedUp)) {
      String text = word.toString();
      int moreScored = scoredAfter.count(text) - scoredBefore.count(text);
      if (moreScored > 0 || !stoodBefore(word, moreScored < 0)) {
        written.add(word);
      }
    }
    return ImmutableList.copyOf(written);
  }

  private boolean stoodBefore(Word word, boolean lessScored) {
    if (!couldSpell(before.tilesOnTable(), word)) {
      return false;
    }
    int moreMentions = mentions(after, word) - mentions(before, word);
    if (moreMentions != 0 || lessScored) {
      return moreMentions <= 0; // The move took it off the table, as a steal does.
    }
    return untouched().contains(word)
        || (lookedUp.size() > 1
            && before.standingWords(seat).count(word) >= Collections.frequency(lookedUp, word));
  }

  /**
   * The words looked up that have none of the letters that the move lays. That is proof only if the
   * other words have all those letters, since otherwise the tiles may be a refill.
   */
  private List<Word> untouched() {
    Multiset<Tile> laid = HashMultiset.create(after.tilesOnTable());
    before.tilesOnTable().forEach(laid::remove);
    List<Word> untouched = new ArrayList<>(laid.isEmpty() ? ImmutableList.of() : lookedUp);
    for (Tile tile : laid.elementSet()) {
      if (lookedUp.stream().noneMatch(word -> has(word, tile))) {
        return ImmutableList.of();
      }
      untouched.removeIf(word -> has(word, tile));
    }
    return ImmutableList.copyOf(untouched);
  }

  /** The words that a seat's moves check again, as far as a sample of those moves shows. */
  static final class Standing {
    private static final int SAMPLE = 32;

    final Seat seat;
    private final AbstractView<?, ?> view;
    private final List<Move> sample = new ArrayList<>();
    private volatile @Nullable Multiset<Word> words;

    Standing(AbstractView<?, ?> view, Seat seat, List<? extends Move> candidates) {
      this.view = view;
      this.seat = seat;
      for (int i = 0; i < candidates.size(); i += 1 + candidates.size() / SAMPLE) {
        sample.add(candidates.get(i));
      }
    }

    int count(Word word) {
      Multiset<Word> known = words;
      if (known == null) {
        known = find();
        words = known;
      }
      return known.count(word);
    }

    /** Those that some move leaves untouched, and those on show that every move looks up. */
    private Multiset<Word> find() {
      Multiset<Word> untouched = ImmutableMultiset.of();
      Multiset<Word> always = null;
      for (Move move : Iterables.filter(sample, each -> view.check(each).isEmpty())) {
        WrittenWords tried = new WrittenWords(view, move);
        Multiset<Word> its = ImmutableMultiset.copyOf(tried.lookedUp);
        if (!its.isEmpty()) {
          always = always == null ? its : Multisets.intersection(always, its);
          untouched =
              ImmutableMultiset.copyOf(
                  Multisets.union(untouched, ImmutableMultiset.copyOf(tried.untouched())));
        }
      }
      Multiset<String> scored = scored(view, view.seats());
      Predicate<Word> onShow = word -> scored.contains(word.toString()) || mentions(view, word) > 0;
      return always == null
          ? untouched
          : ImmutableMultiset.copyOf(Multisets.union(untouched, Multisets.filter(always, onShow)));
    }
  }

  private static boolean couldSpell(List<Tile> tiles, Word word) {
    return Racks.spell(Lists.transform(tiles, Tile::lifted), word).isPresent();
  }

  /** A blank that does not say what it stands for may be in any word. */
  private static boolean has(Word word, Tile tile) {
    return tile.letter().map(letter -> word.letters().count(letter) > 0).orElse(true);
  }

  /** How often the game's own lines name a word. */
  private static int mentions(AbstractView<?, ?> view, Word word) {
    String lines = String.join(" ", LineWriter.ownLines(view));
    return Iterables.frequency(AT_NON_LETTERS.split(lines), word.toString());
  }

  private static Multiset<String> scored(AbstractView<?, ?> view, List<Seat> seats) {
    Multiset<String> words = LinkedHashMultiset.create();
    for (Seat seat : seats) {
      for (Score.Line line : Iterables.filter(view.score(seat).lines(), Score.Line::isWord)) {
        words.add(line.subject());
      }
    }
    return words;
  }

  private List<Word> asWords(Iterable<String> texts) {
    ImmutableList.Builder<Word> words = ImmutableList.builder();
    GameRules<?> rules = before.rules();
    for (String text : ImmutableSet.copyOf(texts)) {
      rules.spelling().tryWord(text).filter(rules::isWord).ifPresent(words::add);
    }
    return words.build();
  }
}
