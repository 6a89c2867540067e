package io.github.tilewright.core.inkwell;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.kit.LineReader;
import io.github.tilewright.core.steal.Steal;
import io.github.tilewright.dictionary.Spelling;
import io.github.tilewright.dictionary.Word;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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
    return switch (verb) {
      case "take" -> {
        Copy letter = Copy.read(line, "a letter");
        yield InkwellMove.take(seat, line.asLetter(letter.text).text(), letter.number);
      }
      case "write" -> {
        String text = line.next("a word");
        Word word = spell(view, seat, null, text).orElseGet(() -> line.asWord(text));
        yield new InkwellMove.Write(seat, word, view.rules().spelling());
      }
      case "steal" -> parseSteal(view, seat, line);
      case "pass" -> InkwellMove.pass(seat);
      default -> throw line.unknownVerb("take", "write", "steal", "pass");
    };
  }

  private static InkwellMove parseSteal(InkwellView view, Seat seat, LineReader line) {
    Spelling spelling = view.rules().spelling();
    Copy named = Copy.read(line, "the word to steal");
    Word oldWord =
        spelling
            .tryWord(named.text, view.table().words()::contains)
            .orElseGet(() -> line.asWord(named.text));
    PageWord old = Iterables.get(view.table().copiesOf(oldWord), named.number - 1, null);
    String text = line.next("the new word");
    Word word = spell(view, seat, old, text).orElseGet(() -> line.asWord(text));
    return old != null
        ? new InkwellMove.Steal(seat, old.id(), word, spelling, null)
        : new InkwellMove.Steal(
            seat, -1, word, spelling, new Copy(spelling.textOf(oldWord), named.number).toString());
  }

  /** A new word's tiles. Of several spellings in the list, it is one that the player can make. */
  static Optional<Word> spell(InkwellView view, Seat seat, @Nullable PageWord old, String text) {
    return view.rules()
        .spelling()
        .tryWord(
            text,
            word ->
                view.seats().contains(seat)
                    && (old == null
                        ? view.rack(seat).containsAll(word.letters())
                        : Steal.check(old.word(), word, view.rack(seat)).isEmpty()));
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
      Word spelled = InkwellMove.steal(seat, id.intValue(), word).spelledIn(view);
      String text = spelled == null ? write.text() : view.rules().spelling().textOf(spelled);
      return Optional.of(InkwellMove.steal(seat, id.intValue(), text));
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
    Word word = move.spelledIn(view);
    return start + " " + spelling.textOf(word != null ? word : spelling.word(move.text()));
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
