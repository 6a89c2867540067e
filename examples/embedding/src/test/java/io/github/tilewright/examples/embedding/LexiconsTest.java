package io.github.tilewright.examples.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.tilewright.core.Codes;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.crossword.Run;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordList;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LexiconsTest {
  private static final Seat ME = Seat.of(1);

  @Test
  void aDatabaseFileRefereesAGame(@TempDir Path folder) throws SQLException {
    String url = "jdbc:sqlite:" + folder.resolve("words.db");
    try (Connection database = DriverManager.getConnection(url)) {
      SqliteLexicon.create(database, Alphabet.english(), List.of("Water", "water", "café"));
    }
    try (Connection database = DriverManager.getConnection(url)) {
      Lexicon words = SqliteLexicon.open("club", Alphabet.english(), database);
      InkwellState game = gameOn(words, "ACEFRTW");

      assertThat(game.attempt(InkwellMove.write(ME, "Café")).isAccepted()).isTrue();
      assertThat(game.attempt(InkwellMove.write(ME, "wafer")).violations())
          .extracting(Violation::code)
          .containsExactly(Codes.NOT_A_WORD);
      assertThat(words.contains("' OR ''='")).isFalse();
    }
  }

  @Test
  void aDatabasePlaysTheSameGameAsAListOfItsWords() throws SQLException {
    WordList list = WordList.load("english-beginner-1").filter(word -> word.length() <= 5);
    try (Connection database = DriverManager.getConnection("jdbc:sqlite::memory:")) {
      SqliteLexicon.create(database, list.alphabet(), list.stream().map(Word::toString).toList());
      InkwellState game =
          SqliteLexicon.playAgainstBot(SqliteLexicon.open("club", list.alphabet(), database));

      assertThat(game.view().page())
          .hasSizeGreaterThan(5)
          .anyMatch(word -> word.flourishes() > 0)
          .isEqualTo(SqliteLexicon.playAgainstBot(list).view().page());
    }
  }

  @Test
  void whenTheDatabaseIsGoneOnlyCachedVerdictsAreGiven() throws SQLException {
    InkwellState game;
    try (Connection database = DriverManager.getConnection("jdbc:sqlite::memory:")) {
      SqliteLexicon.create(database, Alphabet.english(), List.of("rate", "water"));
      game = gameOn(SqliteLexicon.open("club", Alphabet.english(), database), "AERTW");
      game.play(InkwellMove.write(ME, "water"));
    }

    assertThatThrownBy(() -> game.attempt(InkwellMove.write(ME, "rate")))
        .hasMessageContaining("cannot look up RATE in club");
    assertThat(game.attempt(InkwellMove.write(ME, "water")).isAccepted()).isTrue();
  }

  @Test
  void aListWithABadWordLeavesNoHalfMadeTable() throws SQLException {
    try (Connection database = DriverManager.getConnection("jdbc:sqlite::memory:")) {
      assertThatThrownBy(
              () -> SqliteLexicon.create(database, Alphabet.english(), List.of("rate", "wa7er")))
          .hasMessageContaining("wa7er");

      SqliteLexicon.create(database, Alphabet.english(), List.of("water"));
      assertThat(SqliteLexicon.open("club", Alphabet.english(), database).contains("RATE"))
          .isFalse();
    }
  }

  @Test
  void hunspellAppliesAffixesAndKeepsOutNames() throws Exception {
    Path files = Path.of("src/test/resources");
    Lexicon words =
        HunspellLexicon.read("tiny", files.resolve("tiny.dic"), files.resolve("tiny.aff"));

    assertThat(List.of("LOCK", "UNLOCKED", "PONIES", "RATED")).allMatch(words::contains);
    assertThat(List.of("PONYS", "UNWATER", "PARIS", "NASA")).noneMatch(words::contains);
    assertThat(gameOn(words, "EINOPS").play(InkwellMove.write(ME, "ponies")).score(ME).total())
        .isEqualTo(8 + 6);
    assertThat(Crossword.parse("RATES/....X").invalidRuns(words))
        .extracting(Run::text)
        .containsExactly("SX");
  }

  @Test
  void aRecordFindsAnInstalledLexiconByItsName() {
    Lexicon club = Lexicon.load("club-1");
    GameRecord<InkwellState> record =
        GameRecord.of(
            Inkwell.builder()
                .lexicon(club)
                .build()
                .position(1)
                .word(ME, "WRITE")
                .rack(ME, "GHILT")
                .build());
    record = record.play(InkwellMove.steal(ME, 0, "tilewright"));

    assertThat(GameRecord.parse(record.toText()).state()).isEqualTo(record.state());
    assertThat(Lexicon.load("club-1")).isSameAs(club);
    assertThatThrownBy(() -> Lexicon.load("club-2")).hasMessageContainingAll("club-1", "english-1");
  }

  private static InkwellState gameOn(Lexicon words, String rack) {
    return Inkwell.builder()
        .lexicon(words)
        .freePass(true)
        .build()
        .position(2)
        .rack(ME, rack)
        .build();
  }
}
