package io.github.tilewright.examples.playthroughs;

import io.github.tilewright.core.Bonus;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.ArrayList;
import java.util.List;

/** Chooses one game's tiles, words, scorer and house rules. */
final class RandomRules {
  private static final TileSet SMALL =
      TileSet.of("small", "?:1:0 A:4:1 C:1:3 D:2:2 E:5:1 I:2:1 O:2:1 Q:1:10 R:3:1 S:3:1 T:3:1");
  private static final TileSet TINY = TileSet.of("tiny", "?:2:0 A:5:1 [CH]:3:5 O:4:2 S:4:1 Z:0:9");
  private static final Scorer HOUSE_SCORER =
      Scorer.letterValues()
          .plus(Scorer.lengthBonus())
          .plus(Scorer.perWord("long", word -> word.length() >= 4 ? 7 + word.flourishes() : 0))
          .plus(Scorer.perLeftover("left", (tile, set) -> -2 * set.value(tile)));

  private static final Bonus UNDERDOG =
      (view, seat) ->
          view.score(seat).total() < view.score(Seat.of(1)).total()
              ? List.of(new Score.Item("behind", 3))
              : List.of();

  private final Dice dice;
  private final Driver driver;
  private final TileSet tiles;
  private final Lexicon lexicon;

  RandomRules(Dice dice, Driver driver) {
    this.dice = dice;
    this.driver = driver;
    // Most games have few tiles, so that they reach their end.
    String name = dice.pick("english", "english", "english-144", "spanish", "turkish", "catalan");
    tiles = dice.oneIn(3) ? TileSet.named(name) : dice.oneIn(4) ? TINY : smallEnglishSet();
    lexicon =
        tiles.alphabet().equals(TileSet.english().alphabet()) ? englishWords() : madeUpWords();
  }

  private TileSet smallEnglishSet() {
    TileSet.Builder builder = TileSet.builder("few").blanks(dice.between(0, 2));
    for (Letter letter : TileSet.english().alphabet().letters()) {
      int count = TileSet.english().count(Tile.of(letter)) / 3 + (dice.oneIn(6) ? 1 : 0);
      builder.letter(letter.text(), count, TileSet.english().value(letter));
    }
    return dice.oneIn(5) ? SMALL : builder.build();
  }

  private Lexicon englishWords() {
    return WordList.load(dice.pick("english-1", "english-common-1", "english-beginner-1"));
  }

  private Lexicon madeUpWords() {
    List<Tile> lettered = tiles.tiles().stream().filter(tile -> !tile.isBlank()).toList();
    List<String> words = new ArrayList<>();
    for (int left = 10 * tiles.alphabet().size(); left > 0; left--) {
      StringBuilder word = new StringBuilder();
      for (int length = dice.between(2, 5); length > 0; length--) {
        word.append(dice.pick(lettered));
      }
      words.add(word.toString());
      words.add(word.append(dice.pick(lettered)).toString());
    }
    return WordList.of(tiles.alphabet(), words).withName("made-up");
  }

  /** Tries house rules until they agree, and prints each refusal. */
  Rules rules(Transcript out) {
    Rules.Builder plain = driver.builder().tiles(tiles).lexicon(lexicon);
    if (dice.oneIn(8)) {
      plain.bonus("underdog", UNDERDOG);
    }
    Rules rules = (dice.oneIn(3) ? plain.scorer("house", HOUSE_SCORER) : plain).build();
    for (String houseRule : driver.houseRules()) {
      if (dice.oneIn(3)) {
        List<String> words = List.of(houseRule.split(" ", -1));
        String name = dice.oneIn(40) ? "colour" : words.get(0);
        String value = dice.oneIn(20) ? dice.pick("0", "99999", "maybe", "") : pickValue(words);
        Rules.Builder builder = rules.toBuilder();
        rules = out.attempt(name, () -> builder.houseRule(name, value).build()).orElse(rules);
      }
    }
    return rules;
  }

  private String pickValue(List<String> nameAndValues) {
    return dice.pick(nameAndValues.subList(1, nameAndValues.size()));
  }
}
