package io.github.tilewright.core.screen;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Spelling;
import io.github.tilewright.dictionary.Word;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * A word being spelled from some letters.
 *
 * @param letters what there is to spell with
 * @param line the word so far
 * @param owed the keys not yet typed of the last tile: H, once C has placed the tile CH
 */
record Draft(ImmutableList<Letter> letters, ImmutableList<Slot> line, String owed) {
  private static final int LACKING = -1;

  /** One letter of the line, and its index in the letters, unless the player lacks it. */
  record Slot(String text, int index) {
    boolean isLacking() {
      return index == LACKING;
    }
  }

  static Draft of(List<Letter> letters) {
    return new Draft(ImmutableList.copyOf(letters), ImmutableList.of(), "");
  }

  /** The line, without what is lacking. */
  List<Letter> spelled() {
    return ImmutableList.copyOf(
        line.stream().filter(slot -> !slot.isLacking()).map(s -> letters.get(s.index)).iterator());
  }

  String text() {
    StringBuilder text = new StringBuilder();
    line.forEach(slot -> text.append(slot.text));
    return text.toString();
  }

  /** The line as the text of a move, which means exactly these tiles. */
  String text(Spelling spelling) {
    return word(spelling).map(spelling::textOf).orElse(text());
  }

  private Optional<Word> word(Spelling spelling) {
    StringBuilder tiles = new StringBuilder();
    line.forEach(slot -> tiles.append('[').append(slot.text).append(']'));
    return spelling.tryWord(tiles.toString());
  }

  /**
   * The same text in the tiles that the lexicon has for it, since keys cannot say whether Z and S
   * are meant or the one tile ZS. Of several spellings, it is one that passes a test.
   */
  Draft asListed(Spelling spelling, Predicate<Draft> canBeMade) {
    return spelling
        .tryWord(text(), word -> canBeMade.test(withTilesOf(word)))
        .filter(word -> spelling.contains(word) && !word(spelling).filter(word::equals).isPresent())
        .map(this::withTilesOf)
        .orElse(this);
  }

  private Draft withTilesOf(Word word) {
    Draft next = of(letters);
    for (int i = 0; i < word.length(); i++) {
      String tile = word.letterAt(i).text();
      next = next.add(tile, next.findFree(tile::equals), "");
    }
    return next;
  }

  boolean lacksNothing() {
    return line.stream().noneMatch(Slot::isLacking);
  }

  boolean uses(int index) {
    return index >= 0 && line.stream().anyMatch(slot -> slot.index == index);
  }

  /** How many letters the line lacks, and how many from an index onward it leaves out. */
  int wrongLetters(int firstRequired) {
    int wrong = letters.size() - firstRequired;
    for (Slot slot : line) {
      if (slot.isLacking()) {
        wrong++;
      } else if (slot.index >= firstRequired) {
        wrong--;
      }
    }
    return wrong;
  }

  /** Moves a letter to the end of the line, or back from it. */
  Draft toggle(int index) {
    return uses(index) ? only(used -> used != index) : add(letters.get(index).text(), index, "");
  }

  /** Puts back the letters whose indexes fail a test. */
  Draft only(Predicate<Integer> stays) {
    return withLine(
        ImmutableList.copyOf(line.stream().filter(slot -> stays.test(slot.index)).iterator()));
  }

  /** Takes one position out of the line. */
  Draft without(int position) {
    return withLine(
        ImmutableList.<Slot>builder()
            .addAll(line.subList(0, position))
            .addAll(line.subList(position + 1, line.size()))
            .build());
  }

  private Draft withLine(ImmutableList<Slot> slots) {
    return new Draft(letters, slots, "");
  }

  /** The same line over other letters, which must agree with these at the indexes in use. */
  Draft over(List<Letter> others) {
    return new Draft(ImmutableList.copyOf(others), line, "");
  }

  /**
   * The same word, spelled afresh from other letters. Those that are not among them are lacking.
   */
  Draft spelledFrom(List<Letter> others) {
    Draft next = of(others);
    for (Slot slot : line) {
      next = next.add(slot.text, next.findFree(slot.text::equals), owed);
    }
    return next;
  }

  /** Types one key in upper case: a whole letter, or a part of one such as the Q of QU. */
  Draft type(String key) {
    return tryTyping(key).orElse(this);
  }

  /** Types a key whether or not there is a tile for it, even a letter of another alphabet. */
  Draft typeAny(String key, Alphabet alphabet) {
    if (line.size() > Word.MAX_LENGTH) {
      return this;
    }
    Draft any = new Draft(ImmutableList.copyOf(alphabet.letters()), lackingAll(), owed);
    return any.tryTyping(key)
        .orElseGet(() -> Character.isLetter(key.charAt(0)) ? add(key, LACKING, "") : this)
        .spelledFrom(letters);
  }

  private ImmutableList<Slot> lackingAll() {
    return spelledFrom(ImmutableList.of()).line;
  }

  private Optional<Draft> tryTyping(String key) {
    if (owed.startsWith(key)) {
      return Optional.of(new Draft(letters, line, owed.substring(key.length())));
    }
    Optional<Draft> whole = place(key, String::equals);
    return whole.isPresent() ? whole : place(key, String::startsWith);
  }

  /** Joins a key to the last tile if a longer tile fits them both, or else starts a new tile. */
  private Optional<Draft> place(String key, BiPredicate<String, String> fits) {
    if (!line.isEmpty()) {
      int last = line.size() - 1;
      String text = line.get(last).text;
      String keys = text.substring(0, text.length() - owed.length()) + key;
      int joined = findFree(tile -> fits.test(tile, keys));
      if (joined != LACKING) {
        return Optional.of(without(last).begin(joined, keys));
      }
    }
    int alone = findFree(tile -> fits.test(tile, key));
    return alone == LACKING ? Optional.empty() : Optional.of(begin(alone, key));
  }

  private Draft begin(int index, String keys) {
    String text = letters.get(index).text();
    return add(text, index, text.substring(keys.length()));
  }

  /** Searches from the end, where a chosen word's letters are: a steal has to use them all. */
  private int findFree(Predicate<String> wanted) {
    for (int index = letters.size() - 1; index >= 0; index--) {
      if (wanted.test(letters.get(index).text()) && !uses(index)) {
        return index;
      }
    }
    return LACKING;
  }

  private Draft add(String text, int index, String stillOwed) {
    return new Draft(
        letters,
        ImmutableList.<Slot>builder().addAll(line).add(new Slot(text, index)).build(),
        stillOwed);
  }
}
