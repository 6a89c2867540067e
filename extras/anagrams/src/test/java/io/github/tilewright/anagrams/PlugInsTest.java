package io.github.tilewright.anagrams;

import static io.github.tilewright.anagrams.Games.ONE;
import static io.github.tilewright.anagrams.Games.TWO;
import static io.github.tilewright.anagrams.Games.after;
import static io.github.tilewright.anagrams.Games.codes;
import static io.github.tilewright.anagrams.Games.game;
import static io.github.tilewright.anagrams.Games.listed;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.kit.GameRules;
import io.github.tilewright.core.kit.State;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.record.RecordReader;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.TileSet;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlugInsTest {
  @Test
  void aValidatorSeesOnlyLegalClaimsInUpperCase() {
    List<Move> seen = new ArrayList<>();
    GameRules<AnagramsView> rules =
        Games.builder()
            .validator(
                "watch",
                proposal -> {
                  seen.add(proposal.move());
                  return List.of();
                })
            .build();
    State<AnagramsView> game = game(rules, "validator watch; pool CA; bag T");

    game.attempt(AnagramsMove.write(ONE, "cat"));
    after(game, "1 flip", "2 done", "3 resign").play(AnagramsMove.write(ONE, "cat"));

    assertThat(seen).containsExactly(AnagramsMove.write(ONE, "CAT"));
  }

  @Test
  void aValidatorRefusesClaimsAndFiltersTheList() {
    GameRules<AnagramsView> rules =
        Games.builder()
            .validator(
                "no-gods",
                Validator.refusing(
                    "holy",
                    "no gods",
                    proposal -> ((AnagramsMove.Claim) proposal.move()).word().equals("GOD")))
            .build();
    State<AnagramsView> game = game(rules, "pool DOG; validator no-gods");

    assertThat(codes(game.view().check(AnagramsMove.write(ONE, "god")))).containsExactly("holy");
    assertThat(listed(game, ONE)).containsExactly("write DOG", "done");
  }

  @Test
  void aScorerAndABonusDecideTheWinner() {
    GameRules<AnagramsView> rules =
        Games.builder()
            .scorer("values", Anagrams.standard().scorer().plus(Scorer.letterValues()))
            .bonus("words", (view, seat) -> List.of(item(10 * view.wordsOf(seat).size())))
            .build();
    State<AnagramsView> game =
        game(rules, "scorer values; bonus words; word 1 TRACED; word 2 DOG; word 2 NAG");

    assertThat(game.score(ONE).total()).isEqualTo(4 + 9 + 10);
    assertThat(game.score(TWO).total()).isEqualTo(2 + 9 + 20);
    assertThat(after(game, "1 done", "2 done", "3 done").winners()).containsExactly(TWO);
  }

  private static Score.Item item(int points) {
    return new Score.Item("words", points);
  }

  @Test
  void aTileOfSeveralCharactersIsOneLetter() {
    TileSet tiles = TileSet.named("spanish");
    WordList words = WordList.of(tiles.alphabet(), List.of("ocho", "hoco", "choco"));
    GameRules<AnagramsView> rules = Anagrams.builder().tiles(tiles).lexicon(words).build();
    GameRecord<State<AnagramsView>> record =
        GameRecord.of(rules.deal(1, Shuffle.seeded(1)))
            .play(AnagramsMove.flip(ONE))
            .play(AnagramsMove.flip(ONE));
    State<AnagramsView> game = after(game(rules, "pool [CH]OOC"), "1 write ocho");

    assertThat(game.score(ONE).total()).isEqualTo(1);
    assertThat(listed(game, TWO)).containsExactly("steal OCHO CHOCO", "done");
    assertThat(rules.restore(game.snapshot())).isEqualTo(game);
    assertThat(RecordReader.standard().withRules(rules).parse(record.toText()).orElseThrow())
        .isEqualTo(record);
  }

  @Test
  void aWordHasTheTilesThatTheListSpellsItWith() {
    TileSet tiles = TileSet.of("hu", "A:3:1 Á:3:1 H:3:3 K:3:1 O:3:1 R:3:1 S:3:1 Z:3:4 [ZS]:2:8");
    List<String> words = List.of("HÁ[Z][S]OR", "KO[ZS]A", "KO[Z][S]A");
    GameRules<AnagramsView> rules =
        Anagrams.builder().tiles(tiles).lexicon(WordList.of(tiles.alphabet(), words)).build();
    State<AnagramsView> game = game(rules, "pool K O A Z S [ZS]; word 1 ZÁH; word 1 ROS");

    assertThat(after(game, "2 steal záh ros házsor").score(TWO).total()).isEqualTo(4);
    assertThat(listed(game, TWO)).contains("steal ROS ZÁH HÁZSOR", "write KO[Z]SA", "write KOZSA");
    State<AnagramsView> apart = game(rules, "pool K O A Z S");
    assertThat(apart.view().claimOf(TWO, "kozsa").word()).isEqualTo("KO[Z]SA");
    assertThat(apart.parseMove(TWO, "write kozsa")).isEqualTo(apart.view().claimOf(TWO, "kozsa"));
    assertThat(apart.play(AnagramsMove.write(TWO, "kozsa")).score(TWO).total()).isEqualTo(3);
    for (Move move : game.view().movesFor(TWO)) {
      assertThat(game.parseMove(TWO, game.view().formatMove(move))).isEqualTo(move);
      assertThat(rules.restore(game.play(move).snapshot())).isEqualTo(game.play(move));
    }
  }

  @Test
  void aLexiconThatCannotBeSearchedStillReferees() {
    Lexicon anything = word -> true;
    State<AnagramsView> game = game(Anagrams.builder().lexicon(anything).build(), "pool ZQX");

    assertThat(game.view().listsMoves()).isFalse();
    assertThat(after(game, "1 write ZQX").score(ONE).total()).isEqualTo(1);
  }
}
