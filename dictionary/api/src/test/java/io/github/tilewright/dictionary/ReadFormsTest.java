package io.github.tilewright.dictionary;

import static io.github.tilewright.dictionary.Fixtures.ENGLISH;
import static io.github.tilewright.dictionary.Fixtures.SPANISH;
import static io.github.tilewright.dictionary.Fixtures.read;
import static io.github.tilewright.dictionary.Fixtures.report;
import static io.github.tilewright.dictionary.Fixtures.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.github.tilewright.dictionary.reading.Form;
import io.github.tilewright.dictionary.reading.ReadOptions;
import io.github.tilewright.dictionary.reading.WordListException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ReadFormsTest {
  private static final String FIVE = "CAFE CAT DOG HONEST WATER";

  @ParameterizedTest
  @CsvSource({
    "array.json, JSON, UTF-8, 0",
    "decomposed.txt, PLAIN, UTF-8, 0",
    "definitions.txt, DEFINITIONS, UTF-8, 0",
    "frequency.txt, COUNTS, UTF-8, 0",
    "gzipped, PLAIN, UTF-8, 0",
    "latin1.txt, PLAIN, windows-1252, 0",
    "one-line.txt, INLINE, UTF-8, 0",
    "plain.txt, PLAIN, UTF-8, 0",
    "sheet.csv, TABLE, UTF-8, 1",
    "system.txt, PLAIN, UTF-8, 4",
    "titled.txt, PLAIN, UTF-8, 1",
    "typed.txt, PLAIN, UTF-8, 0",
    "utf16.txt, PLAIN, UTF-16LE, 0",
    "windows.txt, PLAIN, UTF-8, 0"
  })
  void everySampleGivesItsFiveWords(String file, Form form, String encoding, int skipped)
      throws Exception {
    WordList list =
        WordList.read(Path.of(getClass().getResource("/samples/" + file).toURI()), ENGLISH);
    assertThat(text(list)).isEqualTo(FIVE);
    assertThat(list.name()).isEqualTo(file);
    assertThat(report(list).form()).isEqualTo(form);
    assertThat(report(list).encoding().name()).isEqualTo(encoding);
    assertThat(report(list).skipped()).isEqualTo(skipped);
  }

  @ParameterizedTest
  @CsvSource({
    "alphagrams.txt, MARKED",
    "bullets.md, MARKED",
    "definitions.json, JSON",
    "equals-translations.txt, MARKED",
    "graph.kwg, KWG",
    "keyboard.combined, MARKED",
    "objects.json, JSON",
    "one-line.py, JSON",
    "sections.dic, MARKED",
    "single-quotes.js, JSON",
    "wrapped.json, JSON"
  })
  void everyShapeGivesItsFiveWords(String file, Form form) throws IOException {
    WordList list = WordList.read(Fixtures.resource("shapes/" + file), ENGLISH);
    assertThat(text(list)).isEqualTo(FIVE);
    assertThat(report(list).form()).isEqualTo(form);
    assertThat(report(list).warnings()).hasSize(file.contains("translations") ? 1 : 0);
    ReadOptions named = ReadOptions.builder().form(form).build();
    assertThat(WordList.read(Fixtures.resource("shapes/" + file), ENGLISH, named)).isEqualTo(list);
  }

  @Test
  void commentsInSourceCodeHoldNoWords() throws IOException {
    assertThat(text(read("/* Ann's\n 'cow' */\nw = ['cat', // 'pig'\n'dog']")))
        .isEqualTo("CAT DOG");
  }

  @Test
  void theCodeAroundAnArrayBringsNoWarning() throws IOException {
    WordList list =
        read(
            """
            export const WORDS = ['cat', 'dog']
            function today() {
              let start = new Date(first).getTime(), days = Math.floor(since(start) / length)
              return WORDS[days]
            }""");
    assertThat(text(list)).isEqualTo("CAT DOG");
    assertThat(report(list).warnings()).isEmpty();
  }

  @Test
  void sourceCodeThatIsCutShortIsReadWithAWarning() throws IOException {
    WordList list = read("w = [\n'cat',\n'dog',\n");
    assertThat(text(list)).isEqualTo("CAT DOG");
    assertThat(report(list).warnings()).singleElement().asString().contains("cut short");
  }

  @Test
  void phrasesAtTheTopAreNotATitle() throws IOException {
    for (String file :
        List.of("New York\nSan Marino\ncat\ndog", "ice cream 9\nhot dog 8\ncat 7\ndog 6\nzoo 5")) {
      assertThat(report(read(file)).skips())
          .singleElement()
          .asString()
          .startsWith("2 skipped with a space");
    }
  }

  /** Each has a slash for a line break, and is tried with every line ending. */
  static Stream<String> layouts() {
    return Stream.of(
        "cafe/cat/dog/honest/water",
        "\"cafe\"/\"cat\",/dog;;/honest # a virtue/\u00a0water\u00a0/\u001a",
        "cafe/cat/\ufeffdog/honest/water",
        "CAFE#/CAT+/DOG/HONEST$/WATER",
        "```text/cafe/cat/dog/honest/water/```",
        "My list/Made in May, 2020/Not for sale//cafe/cat/dog/honest/water",
        "Animals//cafe/cat/dog/honest/water",
        "animals/=======/cafe/cat/dog/honest/water",
        "Word/cafe/cat/dog/honest/water",
        "word/cafe/cat/dog/honest/water",
        "cafe//cat/dog/honest/water",
        "water//cafe/cat/dog/honest",
        "5/cafe/cat/dog/honest/water",
        "Club Words (2019). 5 words.//CAFE\ta bar/CAT\ta pet/DOG\t\"Rex\", say/HONEST\ttrue/WATER\ta drink",
        "Club word list/CAFE a bar/CAT a pet, furry/DOG a pet/HONEST true/WATER a drink",
        "NWL word list//CAFE a bar/CAT a pet/DOG a pet/HONEST true/WATER a drink",
        "CLUB WORD LIST/CAFE a bar/CAT a pet/DOG a pet/HONEST true/WATER a drink",
        "CAFE a bar/CAT/DOG a pet/HONEST/WATER a drink",
        "CAFE/CAT a pet/DOG/HONEST/WATER a drink",
        "CAFE a bar, inn, pub/CAT a pet, furry, small/DOG a pet, hound/HONEST true, frank/WATER a drink, wet",
        "cafe a small bar [n]/cat a pet [n]/dog a pet [n]/honest true [adj]/water a drink [n]",
        "CAFE A SMALL BAR [N]/CAT A PET [N]/DOG A PET [N]/HONEST TRUE [ADJ]/WATER A DRINK [N]",
        "My glossary/cafe: a bar/cat: a pet/dog: a pet/honest: true/ice cream: a sweet/water: a drink",
        "CAFE\t\"a bar/CAT\ta pet/DOG\ta pet\"/HONEST\ttrue/WATER\ta drink",
        "cafe/cat\ta pet/dog/honest/water\ta drink",
        "cafe - a bar/cat - a pet/dog - a pet/honest - true/water - a drink",
        "cafe\ta bar/cat\ta pet/dog\ta pet/honest\tnot lying/ice cream\ta sweet/water\ta drink",
        "CAFE\tbar/CAT\tpet/DOG\thound/HONEST\ttrue/WATER\tdrink",
        "word count/water 99999999999/cat 1,234/ice cream 40/dog 3.5/honest 2/cafe 1",
        "Frequencies 2020//water 9/cat 8/dog 7/honest 2/cafe 1",
        "     12 water/      9 cat/      3 dog/      2 honest/      1 cafe",
        "1. cafe/2. cat/3. dog/4. honest/5. water",
        "cafe\t5/cat\t4/dog\t3/honest\t2/water\t1",
        "term,count/cafe,5/cat,4/dog,3/honest,2/water,1",
        "word,count/cafe,5/cat,4/dog,3/honest,2/water,1/Total,15",
        "sep=;/Our list;;/;;/Note;WORD;n/a;cafe;1/b;cat;2/c;dog;3/d;honest;4/e;water;5",
        "#,Word,Type/1,cafe,bar/#REF!,cat,pet/3,dog,hound/4,honest,true/5,water,drink",
        "French,English word/bar,cafe/chat,cat/chien,dog/franc,honest/eau,water",
        "word,note/cafe,\"one/two,three\"/cat,\"a \"\"pet\"\"\"/dog,/word,note/honest,x/water,y",
        "note,word/a,cafe/b,cat/c,dog/one,two,three/d,honest/e,water",
        "noun,cafe/noun,cat/noun,dog/adj,honest/noun,water",
        "Spelling;Meaning/cafe;a bar/cat;a pet/dog;a pet/honest;not lying/water;a drink",
        "| Word | Note |/|---|---|/| cafe | a |/| cat | b |/| dog | c |/| honest | d |/| water | e |",
        "\tcafe/\tcat/\tdog/\thonest/\twater",
        "water;cat;dog;honest;cafe",
        "Five words, for a club//# sorted, too/\"cafe\", \"cat\", \"dog\", honest, water # wet, cold",
        "cafe, cat, dog,/honest, water",
        "water, cat, dog/honest, cafe");
  }

  static Stream<String> codeAndMarkup() {
    return Stream.of(
        "[/ \"cafe\",/ \"cat\", \"dog\", \"ice cream\",/ \"honest\", \"water\",/]",
        "```json/[\"cafe\",\"cat\",\"dog\",\"honest\",\"water\"]/```",
        "{\"cafe\": 1, \"cat\": 2.5e3, \"dog\": 1, \"honest\": 1, \"water\": 1}",
        "[\"cafe\", \"cat\"] [\"dog\", \"honest\", \"water\"]",
        "{\"name\": \"club\", \"tags\": [\"en\"], \"words\": [\"cafe\", \"cat\", \"dog\", \"honest\", \"water\"]}",
        "{\"c\": [\"cafe\", \"cat\"], \"d\": [\"dog\"], \"rest\": [\"honest\", \"water\"]}",
        "{\"w\": \"cafe\"}/{\"w\": \"cat\"}/{\"w\": \"dog\"}/{\"w\": \"honest\"}/{\"w\": \"water\"}",
        "const w = [{word: 'cafe', n: 1}, {word: 'cat'}, {word: 'dog'}, {word: 'honest'}, {word: 'water'}]",
        "import x from 'y'/const A: string[] = ['caf\\xe9',/'cat']/const B = [/'dog', 'it\\'s', 'honest', 'water'];",
        "# Ann's list/WORDS = (/'cafe', 'cat', # 'cow'/'dog', 'honest', 'water')",
        "class A {/static String[] W = {\"cafe\", \"cat\",/\"dog\", \"honest\", \"water\"};/}",
        "var w = List.of(\"cafe\", \"cat\", \"dog\", \"honest\", \"water\");",
        "words:/  - cafe/  - cat/  - dog/  - honest/  - water",
        "* cafe: a bar/* [x] cat/* dog/* ice cream/* honest/* water",
        "CAFE/CAT=a pet/DOG=\"Rex/HONEST=true/WATER=a drink",
        "acef  cafe/act   cat/dgo   dog/ehnost honest/aertw water",
        "CAFE\tACEF/CAT\tACT/DOG\tDGO/HONEST\tEHNOST/WATER\tAERTW",
        "CAFE\tFACE/CAT\tACT/DOG\tGOD/HONEST\tETHNOS/WATER\tTAWER",
        "sep=,/CAFE=a,b/CAT=c,d/DOG=e,f/HONEST=g,h/WATER=i,j",
        "Alphagram,Word/ACEF,CAFE/ACT,CAT/DGO,DOG/EHNOST,HONEST/AERTW,WATER",
        "word=cafe,f=9/word=cat,f=8/word=dog,f=7/word=im,f=0,not_a_word=true/word=honest,f=6/word=water,f=5");
  }

  @ParameterizedTest
  @MethodSource({"layouts", "codeAndMarkup"})
  void readsAsPeopleWrite(String layout) throws IOException {
    for (String ending : List.of("\n", "\r\n", "\r")) {
      assertThat(text(read(layout.replace("/", ending)))).isEqualTo(FIVE);
      assertThat(text(read(ending + layout.replace("/", ending) + ending))).isEqualTo(FIVE);
    }
  }

  static Stream<Arguments> refusals() {
    return Stream.of(
        arguments("", "holds no words"),
        arguments("# nothing\n\n", "holds no words"),
        arguments("123\n456\n", "2 skipped with a digit: \"123\" (line 1)"),
        arguments("Rank;Word;Note\n", "only a table's header"),
        arguments("3\ncat/SM\ndog/SM\nwater\n", "Hunspell example"),
        arguments("cat/SM\ndog/SM\nwater\n", "Hunspell example"),
        arguments("ice cream\nhot dog\nsea water\n", "line 1: most lines hold several words"),
        arguments("cat dog water", "form option"),
        arguments(
            "It was a dark night, and\nthe rain fell on all\nof us who were out.", "form option"),
        arguments("cat,chat\ndog,chien\nwater,eau\n", "columns 1 and 2 could both"),
        arguments("word,word\ncat,chat\n", "column option"),
        arguments("word,note\ncat,\"a pet\ndog,a pet\n", "line 2: a quote opens"),
        arguments("word,note\ncat,\"a pet\ndog,\"a pet\"\n", "line 2: a quote opens"),
        arguments("[\"cat\",\n\"dog\"", "line 2: a bracket is not closed"),
        arguments("[\"cat\", \"do", "not closed"),
        arguments("[\"c\\u00zz\"]", "a hex digit"),
        arguments("[\"cat\"}", "closes nothing"),
        arguments("[".repeat(300), "more than 200 deep"),
        arguments(
            "[Header]\nKey=AB12\n[Words]\nqwErTy",
            "line 2: this Scrabble3D dictionary is encrypted"),
        arguments("1100\n" + "Abad\n".repeat(1000) + "gato/S\n".repeat(100), "Hunspell example"),
        arguments("<!DOCTYPE html>\n<p>\nmissing\n</p>", "HTML"),
        arguments("PK\3\4cat\ndog\n", "zip archive"),
        arguments("%PDF-1.7\nstream\n", "PDF"),
        arguments("\1\2\3\4\5cat\n", "binary"),
        arguments("cat\n".repeat(40) + "dog\0\n", "line 41: this is binary"));
  }

  @ParameterizedTest
  @MethodSource("refusals")
  void refusesWhatItCouldMisread(String file, String cause) {
    assertThatThrownBy(() -> read(file))
        .isInstanceOf(WordListException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void wordsThatLookLikeHeadingsStayWords() throws IOException {
    assertThat(text(read("cat\nword\ntotal"))).isEqualTo("CAT TOTAL WORD");
    assertThat(text(read("word,count\ncat,5\nword,4\ntotal,3"))).isEqualTo("CAT TOTAL WORD");
    assertThat(text(read("cat\ta pet\nword\ta unit\nzoo\ta park"))).isEqualTo("CAT WORD ZOO");
    assertThat(text(read("word, sword, words"))).isEqualTo("SWORD WORD WORDS");
  }

  @Test
  void aDoubtfulFirstLineIsKeptWithAWarning() throws IOException {
    WordList list = read("word\nsword\ncat");
    assertThat(text(list)).isEqualTo("CAT SWORD WORD");
    assertThat(report(list).warnings())
        .containsExactly("line 1, \"word\", was read as a word; if it is a title, set skip-lines");
  }

  @Test
  void phrasesAndSymbolsAreSkippedWhole() throws IOException {
    assertThat(text(read("ice cream\ncat\nC++\nC#\nkm/h\nnº\ndog\nNew York\nzoo")))
        .isEqualTo("CAT DOG ZOO");
    assertThat(text(read("cat\ntop 10"))).isEqualTo("CAT");
  }

  @Test
  void aLineOfManyEntriesMayPassTheLimitOnLines() throws IOException {
    assertThat(text(read("cat, dog, ".repeat(110_000) + "zoo"))).isEqualTo("CAT DOG ZOO");
    assertThat(text(read("[" + "\"cat\",".repeat(180_000) + "\"zoo\"]"))).isEqualTo("CAT ZOO");
  }

  @Test
  void bracketedTilesAreNotJson() throws IOException {
    assertThat(text(read("[CH]ICO\nperro".getBytes(UTF_8), SPANISH))).isEqualTo("CHICO PERRO");
  }
}
