package io.github.tilewright.anagrams;

import static io.github.tilewright.anagrams.Games.ONE;
import static io.github.tilewright.anagrams.Games.TWO;
import static io.github.tilewright.anagrams.Games.game;
import static io.github.tilewright.anagrams.Games.listed;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import io.github.tilewright.core.Codes;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.kit.GameRules;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LegalMovesTest {
  /** Letters that are in none of the words, to make a pool that is searched the other way. */
  private static final String USELESS = "UUUUVVWWYYFFHH";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          pool TACS                                   | write ACT, write CAT, write CATS, write SCAT
          pool TAC; word 2 CAT                        | write ACT
          pool RS; word 2 CAT                         | steal CAT CART
          pool RS; word 2 CAT; rule steal any         | steal CAT CART, steal CAT CATS, steal CAT SCAT
          pool; word 1 RED; word 2 CAT                | steal CAT RED CRATED, steal CAT RED TRACED
          pool S; word 1 DER; word 2 CAT; rule merge 1 |
          pool S; word 1 DER; word 2 CAT              | steal CAT DER CRATED, steal CAT DER REDACT, steal CAT DER REDACTS, steal CAT DER TRACED
          pool; word 1 NIG; word 1 RED; word 2 CIT    |
          pool; word 1 NIG; word 1 DER; word 2 CIT; rule merge 3 | steal CIT DER NIG CREDITING
          pool; word 1 ACT; word 1 TAC; word 2 DER | steal ACT DER CRATED, steal DER TAC CRATED, steal DER TAC REDACT, steal ACT DER TRACED, steal DER TAC TRACED
          """)
  void eachClaimIsListedOnceWhateverTheSizeOfThePool(String position, String claims) {
    String expected = claims == null ? "" : claims + ", ";
    String large = position.replaceFirst("pool", "pool " + USELESS);

    assertThat(String.join(", ", listed(game(position), TWO))).isEqualTo(expected + "done");
    assertThat(String.join(", ", listed(game(large), TWO))).isEqualTo(expected + "done");
  }

  @Test
  void claimsAreInTheOrderOfTheGamesOwnAlphabet() {
    TileSet tiles = TileSet.named("spanish");
    WordList words = WordList.of(tiles.alphabet(), List.of("oca", "ñoca", "cuco", "choca", "noca"));
    GameRules<AnagramsView> rules = Anagrams.builder().tiles(tiles).lexicon(words).build();

    assertThat(listed(game(rules, "pool [CH]CCUOANÑ"), TWO))
        .containsExactly(
            "write CUCO", "write CHOCA", "write NOCA", "write ÑOCA", "write OCA", "done");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          pool CAT                                    | cat    | 2 write CAT            |
          pool CART; word 1 CAT                       | cart   | 2 steal CAT CART       |
          pool R; word 2 ACT; word 3 CAT              | cart   | 2 steal CAT CART       |
          pool DER; word 1 RED; word 1 CAT            | traced | 2 steal CAT RED TRACED |
          pool CART; word 1 CAT; bag E                | cart   | 2 steal CAT CART       |
          pool CATS; word 1 CAT                       | cats   | 2 write CATS           |
          pool CAT; word 1 CAT; word 1 DER            | redacts | 2 steal DER REDACTS   | letters-missing
          pool S; word 1 CAT                          | cats   | 2 steal CAT CATS       | not-rearranged
          pool E; word 1 DOG; word 1 CAT              | cart   | 2 steal CAT CART       | letters-missing
          pool CA; word 1 DOG                         | cat    | 2 write CAT            | letters-missing
          pool CAT                                    | c4t    | 2 write c4t            | not-letters
          """)
  void aBareWordMeansItsBestClaimOrElseTheClosest(
      String position, String typed, String claim, String reason) {
    AnagramsView view = game(position).view();

    assertThat(view.claimOf(TWO, typed)).hasToString(claim);
    assertThat(String.join(" ", Games.codes(view.check(view.claimOf(TWO, typed)))))
        .isEqualTo(reason == null ? "" : reason);
  }

  @ParameterizedTest
  @CsvSource({
    "pool K O Z S A; word 1 OKZ, steal OKZ KO[Z]SA",
    "pool K O [ZS] A; word 1 OK[ZS], steal OKZS KOZSA"
  })
  void aBareWordWithTwoSpellingsMeansTheOneThatCanBeClaimed(String position, String claim) {
    TileSet tiles = TileSet.of("hu", "A:3:1 K:3:1 O:3:1 S:3:1 Z:3:4 [ZS]:2:8");
    WordList words = WordList.of(tiles.alphabet(), List.of("KO[ZS]A", "KO[Z][S]A"));
    GameRules<AnagramsView> rules = Anagrams.builder().tiles(tiles).lexicon(words).build();
    AnagramsView view = game(rules, position).view();

    assertThat(view.formatMove(view.claimOf(TWO, "kozsa"))).isEqualTo(claim);
  }

  @Test
  void aSearchIsOfferedTheLongestStealOfTheMostRivalLettersFirst() {
    AnagramsView view = game("pool SDOG; word 2 MEAN; word 1 CAT; word 3 DER").view();
    AnagramsMove first = view.candidateMovesFor(TWO, () -> 0).iterator().next();

    assertThat(view.formatMove(first)).isEqualTo("steal CAT DER REDACTS");
    assertThat(view.wordsWrittenBy(first)).hasToString("[REDACTS]");
    assertThat(view.wordsWrittenBy(AnagramsMove.done(TWO))).isEmpty();
  }

  @Test
  void aSearchIsOfferedStealsBeforeWritesAndLongWordsBeforeShort() {
    AnagramsView view = game("rule steal any; pool TACS; word 1 DOG; word 3 MEAN").view();

    assertThat(view.candidateMovesFor(TWO, () -> 1))
        .map(view::formatMove)
        .startsWith("steal MEAN MEANT", "write CATS", "write SCAT", "write ACT", "write CAT");
  }

  @Test
  void aSearchOfALargePoolIsOfferedOnlyClaimsWhoseLettersAreThere() {
    String words = "word 1 DER; word 1 CIT; word 2 NIG; word 3 MEAN; word 3 DOG";
    AnagramsView view = game("pool IGNAS" + USELESS + "; " + words).view();
    List<AnagramsMove> offered = Lists.newArrayList(view.candidateMovesFor(TWO, () -> 0));

    assertThat(offered).map(view::formatMove).contains("steal CIT DER CREDITING", "write NAGS");
    assertThat(offered)
        .flatMap(move -> Games.codes(view.check(move)))
        .doesNotContain(Codes.LETTERS_MISSING, Codes.DROPS_LETTERS, "too-many-words");
  }

  @Test
  void aSearchIsSparedOnlyTheClaimsThatGainLessThanItsBound() {
    String table = "pool SDOGER; word 2 MEAN; word 1 CAT; word 1 DER; resigned 3";
    var game = game(table);
    ToIntFunction<GameState> lead = at -> at.score(TWO).total() - at.score(ONE).total();
    for (int least : new int[] {2, 4, 6}) {
      List<AnagramsMove> offered =
          Lists.newArrayList(game.view().candidateMovesFor(TWO, () -> least));
      assertThat(game.view().movesFor(TWO))
          .filteredOn(AnagramsMove.Claim.class::isInstance)
          .anyMatch(offered::contains)
          .anyMatch(claim -> !offered.contains(claim))
          .allMatch(
              claim ->
                  offered.contains(claim)
                      == lead.applyAsInt(game.play(claim)) - lead.applyAsInt(game) >= least);
    }

    var rescored = Games.builder().scorer("inkwell", Scorer.inkwell()).build();
    assertThat(game(rescored, "scorer inkwell; " + table).view().candidateMovesFor(TWO, () -> 99))
        .hasSameSizeAs(game.view().candidateMovesFor(TWO, () -> Integer.MIN_VALUE));
  }

  @Test
  void onlyThePlayerOnTurnHasAFlip() {
    assertThat(listed(game("pool DOG; bag E"), ONE))
        .containsExactly("write DOG", "write GOD", "flip");
    assertThat(listed(game("pool DOG; bag E"), TWO)).containsExactly("write DOG", "write GOD");
  }

  @Test
  void theSeatOnTurnIsDueToFlipAndThenAllWhoAreNotDone() {
    AnagramsView flipping = game("pool DOG; turn 2; bag E").view();
    AnagramsView ending = game("pool DOG; done 1").view();

    assertThat(flipping.dueSeats()).containsExactly(TWO);
    assertThat(flipping.idleMoveFor(TWO)).hasValue(AnagramsMove.flip(TWO));
    assertThat(flipping.idleMoveFor(ONE)).isEmpty();
    assertThat(ending.dueSeats()).containsExactly(TWO, Games.THREE);
    assertThat(ending.idleMoveFor(TWO)).hasValue(AnagramsMove.done(TWO));
    assertThat(ending.idleMoveFor(ONE)).isEmpty();
  }

  @Test
  void thereAreNoneAfterResigningOrTheEnd() {
    assertThat(listed(game("pool DOG; resigned 2"), TWO)).isEmpty();
    assertThat(listed(game("pool DOG; done 1; done 2; done 3"), TWO)).isEmpty();
  }
}
