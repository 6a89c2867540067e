package io.github.tilewright.core.inkwell;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Ints;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.internal.Line;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.internal.Text;
import java.util.List;

/** An Inkwell move as text, and back. {@code E/2} and {@code RATE/2} name a second copy. */
final class MoveText {
  private MoveText() {}

  /** A letter or a word, and which copy of it is meant. */
  private record Copy(String text, int number) {
    static Copy parse(String token) {
      int slash = token.indexOf('/');
      if (slash < 0) {
        return new Copy(token, 1);
      }
      Integer number = Ints.tryParse(token.substring(slash + 1));
      if (number == null || number < 1) {
        throw new IllegalArgumentException(
            Text.quote(token) + " should name a copy from 1, as in E/2");
      }
      return new Copy(token.substring(0, slash), number);
    }

    @Override
    public String toString() {
      return number == 1 ? text : text + "/" + number;
    }
  }

  static Move parse(InkwellView view, Seat seat, String text) {
    Line line = new Line(1, text);
    return line.finish(line.blame(() -> read(view, seat, line)));
  }

  private static Move read(InkwellView view, Seat seat, Line line) {
    Alphabet alphabet = view.rules().alphabet();
    String verb = line.keyword("a move");
    return switch (verb) {
      case "take" -> {
        Copy letter = Copy.parse(line.next("a letter"));
        yield InkwellMove.take(seat, alphabet.letter(letter.text).text(), letter.number);
      }
      case "write" -> new InkwellMove.Write(seat, alphabet.word(line.next("a word")));
      case "steal" -> {
        Copy old = Copy.parse(line.next("the word to steal"));
        Word oldWord = alphabet.word(old.text);
        Word word = alphabet.word(line.next("the new word"));
        List<PageWord> copies = view.table().copiesOf(oldWord);
        yield old.number <= copies.size()
            ? new InkwellMove.Steal(seat, copies.get(old.number - 1).id(), word, null)
            : new InkwellMove.Steal(
                seat, -1, word, new Copy(oldWord.toString(), old.number).toString());
      }
      case "pass" -> InkwellMove.pass(seat);
      case "resign" -> Move.resign(seat);
      default ->
          throw line.fault("expected take, write, steal, pass or resign, not " + Text.quote(verb));
    };
  }

  static String format(InkwellView view, Move move) {
    Alphabet alphabet = view.rules().alphabet();
    if (move instanceof InkwellMove.Take take) {
      checkArgument(take.copy() >= 1, "copies count from 1, not %s", take.copy());
      return "take " + new Copy(alphabet.letter(take.letter()).toString(), take.copy());
    }
    if (move instanceof InkwellMove.Write write) {
      return "write " + alphabet.word(write.word());
    }
    if (move instanceof InkwellMove.Steal steal) {
      return "steal " + oldWord(view, steal) + " " + alphabet.word(steal.word());
    }
    checkArgument(
        move instanceof InkwellMove.Pass || move instanceof Move.Resign,
        "that is not a move in Inkwell");
    return move instanceof Move.Resign ? "resign" : "pass";
  }

  private static String oldWord(InkwellView view, InkwellMove.Steal steal) {
    if (steal.absentWord != null) {
      return steal.absentWord;
    }
    int id = steal.wordId();
    checkArgument(id >= 0 && id < view.page().size(), "the page has no word with the id %s", id);
    PageWord old = view.page().get(id);
    return new Copy(old.toString(), view.table().copiesOf(old.word()).indexOf(old) + 1).toString();
  }
}
