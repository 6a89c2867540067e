package io.github.tilewright.core.inkwell;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Ints;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.kit.LineReader;
import io.github.tilewright.dictionary.Spelling;
import io.github.tilewright.dictionary.Word;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An Inkwell move as text, and back. {@code E/2} and {@code RATE/2} name a second copy. */
final class MoveText {
  private MoveText() {}

  /** A letter or a word, and which copy of it is meant. */
  private record Copy(String text, int number) {
    static Copy read(LineReader line, String expected) {
      String token = line.next(expected);
      int slash = token.indexOf('/');
      Integer number = Ints.tryParse(slash < 0 ? "1" : token.substring(slash + 1));
      if (number == null || number < 1) {
        throw line.fault(
            Phrase.of("bad-copy", "\"{text}\" should name a copy from 1, as in E/2"), token);
      }
      return new Copy(slash < 0 ? token : token.substring(0, slash), number);
    }

    @Override
    public String toString() {
      return number == 1 ? text : text + "/" + number;
    }
  }

  static InkwellMove parse(InkwellView view, Seat seat, String verb, LineReader line) {
    Spelling spelling = view.rules().spelling();
    return switch (verb) {
      case "take" -> {
        Copy letter = Copy.read(line, "a letter");
        yield InkwellMove.take(seat, line.asLetter(letter.text).text(), letter.number);
      }
      case "write" -> new InkwellMove.Write(seat, line.word("a word"), spelling);
      case "steal" -> {
        Copy old = Copy.read(line, "the word to steal");
        Word oldWord = line.asWord(old.text);
        Word word = line.word("the new word");
        List<PageWord> copies = view.table().copiesOf(oldWord);
        yield old.number <= copies.size()
            ? new InkwellMove.Steal(seat, copies.get(old.number - 1).id(), word, spelling, null)
            : new InkwellMove.Steal(
                seat,
                -1,
                word,
                spelling,
                new Copy(spelling.textOf(oldWord), old.number).toString());
      }
      case "pass" -> InkwellMove.pass(seat);
      default -> throw line.unknownVerb("take", "write", "steal", "pass");
    };
  }

  /** Reads the data that differs from a move's text: a take's copy, and a steal's word id. */
  static Optional<Move> fromData(InkwellView view, Seat seat, Map<String, ?> data) {
    Object type = data.get("text") instanceof String ? null : data.get("type");
    if ("take".equals(type)
        && data.get("letter") instanceof String letter
        && data.get("copy") instanceof Number copy) {
      String number = isWhole(copy) ? Integer.toString(copy.intValue()) : copy.toString();
      return Optional.of(view.parseMove(seat, "take " + letter + "/" + number));
    } else if ("steal".equals(type)
        && data.get("word") instanceof String word
        && data.get("wordId") instanceof Number id
        && isWhole(id)) {
      InkwellMove write = (InkwellMove) view.parseMove(seat, "write " + word);
      return Optional.of(InkwellMove.steal(seat, id.intValue(), write.text()));
    }
    return Optional.empty();
  }

  /** Some JSON libraries read every number as a double. */
  private static boolean isWhole(Number number) {
    return number.doubleValue() == number.intValue();
  }

  static String format(InkwellView view, InkwellMove move) {
    if (move instanceof InkwellMove.Pass) {
      return "pass";
    } else if (move instanceof InkwellMove.Take take) {
      checkArgument(take.copy() >= 1, "copies count from 1, not %s", take.copy());
      return "take "
          + new Copy(view.rules().alphabet().letter(take.letter()).toString(), take.copy());
    }
    Spelling spelling = view.rules().spelling();
    String start =
        move instanceof InkwellMove.Steal steal
            ? "steal " + oldWord(view.table(), steal, spelling)
            : "write";
    return start + " " + spelling.textOf(spelling.word(move.text()));
  }

  private static String oldWord(Table table, InkwellMove.Steal steal, Spelling spelling) {
    if (steal.absentWord != null) {
      return steal.absentWord;
    }
    PageWord old = steal.stolenFrom(table.page());
    checkArgument(old != null, "the page has no word with the id %s", steal.wordId());
    return new Copy(spelling.textOf(old.word()), table.copiesOf(old.word()).indexOf(old) + 1)
        .toString();
  }
}
