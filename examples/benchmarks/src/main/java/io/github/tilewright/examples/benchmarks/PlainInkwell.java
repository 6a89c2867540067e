package io.github.tilewright.examples.benchmarks;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.inkwell.InkwellView;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The peer: standard two-player Inkwell as one would write it without the library, with mutable
 * state and a {@link HashMap} from sorted letters to words. It trusts its own moves.
 */
final class PlainInkwell {
  private static final int RACK = 7;
  private static final int PLACES = 9;
  private static final int MIN_WORD = 3;

  /** A take, write, steal or pass; {@code target} is the page word that a steal takes. */
  record Play(String verb, String word, int target, String letters) {}

  private static final Play PASS = new Play("pass", "", -1, "");

  private final Map<String, List<String>> anagrams;
  private final StringBuilder inkwell = new StringBuilder();
  private final Deque<Character> bag = new ArrayDeque<>();
  private final String[] racks = new String[2];
  private final List<String> page = new ArrayList<>();
  private final List<char[]> sortedPage = new ArrayList<>();
  private int turn;

  static Map<String, List<String>> index(List<String> words) {
    Map<String, List<String>> anagrams = new HashMap<>();
    for (String word : words) {
      anagrams.computeIfAbsent(new String(sorted(word)), key -> new ArrayList<>(1)).add(word);
    }
    return anagrams;
  }

  /** The same position as a view, but for the bag. */
  PlainInkwell(Map<String, List<String>> anagrams, InkwellView view) {
    this.anagrams = anagrams;
    view.inkwell().forEach(place -> place.ifPresent(inkwell::append));
    Arrays.setAll(racks, seat -> view.rack(Seat.of(seat + 1)).toString());
    view.page().forEach(word -> addToPage(word.toString()));
    turn = view.turn().number() - 1;
  }

  /** A new game, dealt from these letters. */
  PlainInkwell(Map<String, List<String>> anagrams, String shuffled) {
    this.anagrams = anagrams;
    inkwell.append(shuffled, 0, PLACES);
    for (int i = PLACES; i < shuffled.length(); i++) {
      bag.add(shuffled.charAt(i));
    }
    Arrays.fill(racks, "");
  }

  List<String> page() {
    return page;
  }

  /** The moves in the library's order, so that one seed plays one game on both sides. */
  List<Play> legalMoves() {
    List<Play> plays = playsOf(racks[turn]);
    return plays.isEmpty() ? List.of(PASS) : plays;
  }

  private List<Play> playsOf(String rack) {
    List<Play> plays = new ArrayList<>();
    char[] offered = sorted(inkwell.toString());
    for (int i = 0; i < offered.length && rack.length() < RACK; i++) {
      if (i == 0 || offered[i] != offered[i - 1]) {
        String letter = String.valueOf(offered[i]);
        plays.add(new Play("take", letter, -1, letter));
      }
    }
    List<String> selections = new ArrayList<>();
    select(rack, 0, "", selections);
    addWords(plays, "write", -1, new char[0], selections);
    for (int target = 0; target < page.size(); target++) {
      addWords(plays, "steal", target, sortedPage.get(target), selections);
    }
    return plays;
  }

  /** Each distinct, non-empty sub-multiset of a sorted rack. */
  private static void select(String rack, int from, String chosen, List<String> selections) {
    for (int i = from; i < rack.length(); i++) {
      if (i == from || rack.charAt(i) != rack.charAt(i - 1)) {
        String longer = chosen + rack.charAt(i);
        selections.add(longer);
        select(rack, i + 1, longer, selections);
      }
    }
  }

  private void addWords(
      List<Play> plays, String verb, int target, char[] kept, List<String> selections) {
    int first = plays.size();
    for (String added : selections) {
      List<String> words =
          kept.length + added.length() < MIN_WORD ? null : anagrams.get(merged(kept, added));
      if (words != null) {
        words.forEach(word -> plays.add(new Play(verb, word, target, added)));
      }
    }
    if (plays.size() > first + 1) {
      plays.subList(first, plays.size()).sort(Comparator.comparing(Play::word));
    }
  }

  private static String merged(char[] kept, String added) {
    char[] key = new char[kept.length + added.length()];
    for (int k = 0, a = 0; k + a < key.length; ) {
      boolean fromKept = a == added.length() || (k < kept.length && kept[k] <= added.charAt(a));
      int at = k + a;
      key[at] = fromKept ? kept[k++] : added.charAt(a++);
    }
    return new String(key);
  }

  void play(Play play) {
    if (play.verb.equals("take")) {
      int place = inkwell.indexOf(play.word);
      inkwell.replace(place, place + 1, bag.isEmpty() ? "" : bag.remove().toString());
      racks[turn] = merged(racks[turn].toCharArray(), play.letters);
    } else if (!play.equals(PASS)) {
      StringBuilder rack = new StringBuilder(racks[turn]);
      play.letters
          .chars()
          .forEach(letter -> rack.deleteCharAt(rack.indexOf(Character.toString(letter))));
      racks[turn] = rack.toString();
      if (play.target < 0) {
        addToPage(play.word);
      } else {
        page.set(play.target, play.word);
        sortedPage.set(play.target, sorted(play.word));
      }
    }
    turn = 1 - turn;
  }

  boolean isOver() {
    return turn == 0 && !canPlay(racks[0]) && !canPlay(racks[1]);
  }

  private boolean canPlay(String rack) {
    return (rack.length() < RACK && !inkwell.isEmpty()) || !playsOf(rack).isEmpty();
  }

  private void addToPage(String word) {
    page.add(word);
    sortedPage.add(sorted(word));
  }

  private static char[] sorted(String word) {
    char[] letters = word.toCharArray();
    Arrays.sort(letters);
    return letters;
  }
}
