package io.github.tilewright.testkit;

import com.google.common.base.CharMatcher;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.dictionary.Letter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The rules of Inkwell once more, as slowly and plainly as they can be put, to check the library
 * against. It works on strings with one character for each tile, in which CH is {@code #}.
 */
final class NaiveInkwell {
  private final InkwellView view;
  private final Language language;
  private final Map<String, String> rules;

  NaiveInkwell(InkwellView view, Language language) {
    this.view = view;
    this.language = language;
    this.rules = view.rules().houseRules();
  }

  /** The codes that a move should be refused with, in order. */
  List<String> verdictOn(Move move) {
    Seat seat = move.seat();
    if (view.isOver()) {
      return List.of("game-over");
    } else if (!view.seats().contains(seat)) {
      return List.of("no-such-seat");
    } else if (view.hasResigned(seat)) {
      return List.of("resigned");
    } else if (move instanceof Move.Resign) {
      return List.of();
    } else if (!seat.equals(view.turn())) {
      return List.of("not-your-turn");
    } else if (move instanceof InkwellMove.Take take) {
      return verdictOnTake(seat, tiles(take.letter()), take.copy());
    } else if (move instanceof InkwellMove.Write write) {
      return verdictOnWord(seat, "", tiles(write.word()));
    } else if (move instanceof InkwellMove.Steal steal) {
      return steal.wordId() < view.page().size()
          ? verdictOnWord(seat, tiles(view.page().get(steal.wordId())), tiles(steal.word()))
          : List.of("no-such-word");
    }
    return is("pass", "free") || !canPlay(seat) ? List.of() : List.of("must-move");
  }

  private List<String> verdictOnTake(Seat seat, String letter, int copy) {
    List<String> codes = new ArrayList<>();
    addIf(codes, "rack-full", rack(seat).length() == number("rack"));
    long copies =
        view.inkwell().stream()
            .flatMap(Optional::stream)
            .filter(there -> tiles(there.text()).equals(letter))
            .count();
    addIf(codes, "not-in-inkwell", copies < copy);
    return codes;
  }

  /** A write is a steal of the empty word, but for its least length. */
  private List<String> verdictOnWord(Seat seat, String old, String word) {
    if (word.contains("7")) {
      return List.of("not-letters");
    }
    boolean steal = !old.isEmpty();
    List<String> codes = new ArrayList<>();
    addIf(codes, "too-short", !steal && word.length() < number("min-word"));
    addIf(codes, "drops-letters", !minus(old, word).isEmpty());
    addIf(codes, "not-longer", word.length() <= old.length());
    addIf(codes, "too-long", !is("max-word", "none") && word.length() > number("max-word"));
    addIf(codes, "letters-missing", !minus(minus(word, old), rack(seat)).isEmpty());
    addIf(codes, "not-a-word", !language.words().contains(word.replace("#", "CH")));
    addIf(codes, "not-rearranged", steal && is("steal", "rearrange") && word.contains(old));
    boolean written = view.page().stream().anyMatch(other -> tiles(other).equals(word));
    addIf(codes, "already-written", is("duplicates", "no") && written);
    boolean bareS = steal && minus(word, old).equals("S");
    addIf(codes, "bare-s", codes.isEmpty() && bareS && !view.rules().validatorNames().isEmpty());
    return codes;
  }

  /** Every take, write and steal, by trying each letter and each word in the list. */
  Stream<InkwellMove> plays(Seat seat) {
    Stream<InkwellMove> takes =
        language.tiles().alphabet().letters().stream()
            .filter(letter -> verdictOnTake(seat, tiles(letter.text()), 1).isEmpty())
            .map(letter -> InkwellMove.take(seat, letter.text()));
    Stream<InkwellMove> writes = wordsFrom(seat, "").map(word -> InkwellMove.write(seat, word));
    Stream<InkwellMove> steals =
        view.page().stream()
            .flatMap(
                old ->
                    wordsFrom(seat, tiles(old))
                        .map(word -> InkwellMove.steal(seat, old.id(), word)));
    return Stream.concat(takes, Stream.concat(writes, steals));
  }

  boolean canPlay(Seat seat) {
    return plays(seat).findAny().isPresent();
  }

  private Stream<String> wordsFrom(Seat seat, String old) {
    String atHand = old + rack(seat);
    return language.words().stream()
        .filter(CharMatcher.anyOf(atHand.replace("#", "CH"))::matchesAllOf)
        .filter(word -> minus(tiles(word), atHand).isEmpty())
        .filter(word -> verdictOnWord(seat, old, tiles(word)).isEmpty())
        .sorted(Comparator.comparing(language.tiles().alphabet()::word));
  }

  int score(Seat seat) {
    int[] lengthBonus = {0, 0, 0, 0, 1, 3, 6, 10, 15, 21, 28};
    int score = -rack(seat).length();
    for (PageWord word : view.page()) {
      if (word.owner().equals(seat)) {
        for (Letter letter : word.word().letters()) {
          score += language.tiles().value(letter);
        }
        score += lengthBonus[tiles(word).length()] + 2 * word.flourishes();
      }
    }
    return score;
  }

  String rack(Seat seat) {
    return view.rack(seat).toString().replace("[CH]", "#");
  }

  static String tiles(Object word) {
    return word.toString().toUpperCase(Locale.ROOT).replace("CH", "#");
  }

  /** Crosses out one copy of each of the others. */
  static String minus(String letters, String others) {
    StringBuilder left = new StringBuilder(letters);
    for (int i = 0; i < others.length(); i++) {
      for (int at = 0; at < left.length(); at++) {
        if (left.charAt(at) == others.charAt(i)) {
          left.deleteCharAt(at);
          break;
        }
      }
    }
    return left.toString();
  }

  private boolean is(String rule, String value) {
    return rules.get(rule).equals(value);
  }

  private int number(String rule) {
    return Integer.parseInt(rules.get(rule));
  }

  private static void addIf(List<String> codes, String code, boolean applies) {
    if (applies) {
      codes.add(code);
    }
  }
}
