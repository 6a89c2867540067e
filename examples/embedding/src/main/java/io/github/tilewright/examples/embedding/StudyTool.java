package io.github.tilewright.examples.embedding;

import static java.util.Comparator.comparingInt;

import io.github.tilewright.core.Violation;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.steal.Steal;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.PlayedWord;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.TileSet;
import java.util.List;

/** A player's questions, answered without any game: what can I make, and who could steal it? */
public final class StudyTool {
  private static final String USAGE =
      "ask one of: rack LETTERS, steals WORD, pattern 'C?T*', grid CAT/..O/..P";

  private final TileSet tiles;
  private final Alphabet alphabet;
  private final WordList words;

  public StudyTool(TileSet tiles, WordList words) {
    this.tiles = tiles;
    this.alphabet = tiles.alphabet();
    this.words = words;
  }

  /**
   * The lines that answer a question.
   *
   * @throws IllegalArgumentException with a message for the user, if it cannot be read
   */
  public List<String> ask(String question, String text) {
    return switch (question) {
      case "rack" -> rack(text);
      case "steals" -> steals(alphabet.word(text));
      case "pattern" -> words.matching(text).stream().map(Word::toString).toList();
      case "grid" -> grid(Crossword.parse(text, alphabet));
      default -> throw new IllegalArgumentException(USAGE);
    };
  }

  /** The ten words of a rack that Inkwell pays most for, and how exposed each would be. */
  private List<String> rack(String letters) {
    return words.using(alphabet.letters(letters)).words().stream()
        .filter(word -> word.length() >= 3)
        .sorted(comparingInt(word -> -points(word)))
        .limit(10)
        .map(w -> w + ": " + points(w) + " points; one-letter steals: " + steals(w).size())
        .toList();
  }

  /** Every steal that takes one letter. A blank in the search stands for whichever it is. */
  private List<String> steals(Word word) {
    return words.using(alphabet.letters(""), 1).extensionsOf(word).stream()
        .map(longer -> word + " + " + Steal.added(word, longer) + " = " + longer)
        .toList();
  }

  private List<String> grid(Crossword grid) {
    List<Violation> faults = grid.check(words);
    return List.of(faults.isEmpty() ? grid.score(tiles) + " points" : Violation.explain(faults));
  }

  private int points(Word word) {
    return Scorer.inkwell().points(PlayedWord.of(tiles, word));
  }

  public static void main(String[] args) {
    StudyTool tool = new StudyTool(TileSet.english(), WordList.load("english-1"));
    try {
      if (args.length != 2) {
        throw new IllegalArgumentException(USAGE);
      }
      List<String> answer = tool.ask(args[0], args[1]);
      System.out.println(answer.isEmpty() ? "none" : String.join("\n", answer));
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage());
      System.exit(2);
    }
  }
}
