package io.github.tilewright.core.screen;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.dictionary.Letter;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * A word being spelled from some letters.
 *
 * @param letters what there is to spell with
 * @param line the indexes of those in the line, in order
 * @param owed the keys still to come of a tile such as CH, which its first key has placed
 */
record Draft(ImmutableList<Letter> letters, ImmutableList<Integer> line, String owed) {
  static Draft of(List<Letter> letters) {
    return new Draft(ImmutableList.copyOf(letters), ImmutableList.of(), "");
  }

  List<Letter> spelled() {
    return line.stream().map(letters::get).collect(toImmutableList());
  }

  String text() {
    StringBuilder text = new StringBuilder();
    spelled().forEach(letter -> text.append(letter.text()));
    return text.toString();
  }

  /** Moves a letter to the end of the line, or back from it. */
  Draft toggle(int index) {
    return line.contains(index) ? only(used -> used != index) : add(index, "");
  }

  /** Puts back the letters whose indexes fail a test. */
  Draft only(Predicate<Integer> stays) {
    return new Draft(letters, line.stream().filter(stays).collect(toImmutableList()), "");
  }

  /** The same line over other letters, which must agree with these at the indexes in use. */
  Draft over(List<Letter> others) {
    return new Draft(ImmutableList.copyOf(others), line, "");
  }

  /** Types one key in upper case: a whole letter, or a part of one such as the Q of QU. */
  Draft type(String key) {
    if (owed.startsWith(key)) {
      return new Draft(letters, line, owed.substring(key.length()));
    }
    return place(key, String::equals).orElseGet(() -> place(key, String::startsWith).orElse(this));
  }

  /** Finds a tile that fits the last tile's keys and this one together, or else this one alone. */
  private Optional<Draft> place(String key, BiPredicate<String, String> fits) {
    if (!line.isEmpty()) {
      int last = line.get(line.size() - 1);
      String text = letters.get(last).text();
      String keys = text.substring(0, text.length() - owed.length()) + key;
      int joined = findFree(tile -> fits.test(tile, keys));
      if (joined >= 0) {
        return Optional.of(toggle(last).begin(joined, keys));
      }
    }
    int alone = findFree(tile -> fits.test(tile, key));
    return alone < 0 ? Optional.empty() : Optional.of(begin(alone, key));
  }

  private Draft begin(int index, String keys) {
    return add(index, letters.get(index).text().substring(keys.length()));
  }

  /** Searches from the end, where a chosen word's letters are: a steal has to use them all. */
  private int findFree(Predicate<String> wanted) {
    int index = letters.size() - 1;
    while (index >= 0 && (line.contains(index) || !wanted.test(letters.get(index).text()))) {
      index--;
    }
    return index;
  }

  private Draft add(int index, String stillOwed) {
    return new Draft(
        letters, ImmutableList.<Integer>builder().addAll(line).add(index).build(), stillOwed);
  }
}
