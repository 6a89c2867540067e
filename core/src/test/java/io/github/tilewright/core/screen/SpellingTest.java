package io.github.tilewright.core.screen;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** {@link InkwellScreen#spell}: what is played is what was typed, or nothing. */
class SpellingTest {
  private static final Seat ME = Seat.of(1);
  private static final Seat RIVAL = Seat.of(2);

  private static InkwellState game(String rack, String... page) {
    var position = Inkwell.builder().freePass(true).build().position(2).inkwell("X");
    position.rack(ME, rack).rack(RIVAL, "S");
    for (String word : page) {
      position.word(RIVAL, word);
    }
    return position.build();
  }

  private static InkwellScreen screen(String rack, String... page) {
    return InkwellScreen.of(game(rack, page).view(), ME);
  }

  private static InkwellScreen keyByKey(InkwellScreen screen, String keys) {
    for (String key : keys.split("")) {
      screen = screen.spell(key);
    }
    return screen;
  }

  private static List<String> lacking(InkwellScreen screen) {
    return IntStream.range(-1, 99)
        .filter(screen::isLacking)
        .mapToObj(screen.spelling()::get)
        .toList();
  }

  @Test
  void aClientCanDrawTheScreenFromItsData() {
    InkwellScreen cart = screen("RZ", "CAT").spell("cart");

    assertThat(cart.toData())
        .hasToString(
            "{seat=1, chosenWord=0, letters=[{letter=R, inLine=true}, {letter=Z, inLine=false},"
                + " {letter=C, inLine=true}, {letter=A, inLine=true}, {letter=T, inLine=true}],"
                + " spelling=[{text=C, lacking=false}, {text=A, lacking=false},"
                + " {text=R, lacking=false}, {text=T, lacking=false}],"
                + " wordsToTake=[0], canConfirm=true, violations=[], points=9}");
    assertThat(cart.confirm().toData().get("move")).asString().contains("text=steal CAT CART");
    assertThat(cart.spell("s").toData().get("violations")).asString().contains("letters-missing");
    assertThat(cart.tapInkwell(0).toData()).containsEntry("chosenPlace", 0);
  }

  @Test
  void aLetterThatIsLackingStaysAndBarsTheMove() {
    InkwellScreen plate = keyByKey(screen("AELT", "PAN"), "plate");

    assertThat(plate.spelling()).containsExactly("P", "L", "A", "T", "E");
    assertThat(lacking(plate)).containsExactly("P");
    assertThat(plate.violations()).extracting(Violation::code).containsExactly("letters-missing");
    assertThat(plate.confirm().move()).isEmpty();
    assertThat(plate.tapLine(0).confirm().move()).hasValue(InkwellMove.write(ME, "LATE"));
    assertThat(lacking(screen("AELT").spell("latte"))).containsExactly("T");
  }

  @Test
  void typingFindsTheWordToTakeAndBackspaceLetsItGo() {
    InkwellScreen empty = screen("AELT", "DOG", "CUT");
    InkwellScreen acute = keyByKey(empty, "acute");

    assertThat(acute).isEqualTo(empty.spell("ACUTE"));
    assertThat(acute.confirm().move()).hasValue(InkwellMove.steal(ME, 1, "ACUTE"));
    assertThat(empty.spell("cu").backspace().backspace()).isEqualTo(empty);
    assertThat(empty.spell("acuter").chosenWord()).map(PageWord::id).hasValue(1);
    assertThat(lacking(empty.spell("acuter"))).containsExactly("R");
  }

  @Test
  void theRackComesFirstAndATapOverrulesIt() {
    InkwellScreen late = screen("AELT", "ATE").spell("late");

    assertThat(late.confirm().move()).hasValue(InkwellMove.write(ME, "LATE"));
    assertThat(late.tapWord(0).confirm().move()).hasValue(InkwellMove.steal(ME, 0, "LATE"));
    assertThat(late.tapWord(0).tapWord(0)).isEqualTo(late);
  }

  @Test
  void onlyThePlayerChoosesAmongWordsThatDiffer() {
    InkwellScreen stone = screen("ENST", "TON", "ONE", "TON").spell("stone");

    assertThat(stone.canConfirm()).isFalse();
    assertThat(stone.wordsToTake()).extracting(PageWord::id).containsExactly(0, 1);
    assertThat(stone.tapWord(1).confirm().move()).hasValue(InkwellMove.steal(ME, 1, "STONE"));
    assertThat(screen("AE", "CUT", "CUT").spell("acute").canConfirm()).isTrue();
  }

  @Test
  void aTappedWordIsNeverSwappedForAnother() {
    InkwellScreen acute = screen("AE", "CUT", "DOG").tapWord(1).spell("acute");

    assertThat(acute.chosenWord()).map(PageWord::id).hasValue(1);
    assertThat(lacking(acute)).containsExactly("C", "U", "T");
  }

  @Test
  void whatWasTypedOutlastsTheTheftOfItsWord() {
    InkwellState waiting = game("AELT", "CUT").play(InkwellMove.pass(ME));
    InkwellState robbed = waiting.play(InkwellMove.steal(RIVAL, 0, "CUTS"));
    InkwellScreen early = InkwellScreen.of(waiting.view(), ME).spell("cul");

    assertThat(early.spell("et").chosenWord()).isPresent();
    assertThat(early.showing(robbed.view()).spell("et").spelling()).hasSize(5);
    assertThat(early.showing(robbed.view()).spell("et").canConfirm()).isFalse();
  }

  @Test
  void keysThatAreNoLettersChangeNothing() {
    InkwellScreen chosen = screen("AELT").tapInkwell(0);

    assertThat(chosen.spell("").spell("7").spell("😀").spell(" ")).isEqualTo(chosen);
    assertThat(chosen.spell("a".repeat(4000)).spelling()).hasSize(Word.MAX_LENGTH + 1);
  }

  @Test
  void otherAlphabetsAreTypedKeyByKey() {
    Inkwell catalan =
        Inkwell.builder()
            .tiles(TileSet.named("catalan"))
            .lexicon(word -> true)
            .freePass(true)
            .build();
    InkwellScreen empty =
        InkwellScreen.of(catalan.position(1).rack(ME, "AES").word(ME, "CEL·LA").build().view(), ME);

    assertThat(keyByKey(empty, "cel·las").spelling()).containsExactly("C", "E", "L·L", "A", "S");
    assertThat(keyByKey(empty, "cel·las").canConfirm()).isTrue();
    assertThat(lacking(keyByKey(empty, "ques"))).containsExactly("QU");
    assertThat(lacking(keyByKey(empty, "kesa"))).containsExactly("K");
    assertThat(keyByKey(empty, "kesa").canConfirm()).isFalse();
  }

  @Test
  void aWordIsChosenOnlyIfTheLineCouldTakeIt() {
    InkwellState waiting = game("AE", "CUT").play(InkwellMove.pass(ME));
    InkwellScreen outOfTurn = InkwellScreen.of(waiting.view(), ME);

    assertThat(screen("AE", "CUT", "TUC").spell("acute").chosenWord()).isEmpty();
    assertThat(screen("S", "TONE", "NOTES").spell("stone").chosenWord())
        .map(PageWord::id)
        .hasValue(0);
    assertThat(outOfTurn.spell("cute").chosenWord()).isPresent();
  }

  @Test
  void outOfTurnTheLettersAloneDecideWhichWordsCouldBeTaken() {
    InkwellState waiting = game("S", "TONE", "NOTES").play(InkwellMove.pass(ME));
    InkwellScreen outOfTurn = InkwellScreen.of(waiting.view(), ME);

    assertThat(outOfTurn.spell("stone").wordsToTake()).extracting(PageWord::id).containsExactly(0);
    assertThat(screen("S", "TONE").spell("tnose").wordsToTake()).isEmpty();
  }

  @Test
  void theLineLeavesOutWhatIsLacking() {
    assertThat(screen("AELT").spell("plate").line()).hasToString("[L, A, T, E]");
  }

  @Test
  void tapsJustPastTheEndChangeNothing() {
    InkwellScreen late = screen("AELT", "DOG").spell("late");

    assertThat(List.of(late.tapLetter(4), late.tapLine(4), late.tapWord(1))).containsOnly(late);
    assertThat(late.tapInkwell(game("").view().inkwell().size()).toData())
        .doesNotContainKey("chosenPlace");
  }

  @Test
  void aScreenIsPrintedAsItsMove() {
    InkwellScreen empty = screen("AELT");

    assertThat(empty).hasToString("Seat 1 has no move yet");
    assertThat(empty.spell("late")).hasToString("1 write LATE");
    assertThat(empty.spell("late").confirm()).hasToString("1 write LATE");
  }
}
