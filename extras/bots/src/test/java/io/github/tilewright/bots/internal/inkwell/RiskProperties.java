package io.github.tilewright.bots.internal.inkwell;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.bots.Advisor;
import io.github.tilewright.bots.Risk;
import io.github.tilewright.bots.Vocabulary;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.dictionary.Letter;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

class RiskProperties {
  private static final Vocabulary FEW_WORDS =
      Vocabulary.of(Games.SMALL.filter(word -> word.length() <= 4));

  @Property(tries = 150, seed = "5")
  void everyMarkIsAStealThatTheRealGameWouldAllow(@ForAll long seed) {
    Random random = new Random(seed);
    Inkwell rules = Games.houseRules(random);
    InkwellState game = Games.shortDeal(rules, 3, 60, seed);
    for (int turns = 20 + random.nextInt(40); turns > 0; turns--) {
      InkwellState next = Games.playAtRandom(game, random);
      game = next.isOver() ? game : next;
    }
    Advisor advisor = Advisor.of(rules, Games.steps(0).withVocabulary(FEW_WORDS));
    for (PageWord word : game.view().page()) {
      check(game.view(), word, advisor.risk(game.view(), word));
    }
    Statistics.coverage(
        seen -> {
          for (String kind : List.of("withheld", "named", "in the inkwell", "full rack")) {
            seen.check(kind).count(n -> n >= 5);
          }
        });
  }

  private static void check(InkwellView view, PageWord word, Risk risk) {
    Set<Seat> thieves = new HashSet<>();
    Set<String> letters = new HashSet<>();
    for (Seat rival : view.seats()) {
      if (rival.equals(word.owner())) {
        continue;
      }
      InkwellState onTurn = WhatIf.onTurn(rival, view).guess(Shuffle.seeded(0));
      Set<String> now = steals(onTurn.view(), rival, word);
      if (!now.isEmpty()) {
        thieves.add(rival);
      }
      for (InkwellMove move : onTurn.legalMoves()) {
        if (move instanceof InkwellMove.Take take
            && !now.containsAll(steals(onTurn.play(take).view(), rival, word))) {
          letters.add(take.letter());
        }
      }
    }
    assertThat(risk.threats()).extracting(Risk.Threat::seat).hasSameElementsAs(thieves);
    assertThat(risk.dangerInInkwell()).extracting(Letter::text).hasSameElementsAs(letters);
    risk.threats().forEach(it -> Statistics.collect(it.word().isPresent() ? "named" : "withheld"));
    Statistics.collect(letters.isEmpty() ? "not in the inkwell" : "in the inkwell");
    Statistics.collect(risk.describe().contains("full rack") ? "full rack" : "other");
  }

  private static Set<String> steals(InkwellView view, Seat seat, PageWord word) {
    return view.movesFor(seat).stream()
        .filter(move -> move instanceof InkwellMove.Steal steal && steal.wordId() == word.id())
        .map(move -> ((InkwellMove.Steal) move).word())
        .collect(Collectors.toSet());
  }
}
