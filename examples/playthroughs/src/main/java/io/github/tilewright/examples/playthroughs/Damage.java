package io.github.tilewright.examples.playthroughs;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Makes the mistakes that people and programs make in a text. */
final class Damage {
  private static final String[] WORDS =
      ("0 1 2 9 -1 99999999999 x ? . - E/2 E/0 1,1 20000,0 [CH] [ \u00e9 QQQ cat 4x yes no over"
              + " settling inkwell take-two take write steal pass ready lay call stuck keep flip done")
          .split(" ", -1);
  private static final String[] LINES =
      ("tilewright 2;tilewright-view 1;players 9;name 1 Bo;name 7 Cy;pool A;done 1;hidden 1 A;"
              + "tiles mine A:1;lexicon other;scorer other;validator other;rule colour red;"
              + "rule min-word 3;rule pass free;rule keep best;bag;bag ZZZ;unseen A;colour red;"
              + "inkwell A . B;rack 1 ?;rack 2 A;word 1 A;word 1 CAT -1;word 2 TO 3;turn 2;quiet;"
              + "over yes;over no;resigned 1;resigned 2;hand 1 A;grid 1 AT;phase over;"
              + "phase settling;draws -1;draws 3;stuck 1;ready 1;kept 1 0,0;1 pass;2 resign;")
          .split(";", -1);

  private final Dice dice;

  Damage(Dice dice) {
    this.dice = dice;
  }

  /** Loses, repeats, adds, moves or changes a line, or cuts the text short. */
  String text(String text) {
    List<String> lines = new ArrayList<>(List.of(text.split("\n")));
    int at = dice.between(0, lines.size() - 1);
    switch (dice.between(1, 10)) {
      case 1 -> lines.remove(at);
      case 2 -> lines.add(at, lines.get(at));
      case 3, 4, 5 -> lines.add(at + 1, dice.pick(LINES));
      case 6 -> lines.add(dice.between(0, lines.size() - 1), lines.remove(at));
      case 7 -> lines = List.of(text.substring(0, dice.between(0, text.length())));
      default -> lines.set(at, line(lines.get(at)));
    }
    return String.join(dice.oneIn(10) ? "\r\n" : "\n", lines);
  }

  /** Loses, adds or changes a word, or changes the case and the spacing. */
  String line(String line) {
    List<String> words = new ArrayList<>(List.of(line.split(" ", -1)));
    int at = dice.between(0, words.size() - 1);
    switch (dice.between(1, 6)) {
      case 1 -> words.remove(at);
      case 2 -> words.add(at + 1, dice.pick(WORDS));
      case 3 -> words.set(at, words.get(at) + dice.pick(WORDS));
      case 4 -> words.replaceAll(word -> " " + word.toLowerCase(Locale.ROOT) + "\t");
      default -> words.set(at, dice.pick(WORDS));
    }
    return String.join(" ", words);
  }
}
