package io.github.tilewright.dictionary;

import static io.github.tilewright.dictionary.Fixtures.ENGLISH;
import static io.github.tilewright.dictionary.Fixtures.read;
import static io.github.tilewright.dictionary.Fixtures.report;
import static io.github.tilewright.dictionary.Fixtures.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.github.tilewright.dictionary.reading.Form;
import io.github.tilewright.dictionary.reading.ReadOptions;
import io.github.tilewright.dictionary.reading.ReadReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadOptionsTest {
  private static ReadOptions.Builder options() {
    return ReadOptions.builder();
  }

  @Test
  void theFormSettlesLinesOfSeveralWords() throws IOException {
    String file = "ice cream\nhot dog\ncat";
    assertThat(text(read(file, options().form(Form.PLAIN)))).isEqualTo("CAT");
    assertThat(text(read(file, options().form(Form.DEFINITIONS)))).isEqualTo("CAT HOT ICE");
    assertThat(text(read(file, options().form(Form.INLINE)))).isEqualTo("CAT CREAM DOG HOT ICE");
    assertThat(text(read("cat\ndog 1\nzoo", options().form(Form.COUNTS).skipLines(0))))
        .isEqualTo("CAT DOG ZOO");
    assertThat(text(read("cat,1\ndog,2", options().form(Form.TABLE)))).isEqualTo("CAT DOG");
    assertThatThrownBy(() -> read(file, options().form(Form.JSON)))
        .hasMessageContaining("expected [");
  }

  @Test
  void aColumnIsChosenByHeadingOrNumber() throws IOException {
    String file = "English,French\ncat,chat\ndog,chien";
    assertThat(text(read(file, options().column("french")))).isEqualTo("CHAT CHIEN");
    assertThat(text(read(file, options().column("1").skipLines(1)))).isEqualTo("CAT DOG");
    assertThat(text(read("cat  chat\ndog chien", options().column("2")))).isEqualTo("CHAT CHIEN");
    assertThat(text(read("word,mot\ncat,chat", options().column("2")))).isEqualTo("CHAT");
    assertThatThrownBy(() -> read(file, options().column("Dutch")))
        .hasMessage("no column is headed \"Dutch\"");
    assertThatThrownBy(() -> read(file, options().column("7")))
        .hasMessageContaining("no words, read as column 7");
  }

  @Test
  void aColumnOfJsonIsAKey() throws IOException {
    String file = "[{\"en\": \"cat\", \"fr\": \"chat\"}, {\"en\": \"dog\", \"fr\": \"chien\"}]";
    assertThat(text(read(file))).isEqualTo("CAT DOG");
    assertThat(report(read(file)).warnings()).singleElement().asString().contains("key \"fr\"");
    assertThat(text(read(file, options().column("fr")))).isEqualTo("CHAT CHIEN");
    assertThat(report(read(file, options().column("fr"))).warnings()).isEmpty();
  }

  /** The words are those that 1.0.0 found in each file. */
  @Test
  void theReportNamesTheOptionsThatReadAFileAsVersionOneDid() throws IOException {
    assertFormerly(
        "alphagrams.txt",
        "--column 1 --separator tab --skip-lines 0",
        options().column("1").separator('\t').skipLines(0),
        "ACEF ACT AERTW DGO EHNOST");
    assertFormerly(
        "equals-translations.txt",
        "--column 2 --separator \",\" --skip-lines 0",
        options().column("2").separator(',').skipLines(0),
        "KOETER LOKAL MIEZE NASS OFFEN");
    assertFormerly(
        "one-line.py",
        "--form inline --separator \",\" --skip-lines 0",
        options().form(Form.INLINE).separator(',').skipLines(0),
        "CAT DOG HONEST");
    assertFormerly("sections.dic", "--form plain", options().form(Form.PLAIN), "CAFE DOG");
    assertThat(report(read("cat\ndog")).formerOptions()).isEmpty();
    assertThat(report(read("- cat\n- dog")).formerOptions()).isEmpty();
  }

  private static void assertFormerly(
      String shape, String named, ReadOptions.Builder options, String words) throws IOException {
    String file = Files.readString(Fixtures.resource("shapes/" + shape));
    assertThat(report(read(file)).formerOptions()).contains(named);
    assertThat(text(read(file, options))).isEqualTo(words);
  }

  @Test
  void aListThatIsMostlyCapitalsIsNotToldToDropThem() throws IOException {
    assertThat(report(read("CAT\nDOG\nzoo")).warnings()).isEmpty();
    assertThat(report(read("CAT\nDOG\nzoo", options().dropNames(true))).warnings())
        .singleElement()
        .asString()
        .contains("unset drop-names");
  }

  @Test
  void anySeparatorCanBeGiven() throws IOException {
    assertThat(text(read("1:cat\n2:dog", options().separator(':')))).isEqualTo("CAT DOG");
    assertThat(text(read("cat/dog/zoo", options().separator('/')))).isEqualTo("CAT DOG ZOO");
  }

  @Test
  void skipLinesSaysExactlyWhereTheTitleEnds() throws IOException {
    assertThat(text(read("Word\n\ncat\ndog", options().skipLines(0)))).isEqualTo("CAT DOG WORD");
    assertThat(text(read("pets\n\ncat\ndog", options().skipLines(3)))).isEqualTo("DOG");
  }

  @Test
  void namesAreKeptWithAWarningOrDropped() throws IOException {
    String file = "cat\nParis\nNATO\ndog";
    assertThat(text(read(file))).isEqualTo("CAT DOG NATO PARIS");
    assertThat(report(read(file)).warnings())
        .singleElement()
        .asString()
        .contains("\"Paris\" on line 2", "drop-names");
    WordList dropped = read(file, options().dropNames(true));
    assertThat(text(dropped)).isEqualTo("CAT DOG");
    assertThat(report(dropped).warnings()).isEmpty();
    assertThat(report(read("CAT\nDOG")).warnings()).isEmpty();
  }

  @Test
  void aListIsNamedInOneWord(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("club words.txt"), "cat");
    assertThat(WordList.read(file, ENGLISH).name()).isEqualTo("club-words.txt");
    assertThat(WordList.read(file, ENGLISH, options().name("club").build()).name())
        .isEqualTo("club");
    assertThat(read("cat").name()).isEqualTo("custom");
    assertThat(read("cat", options().name("club")).name()).isEqualTo("club");
  }

  @Test
  void progressIsToldEveryHundredThousandEntries() throws IOException {
    List<Integer> told = new ArrayList<>();
    read("cat\n".repeat(250_000), options().progress(told::add));
    assertThat(told).containsExactly(100_000, 200_000);
  }

  @Test
  void senselessOptionsFailFast() {
    assertThatIllegalArgumentException().isThrownBy(() -> options().column("0"));
    assertThatIllegalArgumentException().isThrownBy(() -> options().skipLines(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> options().separator('a'));
    assertThatIllegalArgumentException().isThrownBy(() -> options().name("two words"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> options().form(Form.JSON).column("1").build());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> options().form(Form.PLAIN).separator(',').build());
  }

  @Test
  void theReportAccountsForEveryEntry() throws IOException {
    WordList list =
        read("Our list\n\n# pets\ncat\ncat\ncat's\nкот\n\u001b[2J\ndog\nzoo\n" + "a".repeat(65));
    assertThat(report(list).toString())
        .isEqualTo(
            """
            3 words (one entry a line, UTF-8); 1 repeated, 5 skipped
              1 skipped as a title, header or total: "Our list" (line 1)
              1 skipped with an apostrophe: "cat's" (line 6)
              1 skipped with some other symbol: "<U+001B>[2J" (line 8)
              1 skipped with a letter outside the alphabet: "кот" (line 7)
              1 skipped as longer than the limit of 64 letters: "%s…" (line 11)"""
                .formatted("a".repeat(40)));
    assertThat(report(list).skips())
        .extracting(ReadReport.Skip::code, skip -> skip.examples().get(0).line())
        .containsExactly(
            tuple("title", 1),
            tuple("apostrophe", 6),
            tuple("symbol", 8),
            tuple("foreign-letter", 7),
            tuple("too-long", 11));
    assertThat(list.withName("other").report()).isEqualTo(list.report());
    assertThat(list.filter(word -> true).report()).isEmpty();
  }
}
