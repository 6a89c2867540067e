package io.github.tilewright.anagrams;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Some of the table's words, which one claim might take together. The empty group is for a write.
 *
 * @param words in alphabet order
 * @param letters those of all the words
 */
record Group(List<Word> words, Letters letters) {
  /** The groups that a steal may have, less those that add to one which fails a test. */
  static List<Group> allOf(AnagramsView view, Predicate<Group> mayGrow) {
    int most = RuleSheet.mostWordsInASteal(view.rules());
    List<Group> groups = new ArrayList<>();
    new Group(ImmutableList.of(), view.pool().minus(view.pool()))
        .addTo(
            groups,
            ImmutableList.sortedCopyOf(Lists.transform(view.words(), TableWord::word)),
            group -> group.words.size() < most && mayGrow.test(group));
    return groups;
  }

  private void addTo(List<Group> groups, List<Word> later, Predicate<Group> mayGrow) {
    groups.add(this);
    if (mayGrow.test(this)) {
      for (int i = 0; i < later.size(); i++) {
        plus(later.get(i)).addTo(groups, later.subList(i + 1, later.size()), mayGrow);
      }
    }
  }

  private Group plus(Word word) {
    List<Word> more = ImmutableList.<Word>builder().addAll(words).add(word).build();
    return new Group(more, letters.plus(word.letters()));
  }
}
