package io.github.tilewright.anagrams;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.kit.LineReader;
import io.github.tilewright.core.steal.Steal;
import io.github.tilewright.dictionary.Spelling;
import io.github.tilewright.dictionary.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Goes between a move's text and its words, at one table. */
final class MoveText {
  private final Table table;
  private final Spelling spelling;

  MoveText(AnagramsView view) {
    table = view.table();
    spelling = view.rules().spelling();
  }

  AnagramsMove parse(Seat seat, String verb, LineReader line) {
    return switch (verb) {
      case "flip" -> AnagramsMove.flip(seat);
      case "write" -> tidy(AnagramsMove.write(seat, readWord(line, "a word")));
      case "steal" -> {
        List<String> words = new ArrayList<>();
        do {
          words.add(readWord(line, words.isEmpty() ? "the word to steal" : "the new word"));
        } while (words.size() < 2 || line.hasNext());
        String word = words.remove(words.size() - 1);
        yield tidy(AnagramsMove.steal(seat, words, word));
      }
      case "done" -> AnagramsMove.done(seat);
      default -> throw line.unknownVerb("flip", "write", "steal", "done");
    };
  }

  /** Reads a word but keeps its text, since its tiles may depend on the rest of the move. */
  private static String readWord(LineReader line, String expected) {
    String text = line.next(expected);
    line.asWord(text);
    return text;
  }

  /** Of several spellings in the list, an old word has the one that is on the table. */
  Optional<Word> oldWord(String text) {
    return spelling.tryWord(text, table::has);
  }

  /** Of several spellings in the list, a new word has one that can be made. */
  Optional<Word> newWord(List<Word> old, String text) {
    return spelling.tryWord(text, word -> Steal.check(old, word, table.pool()).isEmpty());
  }

  /** Throws if one of them is not made of letters. */
  List<Word> oldWordsOf(AnagramsMove.Claim claim) {
    List<Word> old = new ArrayList<>();
    claim.oldWords().forEach(text -> old.add(oldWord(text).orElseGet(() -> spelling.word(text))));
    return old;
  }

  /** A typed claim as the library would hand it out. Throws if it is not made of letters. */
  AnagramsMove.Claim tidy(AnagramsMove.Claim typed) {
    List<Word> old = oldWordsOf(typed);
    Word word = newWord(old, typed.word()).orElseGet(() -> spelling.word(typed.word()));
    return claim(typed.seat(), old, word);
  }

  AnagramsMove.Claim claim(Seat seat, List<Word> old, Word word) {
    List<String> oldTexts = Lists.transform(ImmutableList.sortedCopyOf(old), spelling::textOf);
    return AnagramsMove.steal(seat, oldTexts, spelling.textOf(word));
  }
}
