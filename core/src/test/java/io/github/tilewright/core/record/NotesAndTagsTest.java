package io.github.tilewright.core.record;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.READER;
import static io.github.tilewright.core.testing.Games.TWO;
import static io.github.tilewright.core.testing.Games.WORDS;
import static io.github.tilewright.core.testing.Games.assertUnreadable;
import static io.github.tilewright.core.testing.Games.inkwellText;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilewright.core.Event;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.inkwell.InkwellMove;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a record keeps besides its moves. */
class NotesAndTagsTest {
  private static final String COMMENTED =
      """
      # The club final.
      #
      tilewright 1
      game inkwell
      players 2
      #Who played
      name 1 Ada
      tag date 2026-12-25
      tag round the last one
      tiles english
      lexicon %s %s
      inkwell E S
      # In the bag:\tlittle.
      bag Q
      rack 1 W
      # Seat 2 has nothing.
      rack 2
      word 2 CAT
      # The second of them.
      word 2 CAT
      turn 1

      # Quiet.
      #   Too quiet?
      1 take E
      2 take S
      # Adjourned.
      """
          .formatted(WORDS.name(), WORDS.fingerprint().get());
  private static final GameRecord<GameState> RECORD = read(COMMENTED);

  private static GameRecord<GameState> read(String text) {
    return READER.parse(text).orElseThrow();
  }

  @Test
  void everyCommentKeepsItsPlace() {
    assertThat(RECORD.toText()).isEqualTo(COMMENTED);
    assertThat(read("\uFEFF" + COMMENTED.replace("\n", "\r\n")).toText()).isEqualTo(COMMENTED);
    assertThat(RECORD.play(InkwellMove.take(ONE, "Q")).toText())
        .isEqualTo(COMMENTED.replace("# Adjourned", "1 take Q\n# Adjourned"));
    assertThat(RECORD.undo().toText()).isEqualTo(COMMENTED.replace("2 take S\n", ""));
  }

  @Test
  void aCommentFollowsItsLineIntoTheLibrarysOrderAndSpelling() {
    String text =
        read(inkwellText("# a; RACK 2 cat; # b; rule pass forced; # c; inkwell es; # d")).toText();

    assertThat(text)
        .endsWith("# c\ninkwell E S\nbag\nrack 1\n# a\nrack 2 A C T\n# b\nturn 1\n# d\n");
  }

  @Test
  void aCommentIsTheNoteOfTheNextMove() {
    assertThat(RECORD.note(0)).contains("Quiet.\n  Too quiet?");
    assertThat(RECORD.note(1)).isEmpty();
    assertThat(read(inkwellText("inkwell E; #tight; #; 1 take E")).note(0)).contains("tight\n");
  }

  @Test
  void aNoteCanBeSetOnAnyMoveAndStaysText() {
    GameRecord<GameState> noted = RECORD.withNote(1, "Sharp!").withNote(0, "a\r\n\n2 resign\u001b");

    assertThat(noted.toText())
        .contains("\n# a\n#\n# 2 resign<U+001B>\n1 take E\n# Sharp!\n2 take S\n");
    assertThat(read(noted.toText()).note(0)).contains("a\n\n2 resign<U+001B>");
    assertThat(noted.withNote(1, "").note(1)).isEmpty();
    assertThat(noted).isEqualTo(RECORD).hasSameHashCodeAs(RECORD);
  }

  @Test
  void onlyAMoveOfTheRecordHasANoteOrEvents() {
    for (int move : new int[] {-1, 2}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> RECORD.note(move))
          .withMessage("the record has 2 moves, so none has the index " + move);
      assertThatIllegalArgumentException().isThrownBy(() -> RECORD.withNote(move, "a"));
      assertThatIllegalArgumentException().isThrownBy(() -> RECORD.events(move));
    }
  }

  @Test
  void aRecordGivesTheEventsOfAnyMove() {
    assertThat(RECORD.events(0))
        .map(Event::describe)
        .containsExactly("Seat 1 took E", "Q came into the inkwell", "Seat 2 to play");
    assertThat(RECORD.events(1).get(0).describe()).isEqualTo("Seat 2 took S");
  }

  @Test
  void tagsAreFactsOfTheRecord() {
    GameRecord<GameState> tagged = RECORD.withTag("Clock", " 5\nminutes ").withTag("DATE", "today");

    assertThat(tagged.tags()).hasToString("{date=today, round=the last one, clock=5 minutes}");
    assertThat(read(tagged.toText())).isEqualTo(tagged).isNotEqualTo(RECORD);
    assertUnreadable(
        () -> read(inkwellText("tag a 1; tag A 2")), "line 5, column 5: there is already");
    assertUnreadable(() -> read(inkwellText("tag a")), "a tag has 1 to 2000 characters");
    assertThatIllegalArgumentException().isThrownBy(() -> RECORD.withTag("two words", "a"));
    assertThat(RECORD.withTag("a", "x".repeat(2000)).tags()).containsKey("a");
    assertThatIllegalArgumentException().isThrownBy(() -> RECORD.withTag("a", "x".repeat(2001)));
  }

  @Test
  void aRecordHasAtMostAThousandTags() {
    String tags =
        IntStream.range(0, 1000).mapToObj(i -> "tag k" + i + " a; ").collect(Collectors.joining());
    GameRecord<GameState> full = read(inkwellText(tags + "bag E"));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> full.withTag("more", "a"))
        .withMessage("a record has at most 1000 tags");
  }

  @Test
  void namesKeepTheirJoiners() {
    for (String name : List.of("👩\u200D💻", "علی\u200Cرضا")) {
      assertThat(read(RECORD.withName(TWO, name).toText()).nameOf(TWO)).isEqualTo(name);
    }
  }

  @Test
  void aCommentWhoseLineIsDroppedIsKeptEvenAtTheEnd() {
    assertThat(
            read(inkwellText("inkwell E; rack 2 A; # a; turn 1; # b; rule pass forced")).toText())
        .endsWith("# a\n# b\nturn 1\n");
  }
}
