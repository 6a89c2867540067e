package io.github.tilewright.anagrams;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.kit.GameRules;
import io.github.tilewright.core.kit.Violations;
import io.github.tilewright.core.steal.Steal;
import io.github.tilewright.dictionary.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The rule sheet: each rule by name, and then the reasons against each move, in order. */
record Referee(GameRules<?> rules, Table table) {
  boolean isTooShort(Word word) {
    return word.length() < rules.number(AnagramsGame.MIN_WORD);
  }

  boolean isOnTable(Word word) {
    return table.find(word).isPresent();
  }

  boolean isTooManyWords(int count) {
    return count > rules.number(AnagramsGame.MERGE);
  }

  boolean isNotRearranged(Word old, Word word) {
    return rules.value(AnagramsGame.STEAL).equals("rearrange") && word.contains(old);
  }

  static boolean mayBeDone(int bagSize) {
    return bagSize == 0;
  }

  List<Violation> against(AnagramsMove move, int bagSize) {
    if (move instanceof AnagramsMove.Claim claim) {
      return againstClaim(claim);
    } else if (move instanceof AnagramsMove.Done) {
      return mayBeDone(bagSize)
          ? ImmutableList.of()
          : only("bag-not-empty", "the bag still has {size} {size:tile|tiles}", "size", bagSize);
    } else if (!move.seat().equals(table.turn())) {
      return ImmutableList.of(Violations.notYourTurn(table.turn()));
    }
    return bagSize > 0 ? ImmutableList.of() : ImmutableList.of(Violations.bagTooSmall(0, 1));
  }

  /** The reasons that stand alone, and then the others. */
  private List<Violation> againstClaim(AnagramsMove.Claim claim) {
    List<Word> old = new ArrayList<>();
    for (String text : claim.oldWords()) {
      Optional<Word> word = rules.tiles().alphabet().tryWord(text);
      if (!word.isPresent()) {
        return ImmutableList.of(Violations.unspellable(text));
      } else if (!isOnTable(word.get())) {
        return only("no-such-word.table", "{word} is not on the table", "word", word.get());
      } else if (old.contains(word.get())) {
        return only("no-such-word.twice", "{word} is on the table only once", "word", word.get());
      }
      old.add(word.get());
    }
    if (isTooManyWords(old.size())) {
      int most = rules.number(AnagramsGame.MERGE);
      return only(
          "too-many-words", "a steal may take only {limit} {limit:word|words}", "limit", most);
    }
    Optional<Word> word = rules.tiles().alphabet().tryWord(claim.word());
    return word.isPresent()
        ? againstWord(old, word.get())
        : ImmutableList.of(Violations.unspellable(claim.word()));
  }

  /** A write has no old words. */
  private List<Violation> againstWord(List<Word> old, Word word) {
    List<Violation> reasons = new ArrayList<>();
    if (old.isEmpty() && isTooShort(word)) {
      reasons.add(Violations.tooShort(word, rules.number(AnagramsGame.MIN_WORD)));
    }
    reasons.addAll(Steal.check(old, word, table.pool()));
    if (!rules.isWord(word)) {
      reasons.add(Violations.notWords(ImmutableList.of(word.toString())));
    }
    old.stream()
        .filter(each -> isNotRearranged(each, word))
        .findFirst()
        .ifPresent(unbroken -> reasons.add(Violations.notRearranged(word, unbroken)));
    if (isOnTable(word)) {
      reasons.addAll(only("already-written.table", "{word} is already on the table", "word", word));
    }
    return reasons;
  }

  private static List<Violation> only(String key, String english, String detail, Object value) {
    return ImmutableList.of(Violations.of(key, english).with(detail, value));
  }
}
