package io.github.tilewright.examples.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HunspellLexiconTest {
  private static final Path DIC = Path.of("src/test/resources/tiny.dic");
  private static final Path AFF = Path.of("src/test/resources/tiny.aff");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"index, LANG tr_TR", "tr_TR, # The name gives the language."})
  void turkishKeepsItsTwoKindsOfI(String name, String languageLine) throws Exception {
    Path dic = Files.writeString(folder.resolve(name + ".dic"), "3\nkedi\nkız\nşeker\n");
    Path aff = Files.writeString(folder.resolve(name + ".aff"), "SET UTF-8\n" + languageLine);

    HunspellLexicon words = HunspellLexicon.read("turkish", dic, aff);

    assertThat(List.of("KEDİ", "KIZ", "ŞEKER")).allMatch(words::contains).allMatch(words::accepts);
    assertThat(List.of("KEDI", "KİZ", "SEKER")).noneMatch(words::contains);
    assertThat(List.of("kedi", "kız")).allMatch(words::accepts);
  }

  @Test
  void swappedFilesAreToldApart() {
    assertThatThrownBy(() -> HunspellLexicon.read("tiny", AFF, DIC))
        .isInstanceOf(ParseException.class)
        .hasMessageContaining("give the .dic file first");
  }

  @Test
  void aDamagedAffixFileIsACheckedFault() throws IOException {
    Path aff = Files.writeString(folder.resolve("bad.aff"), "FLAG sideways\n");

    assertThatThrownBy(() -> HunspellLexicon.read("tiny", DIC, aff))
        .isInstanceOf(IOException.class)
        .hasMessageContaining("not a Hunspell dictionary");
  }
}
