package io.github.tilewright.anagrams;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.base.Joiner;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import com.google.common.primitives.Ints;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.kit.GameRules;
import io.github.tilewright.core.kit.State;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.TileSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** Random tables in a language of three letters, where steals and merges are common. */
class AnagramsProperties {
  private static final TileSet TILES = TileSet.of("abc", "A:40:1 B:40:1 C:40:1");
  private static final Seat MOVER = Games.TWO;

  /** A table and its rules as plain text, which the naive rules below judge. */
  private record Setup(
      Set<String> lexicon, Set<String> table, String pool, int minWord, boolean any, int merge) {
    static Setup of(Random random) {
      int minWord = 3 + random.nextInt(2);
      Set<String> table = words(random, random.nextInt(6), minWord, 4);
      Set<String> lexicon = words(random, 40, 2, 10);
      // Long merges would be too rare by chance, so each group of words gets a jumble of its own.
      for (Set<String> group : Sets.powerSet(table)) {
        String joined = String.join("", group) + letters(random, random.nextInt(2));
        List<Character> jumble = new ArrayList<>(Lists.charactersOf(joined));
        Collections.shuffle(jumble, random);
        lexicon.add(joined.isEmpty() ? "ABC" : Joiner.on("").join(jumble));
      }
      return new Setup(
          lexicon,
          table,
          letters(random, random.nextBoolean() ? 12 + random.nextInt(4) : random.nextInt(6)),
          minWord,
          random.nextBoolean(),
          1 + random.nextInt(4));
    }

    State<AnagramsView> game() {
      GameRules<AnagramsView> rules =
          Anagrams.builder()
              .tiles(TILES)
              .lexicon(WordList.of(TILES.alphabet(), lexicon))
              .houseRule("min-word", "" + minWord)
              .houseRule("steal", any ? "any" : "rearrange")
              .houseRule("merge", "" + merge)
              .build();
      StringBuilder lines = new StringBuilder("pool " + pool);
      rules.houseRules().forEach((name, value) -> lines.append("; rule " + name + " " + value));
      table.forEach(word -> lines.append("; word " + (1 + word.length() % 3) + " " + word));
      return Games.game(rules, lines.toString());
    }

    /** Every group of the table's words with every word of the lexicon, legal or not. */
    List<AnagramsMove.Claim> everyClaim() {
      List<AnagramsMove.Claim> claims = new ArrayList<>();
      for (Set<String> old : Sets.powerSet(table)) {
        lexicon.forEach(word -> claims.add(AnagramsMove.steal(MOVER, List.copyOf(old), word)));
      }
      return claims;
    }

    boolean allows(AnagramsMove.Claim claim) {
      String word = claim.word();
      List<String> old = claim.oldWords();
      return old.size() <= merge
          && word.length() >= minWord
          && !table.contains(word)
          && old.stream().allMatch(w -> w.length() < word.length() && (any || !word.contains(w)))
          && hasAll(word, String.join("", old))
          && hasAll(pool + String.join("", old), word);
    }
  }

  @Property(tries = 60, seed = "1", shrinking = ShrinkingMode.OFF)
  void aStealKeepsEveryLetterOfEveryOldWordAndIsLongerThanEach(@ForAll Random random) {
    Setup setup = Setup.of(random);
    State<AnagramsView> game = setup.game();

    for (AnagramsMove.Claim claim : setup.everyClaim()) {
      Outcome<? extends State<AnagramsView>> outcome = game.attempt(claim);
      assertEquals(setup.allows(claim), outcome.isAccepted(), claim::toString);
      if (outcome.isAccepted()) {
        AnagramsEvent.WordClaimed event = (AnagramsEvent.WordClaimed) outcome.events().get(0);
        List<Word> old = Lists.transform(event.stolen(), TableWord::word);
        assertThat(hasAll(event.word().toString(), Joiner.on("").join(old))).isTrue();
        assertThat(old).allMatch(word -> word.length() < event.word().length());
        assertThat(outcome.state().view().tilesOnTable()).isEqualTo(game.view().tilesOnTable());
        Statistics.label("old words").collect(old.size());
      }
    }

    Statistics.label("old words")
        .coverage(
            coverage ->
                List.of(0, 1, 2, 3, 4).forEach(size -> coverage.check(size).count(n -> n >= 5)));
  }

  @Property(tries = 200, seed = "2", shrinking = ShrinkingMode.OFF)
  void theLegalMovesAreThoseThatBruteForceFinds(@ForAll Random random) {
    Setup setup = Setup.of(random);
    List<AnagramsMove.Claim> legal = setup.everyClaim().stream().filter(setup::allows).toList();
    List<AnagramsMove> expected = new ArrayList<>(legal);
    expected.add(AnagramsMove.done(MOVER));

    AnagramsView view = setup.game().view();
    assertThat(HashMultiset.create(view.movesFor(MOVER))).isEqualTo(HashMultiset.create(expected));
    assertThat(
            HashMultiset.<AnagramsMove>create(
                Iterables.filter(
                    view.candidateMovesFor(MOVER, () -> Integer.MIN_VALUE),
                    move -> view.check(move).isEmpty())))
        .isEqualTo(HashMultiset.create(expected));

    String pool = setup.pool.length() > ClaimFinder.SMALL_POOL ? "large" : "small";
    long groups =
        Sets.powerSet(setup.table).stream().filter(old -> old.size() <= setup.merge).count();
    Statistics.label("both searches")
        .collect(pool.equals("large") && groups > ClaimFinder.BEST_GROUPS)
        .coverage(coverage -> coverage.check(true).count(n -> n >= 10));
    legal.forEach(claim -> Statistics.collect(pool, claim.oldWords().size()));
    Statistics.coverage(
        coverage -> {
          for (int oldWords = 0; oldWords <= 4; oldWords++) {
            coverage.check("small", oldWords).count(n -> n >= 3);
            coverage.check("large", oldWords).count(n -> n >= 3);
          }
        });
  }

  private static boolean hasAll(String letters, String wanted) {
    int[] spare = new int[3];
    for (char letter : letters.toCharArray()) {
      spare[letter - 'A']++;
    }
    for (char letter : wanted.toCharArray()) {
      spare[letter - 'A']--;
    }
    return Ints.min(spare) >= 0;
  }

  private static Set<String> words(Random random, int count, int shortest, int longest) {
    Set<String> words = new TreeSet<>();
    while (words.size() < count) {
      words.add(letters(random, shortest + random.nextInt(longest - shortest + 1)));
    }
    return words;
  }

  private static String letters(Random random, int count) {
    StringBuilder letters = new StringBuilder();
    random.ints(count, 'A', 'D').forEach(letters::appendCodePoint);
    return letters.toString();
  }
}
