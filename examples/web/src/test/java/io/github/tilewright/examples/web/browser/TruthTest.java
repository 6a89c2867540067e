package io.github.tilewright.examples.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.examples.web.Site;
import io.github.tilewright.examples.web.table.Language;
import io.github.tilewright.examples.web.table.Languages;
import io.github.tilewright.scoring.TileSet;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The page tells the truth, and all of it. */
class TruthTest extends BrowserFixture {
  @Test
  void theEndingNamesEachLossAndCoversNoTile() throws Exception {
    ada.becomePhone(320, 568);
    String pairs = " 4,0 AT 4,3 IT 4,6 ON 6,0 NO 6,3 BE 6,6 ME 8,0 WE 8,3 HE 8,6 Z";
    playTakeTwo(
        "CATXDOG ATITONNOBEMEWEHE ZQ",
        Map.of("deal", 25),
        "lay CAT../..X../..DOG" + pairs,
        "stuck");

    ada.shows("#pieces p", "TXD is not a word, so X came off: −8.");
    ada.canReach("[data-action=keep]");
    String overlaps =
        """
        const boxes = (css) => [...document.querySelectorAll(css)].map((e) => e.getBoundingClientRect());
        return boxes('.price').map((a) => boxes('#board .tile')
          .some((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom))""";
    assertThat(ada.script(overlaps)).isEqualTo(Collections.nCopies(10, false));
    ada.click("[data-action=piece][data-cell='0,0']");
    ada.press("keep");

    ada.mentions("#results tfoot", "TXD is not a word, so X came off: −8.");
    ada.mentions("#results tfoot", "The piece with DOG does not count: −5.");
    ada.mentions("#results tfoot", "Z stood alone: −10.");
    ada.mentions("#results tfoot", "Q was not laid: −10.");
    int lost =
        Pattern.compile("−(\\d+)")
            .matcher(ada.text("#results .note"))
            .results()
            .mapToInt(cost -> Integer.parseInt(cost.group(1)))
            .sum();
    assertThat(offeredRecord().state().score(Seat.of(1)).total()).isEqualTo(5 - lost);
  }

  @Test
  void withEveryTileInTheHintIsToCall() throws Exception {
    playTakeTwo("CATSE RS", Map.of(), "lay CASTE");
    ada.press("hint");
    ada.shows("#toast", "Every tile is in. Call it!");
  }

  @Test
  void guidanceOffersOnlyWhatIsPossibleAndThePassHintPasses() throws Exception {
    deal("inkwell", "QXZVJ", Map.of("rack", 3, "inkwell", 5));
    sit();
    ada.shows("#guidance", "Take a letter or pass.");
    adaElsewhere().play("take Q", "take X", "take Z");
    ada.shows("#guidance", "Your rack is full: spell a word or pass.");

    ada.press("hints");
    ada.shows(".hint b", "Pass");
    ada.press("hint");
    ada.press("yes");
    ada.find("#results");
  }

  @Test
  void theRiskToARivalsWordSpeaksToTheReader() throws Exception {
    deal("inkwell", "RATECWMQZ", Map.of(), "person");
    Hands bo = rival("Bo");
    Hands elsewhere = adaElsewhere();
    for (String move : List.of("take R", "take A", "take T", "write RAT")) {
      elsewhere.play("pass");
      bo.play(move);
    }
    sit();
    ada.press("risks");
    ada.find(".word[title^='Taking '][title$=' from the inkwell would set up a steal.']");
    elsewhere.play("take E");
    ada.find(".word[title^='You can make '][title$=' with E.']");
  }

  @Test
  void aTheftStaysInSightOnAPhoneAndFourTotalsAreInOneTable() throws Exception {
    ada.becomePhone(320, 568);
    deal("inkwell", "RATSOINLD", Map.of(), "person", "person", "person");
    List<Hands> all = List.of(adaElsewhere(), rival("Bo"), rival("Cy"), rival("Di"));
    List<String> moves =
        List.of(
            "take R",
            "take S",
            "pass",
            "pass",
            "take A",
            "pass",
            "pass",
            "pass",
            "take T",
            "pass",
            "pass",
            "pass",
            "write RAT",
            "steal RAT STAR",
            "take O",
            "take I");
    for (int i = 0; i < moves.size(); i++) {
      all.get(i % 4).play(moves.get(i));
    }
    sit();

    ada.mentions("#status .urgent", "Bo stole RAT from Ada to make STAR.");
    ada.shows(".word .lost", "was yours");
    ada.press("log");
    ada.shows("#moves li:first-child", "Di took I.");
    for (Hands player : all) {
      player.play("pass");
    }
    ada.shows("#results .totals tr", "Bowinner7 Ada0 Cy−1 Di−1");
    ada.canReach("#results .totals tr, #results .button");
  }

  @Test
  void aListOfOnesOwnIsTypedInItsOwnLettersAndDefined(@TempDir Path folder) throws Exception {
    TileSet spanish = TileSet.named("spanish");
    WordList words = WordList.of(spanish.alphabet(), List.of("chaño"));
    Language own = new Language(words, spanish, Map.of("CHAÑO", "a <b>blanket</b>"));
    try (Site server = new Site(folder, Languages.with(own))) {
      use(server);
      site.stack(spanish, "[CH]AÑO");
      deal(Map.of("game", "take-two", "rules", Map.of("deal", 4)));
      adaElsewhere().play("ready");
      sit();
      ada.type("chañó", Keys.ENTER);

      ada.shows("#results tbody th", "CHAÑO");
      assertThat(ada.text("#results")).doesNotContain("327");
      ada.press("define");
      ada.shows("#definitions dd", "a <b>blanket</b>");
    }
  }
}
