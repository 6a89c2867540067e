package io.github.tilewright.scoring;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.Lists;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TileSetCsvTest {
  private static TileSet read(String file) throws IOException {
    return read(file.replace("/", "\n").getBytes(UTF_8));
  }

  private static TileSet read(byte[] file) throws IOException {
    return TileSet.read("mine", new ByteArrayInputStream(file));
  }

  /** A slash is a line break. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "?,2,0,0/A,9,1,1/Ç,1,10,10/L·L,1,8,0",
        "?,?,2,0,0/A,a,9,1,1/Ç,ç,1,10,0/[L·L],[l·l],1,8,0",
        "A,a,9,1,1,Ａ,ａ/Ç,ç,1,10,0/L·L,l·l,1,8,0/?,?,2,0,0",
        "A,a,9,1/Ç,ç,1,10/L·L,l·l,1,8/?,?,2,0",
        "\ufeffa;9;1\r/c\u0327;1;10\rl·l;1;8//;;/Blank;2;0/",
        "\"A\", \"9\", \"1\"/\"Ç\", 1.0, 10.00/\"L·L\",1,8/\"?\",2,0",
        "A\t9\t1/Ç\t1\t10/L·L\t1\t8/?\t2\t0",
        "Tiles and their points/Set 2/A 9 1/Ç  1 10/[L·L] 1 8/? 2 0",
        "Tile Points Count/A 1 9/Ç 10 1/[L·L] 8 1/? 0 2",
        "sep=,/Club set, 2020/Made by us, for fun, in May/# comment,1,2/,A,9,1/,Ç,1,10/,L·L,1,8/,?,2,0",
        "Our tiles, points/letter,count,value,is_vowel/A,9,1,1/Ç,1,10,0/L·L,1,8,0/?,2,0,0",
        "Points;Quantity;Tile/1;9;A/10;1;Ç/8;1;L·L/0;2;?",
        "count,value,letter/9,1,A/1,10,Ç/1,8,L·L/2,0,?",
        "lettre,value,count/A,1,9/Ç,10,1/L·L,8,1/?,0,2",
        "lettre,nombre,valeur/A,9,1/Ç,1,10/L·L,1,8/?,2,0",
        "```csv/A,9,1/Ç,1,10/L·L,1,8/?,2,0/```"
      })
  void readsAsPeopleWrite(String file) throws IOException {
    assertThat(read(file)).isEqualTo(TileSet.of("mine", "?:2:0 A:9:1 Ç:1:10 [L·L]:1:8"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "just a title | holds no tiles",
        "letter,count,value | holds no tiles",
        "A,nine,one/B,2,3 | line 1: the count \"nine\" is not a whole number",
        "CH,one,5/B,2,3 | line 1: the count \"one\"",
        "CH,1,5/B,2,x | line 2: the value \"x\"",
        "A 9/B 2 3 | line 1: a row has 3 cells, not 2",
        "A,9,1/B,2,1.5 | line 2: the value \"1.5\"",
        "A,1.000,1 | line 1: the count \"1.000\"",
        "A,9,1,1/B,3,0 | line 2: a row has 4 cells, not 3",
        "A,a,9,1,1/B,b,3,0 | line 2: a row has 5 cells, not 4",
        "letter,count,value/A,9 | line 2: a row has 3 cells, not 2",
        "A,9,1/a,2,1 | line 2: the letter A is listed twice",
        "?,2,0/?,2,0 | line 2: the blank is listed twice",
        "?,2,1 | line 1: a blank is worth 0",
        "A,9,1/#REF!,2,3 | line 2: \"#REF!\" cannot be a letter",
        "A,9,1/Total,9,1 | line 2: \"Total\" cannot be a letter",
        "letter,value,how many/A,1,nine | line 2: a row needs both a count and a value"
      })
  void refusesWhatItCouldMisread(String file, String cause) {
    assertThatIllegalArgumentException().isThrownBy(() -> read(file)).withMessageContaining(cause);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Letter,Point value,Number of tiles/A,1,9/B,3,2/Z,10,1/Blank,0,2",
        "Letter,Total points,Number of points,Tile count/A,9,1,9/B,6,3,2/Z,10,10,1/?,0,0,2",
        "Buchstabe;Punkte;Anzahl/A;1;9/B;3;2/Z;10;1/?;0;2",
        "Valeur;Quantité;Lettre/1;9;A/3;2;B/10;1;Z/0;2;Joker",
        "Letter;Waarde;Aantal stenen/A;1;9/B;3;2/Z;10;1/Blanco;0;2",
        "Letra,Puntos,Número de fichas/A,1,9/B,3,2/Z,10,1/Comodín,0,2",
        "Lletra,Punts,Quantitat/A,1,9/B,3,2/Z,10,1/Escarràs,0,2",
        "Lettera,Punti,Quantità/A,1,9/B,3,2/Z,10,1/Jolly,0,2",
        "Letra,Pontos,Quantidade/A,1,9/B,3,2/Z,10,1/Curinga,0,2",
        "Litera;Wartość;Liczba płytek/A;1;9/B;3;2/Z;10;1/Blank;0;2",
        "Harf;Puan;Adet/A;1;9/B;3;2/Z;10;1/Joker;0;2",
        "letter,count,value/A,9,1/B,2,3/Z,1,10/_,2,0",
        " ,2,0/A,9,1/B,2,3/Z,1,10",
        "A;9;1/B;2;3/\" \";2;0/Z;1;10",
        "A\t9\t1/B\t2\t3/Z\t1\t10/ \t2\t0",
        " , ,2,0,0/A,a,9,1,1/B,b,2,3,0/Z,z,1,10,0",
        "count,value,letter/9,1,A/2,3,B/1,10,Z/2,0, ",
        "Tiles for the club/A,9,1/B,2,3/Z,1,10/Wild,2,0",
        "blank 0 2/A a 1 9 1/B b 3 2 0/Z z 10 1 0",
        "# Quackle/A\ta\t1\t9\t1/B\tb\t3\t2\t0/Z\tz\t10\t1\t0/blank\t0\t2",
        "# letter, its blank form, value, count, vowel/A\ta\t1\t9\t1/B b 3 2 0/Z z 10 1 0/blank 0 2"
      })
  void theUsualHeadingsNeedNoWarning(String file, @TempDir Path folder) throws IOException {
    List<String> warnings = new ArrayList<>();
    assertThat(distributionIn(file, folder, warnings)).isEqualTo("?:2:0 A:9:1 B:2:3 Z:1:10");
    assertThat(warnings).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Kirjain,Pisteet,Määrä/A,1,9 | A:1:9 | count of A was read as 1 and its value as 9",
        "# letter,value,count/A,1,9 | A:1:9 | count of A was read as 1 and its value as 9",
        "letter,value,how many/A,1,9 | A:9:1 | count of A was read as 9 and its value as 1",
        "count,letter,cost/9,A,1 | A:9:1 | line 1, \"count,letter,cost\", was not understood",
        "A,9,1/B,2,3/Wild,2,0/Sum,13,15 | ?:2:0 A:9:1 B:2:3 | line 4, \"Sum,13,15\", was taken for",
        "A,9,1/B,2,3/All,11,4/# end | A:9:1 B:2:3 | total of the other rows, and is not a tile",
        "A,9,1/B,2,3/Sum,11,15/?,2,0 | ?:2:0 A:9:1 B:2:3 | total of the other rows",
        "A,9,1/B,2,3/Boxful,11,15 | A:9:1 B:2:3 | total of the other rows",
        "A,9,1/B,2,3/Boxful,11,4 | A:9:1 B:2:3 | total of the other rows",
        "A,9,1/B,2,3/Total,11 | A:9:1 B:2:3 | total of the other rows",
        "A,1,1/B,1,1/CH,2,2 | A:1:1 B:1:1 [CH]:2:2 | adds up the other rows, but was read as a tile"
      })
  void aGuessSaysHowTheFileWasRead(String file, String tiles, String warning, @TempDir Path folder)
      throws IOException {
    List<String> warnings = new ArrayList<>();
    assertThat(distributionIn(file, folder, warnings)).isEqualTo(tiles);
    assertThat(warnings).singleElement().asString().contains(warning);
  }

  private static String distributionIn(String file, Path folder, List<String> warnings)
      throws IOException {
    Path path = Files.writeString(folder.resolve("tiles"), file.replace('/', '\n'));
    return TileSet.read(path, warnings::add).distribution();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "blank 0 2/A [A] 1 9 1/B [B] 3 2 0/Z [Z] 10 1 0; ?:2:0 A:9:1 B:2:3 Z:1:10",
        "A\ta\t1\t9\t1/B\tb\t3\t2\t0/Z\tz\t10\t1\t0; A:9:1 B:2:3 Z:1:10",
        "#char blank score count vowel/|ᄀ| [ᄀ] 1 8 0/|CH| ch 5 1 0/Blank 0 2; ?:2:0 ᄀ:8:1 [CH]:1:5",
        "_ _ 0 2 0/的 1 1 4 0/# Total count: 6; ?:2:0 的:4:1"
      })
  void quacklesFilesAreKnownByTheirExtension(String file, String tiles, @TempDir Path folder)
      throws IOException {
    Path path = Files.writeString(folder.resolve("a.quackle_alphabet"), file.replace('/', '\n'));
    List<String> warnings = new ArrayList<>();
    assertThat(TileSet.read(path, warnings::add).distribution()).isEqualTo(tiles);
    assertThat(warnings).isEmpty();
  }

  @Test
  void anEmptyCellInQuacklesFileMovesNoOther(@TempDir Path folder) throws IOException {
    Path path =
        Files.writeString(folder.resolve("a.quackle_alphabet"), "A\ta\t\t9\t1\nB\tb\t3\t2\t0");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TileSet.read(path))
        .withMessageContaining("line 1: the value \"\" is not a whole number");
  }

  /** Users' KWG files and packed lists are in the order of their own tile files. */
  @Test
  void otherLettersKeepTheFilesOrder() throws IOException {
    List<String> backwards =
        Lists.reverse(List.of(TileSet.named("norwegian").distribution().split(" ")));
    assertThat(read(String.join("/", backwards).replace(':', ',')).alphabet().toString())
        .startsWith("ÅÖØÄÆZ");
  }

  @Test
  void withNobodyToTellAWarningIsLogged() throws IOException {
    Logger log = Logger.getLogger(TileSet.class.getName());
    List<String> logged = new ArrayList<>();
    log.setFilter(line -> !logged.add(line.getLevel() + " " + line.getMessage()));
    try {
      read("A,9,1/B,2,3/Sum,11,15");
    } finally {
      log.setFilter(null);
    }
    assertThat(logged).singleElement().asString().startsWith("WARNING mine: line 3");
  }

  @Test
  void onlyUnicodeIsRead() throws IOException {
    String file = "A,9,1\nÑ,1,8";
    assertThat(read(file.getBytes(StandardCharsets.UTF_16))).isEqualTo(read(file));
    assertThat(read(("\ufeff" + file).getBytes("UTF-32LE"))).isEqualTo(read(file));
    assertThat(read(file.getBytes(UTF_16LE))).isEqualTo(read(file));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read(file.getBytes(ISO_8859_1)))
        .withMessageContaining("line 2: this is not UTF-8");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read(new byte[(1 << 20) + 1]))
        .withMessageContaining("limit of 1 MB");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "english",
        "french",
        "german",
        "spanish",
        "dutch",
        "polish",
        "catalan",
        "italian",
        "portuguese",
        "turkish",
        "english-144"
      })
  void builtInLettersTakeTheBuiltInOrder(String name) throws IOException {
    String distribution = TileSet.named(name).distribution();
    String backwards =
        String.join("/", Lists.reverse(List.of(distribution.split(" ")))).replace(':', ',');
    Locale language = Locale.forLanguageTag(name.equals("turkish") ? "tr" : "en");
    assertThat(read(backwards).distribution()).isEqualTo(distribution);
    assertThat(read(backwards.toLowerCase(language)).distribution()).isEqualTo(distribution);
  }

  @Test
  void aSetIsNamedAfterItsFile(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("club set.csv"), "B,2,3,0\nA,9,1,1");
    assertThat(TileSet.read(file)).isEqualTo(TileSet.of("club-set.csv", "B:2:3 A:9:1"));
  }
}
