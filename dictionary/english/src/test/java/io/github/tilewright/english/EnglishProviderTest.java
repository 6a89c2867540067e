package io.github.tilewright.english;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Ascii;
import com.google.common.hash.Hashing;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.LexiconProvider;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.dictionary.internal.PackedWords;
import io.github.tilewright.dictionary.internal.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EnglishProviderTest {
  /** Records name these lists and their fingerprints, so none of this may change. */
  @ParameterizedTest
  @CsvSource({
    "english-1, 255065, 6a4055936d963745,"
        + " eac0b8ee5f301b958ed0a02c4691fb081a3c86c2a63a9451a1796631687f48d1",
    "english-common-1, 40229, 1711e27c9aa91e16,"
        + " 0b430ffd773096412f8929d948469d994771ca064f7339f78b408a4569ee3b10",
    "english-beginner-1, 11110, 85e00798a508850c,"
        + " 077691dfc5995a88ea642884e363358ced6f2bfdd24f3d3d9e2edd3988e50405",
    "english-offensive-1, 671, f5eedcbbbd6a4a9a,"
        + " 5b3377e6c4441e7627d49bd7549e4a3846d8b95683df431f23ec51af175bb9be",
    "english-family-1, 254394, 745178d7b02becab,"
        + " 5a28e3c403ea9489023715d29a1388ff2ca46f8ef7216840025b01b1be3e3847",
    "english-offensive-2, 1187, cc56c124b0eb67ea,"
        + " 169afc13359f33e70526e6aeedb8d43b84d66a5264cbedd89fe6c309c0512166",
    "english-family-2, 253878, 9de9946ebcaacf5b,"
        + " f2d5b1c8f1fad63f12c6edafb46d80d60e3788ccfd5baea80c87c0a0a9141022",
  })
  void eachListIsPinned(String name, int size, String fingerprint, String sha256) {
    WordList list = WordList.load(name);
    assertThat(list.name()).isEqualTo(name);
    assertThat(list.size()).isEqualTo(size);
    assertThat(list.fingerprint()).hasValue(fingerprint);
    String text = Ascii.toLowerCase(Text.join("\n", list)) + "\n";
    assertThat(Hashing.sha256().hashString(text, UTF_8)).hasToString(sha256);
    assertThat(Lexicon.load(name)).isSameAs(list);
  }

  @Test
  void aPackedListIsTheSameAsItsText() throws IOException {
    WordList text =
        WordList.read(Path.of("src/main/words/english-common-1.txt"), Alphabet.english());
    WordList packed = WordList.load("english-common-1");
    assertThat(text.equals(packed)).isTrue();
    assertThat(text.fingerprint()).isEqualTo(packed.fingerprint());
  }

  @Test
  void theTiersNest() {
    WordList all = WordList.load("english-1");
    WordList common = WordList.load("english-common-1");
    assertThat(WordList.load("english-beginner-1").minus(common)).isEmpty();
    assertThat(common.minus(all)).isEmpty();
    assertThat(WordList.load("english-offensive-1").minus(all)).isEmpty();
    assertThat(List.of("QI", "ZA", "EMAIL", "BLOG", "COLOUR", "COLOR")).allMatch(all::contains);
    assertThat(List.of("A", "LONDON", "KCAL")).noneMatch(all::contains);
  }

  @Test
  void theSecondFamilyListLosesMoreSlursAndDerivedForms() {
    WordList offensive = WordList.load("english-offensive-2");
    assertThat(WordList.load("english-offensive-1").minus(offensive)).isEmpty();
    assertThat(offensive.minus(WordList.load("english-1"))).isEmpty();
    assertThat(List.of("MONG", "MONGS", "GIPPED", "LEZZES", "OFAY", "WOGGISH", "BADASSED"))
        .allMatch(WordList.load("english-family-1")::contains)
        .noneMatch(WordList.load("english-family-2")::contains);
  }

  @ParameterizedTest
  @ValueSource(strings = {"english-family-1", "english-family-2"})
  void aFamilyListLosesSwearWordsAndKeepsInnocentOnes(String name) {
    WordList family = WordList.load(name);
    assertThat(List.of("SHIT", "SHITS", "FUCKING", "BITCHES", "ARSEHOLES"))
        .noneMatch(family::contains);
    assertThat(List.of("WELFARE", "GABLES", "ASSESS", "SPICES", "COCKTAIL", "NIGGLE", "TITLE"))
        .allMatch(family::contains);
  }

  @Test
  void anUnknownNameListsTheKnownOnes() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Lexicon.load("english"))
        .withMessageContaining("english-1, english-beginner-1");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new EnglishProvider().load("english"))
        .withMessageContaining("english-1");
  }

  @Test
  void aDamagedPackedListIsRefused() throws IOException {
    byte[] sound = resource("english-offensive-1.packed");
    for (int at = 0; at < sound.length; at += at < 40 ? 1 : 97) {
      byte[] changed = sound.clone();
      changed[at] ^= 1;
      for (byte[] damaged : List.of(changed, Arrays.copyOf(sound, at))) {
        assertThatIOException()
            .isThrownBy(
                () ->
                    WordList.read(
                        new PackedWords.Bundled(new ByteArrayInputStream(damaged)),
                        Alphabet.english()));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "SCOWL-copyright.txt, Kevin Atkinson",
    "UKACD-README.txt, J Ross Beresford",
    "cuss-license.txt, Titus Wormer",
    "MODIFIED.txt, MODIFIED"
  })
  void theNoticesShip(String file, String text) throws IOException {
    String whole = new String(resource("/META-INF/licenses/tilewright-english/" + file), UTF_8);
    assertThat(whole).contains(text);
    assertThat(Lexicon.notices()).singleElement().asString().contains(whole);
  }

  @Test
  void theNoticeBeginsWithTheCreditThatMustBeDisplayed() {
    assertThat(Lexicon.notices().get(0).lines().findFirst().orElseThrow())
        .endsWith("Copyright (c) J Ross Beresford 1993-2000. All Rights Reserved.");
  }

  @Test
  void aNativeImageIsToldOfEveryResource() throws IOException {
    Path classes = Path.of("target/classes");
    String config =
        Files.readString(
            classes.resolve(
                "META-INF/native-image/io.github.tilewright/tilewright-english/resource-config.json"));
    List<String> patterns =
        Pattern.compile("\"pattern\": \"(.*)\"")
            .matcher(config)
            .results()
            .map(match -> match.group(1).replace("\\\\", "\\"))
            .toList();
    try (Stream<Path> files = Files.walk(classes).filter(Files::isRegularFile)) {
      assertThat(files.map(file -> Text.join("/", classes.relativize(file))))
          .filteredOn(file -> file.matches(".*(\\.packed|/licenses/.*|/services/.*)"))
          .hasSizeGreaterThan(9)
          .allMatch(file -> patterns.stream().anyMatch(file::matches));
    }
  }

  @Test
  void aFatJarThatLostTheListsIsToldHowToMendIt() throws Exception {
    URL[] classes = {Path.of("target/classes").toUri().toURL()};
    try (URLClassLoader withoutResources =
        new URLClassLoader(classes, Lexicon.class.getClassLoader()) {
          @Override
          public Class<?> loadClass(String name) throws ClassNotFoundException {
            return name.contains(".english.") ? findClass(name) : super.loadClass(name);
          }

          @Override
          public InputStream getResourceAsStream(String name) {
            return null;
          }
        }) {
      Class<?> type = withoutResources.loadClass(EnglishProvider.class.getName());
      LexiconProvider provider = (LexiconProvider) type.getConstructor().newInstance();
      assertThatThrownBy(() -> provider.load("english-1"))
          .isInstanceOf(UncheckedIOException.class)
          .hasMessageContainingAll("english-1.packed is missing", "fat jar", "must keep");
    }
  }

  private static byte[] resource(String name) throws IOException {
    try (InputStream in = EnglishProvider.class.getResourceAsStream(name)) {
      return in.readAllBytes();
    }
  }
}
