package io.github.tilewright.bots.internal.taketwo;

import static io.github.tilewright.bots.Solution.Status.IMPOSSIBLE;
import static io.github.tilewright.bots.Solution.Status.SOLVED;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.AMPLE;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.assertSound;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.draw;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.withWords;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import io.github.tilewright.bots.ScoredLayout;
import io.github.tilewright.bots.Solution;
import io.github.tilewright.bots.Solver;
import io.github.tilewright.bots.internal.Budget;
import io.github.tilewright.bots.internal.KnownWords;
import io.github.tilewright.bots.internal.Selection;
import io.github.tilewright.core.HouseRule;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/** The proofs, against every arrangement of a small hand as the real rules judge it. */
class BruteForceProperties {
  private static final TileSet SET = TileSet.of("tiny", "?:1:0 A:5:1 C:5:2 H:5:3 [CH]:5:5");
  private static final Scorer QUIRKY =
      Scorer.takeTwo()
          .plus(
              Scorer.perWord("start", word -> word.tiles().get(0).isBlank() ? 7 : -word.length()));

  /** For each size, every way to join that many cells, with its corner on 0,0. */
  private static final List<Set<List<Cell>>> SHAPES =
      Stream.iterate(Set.of(List.of(new Cell(0, 0))), BruteForceProperties::grown)
          .limit(5)
          .toList();

  @Property(tries = 100, seed = "5")
  void theSearchesAgreeWithBruteForce(@ForAll long seed) {
    Random random = new Random(seed);
    TakeTwo rules = randomRules(random);
    List<Tile> hand = draw(rules, 2 + random.nextInt(4), seed);
    List<Crossword> all = new ArrayList<>(List.of(Crossword.empty()));
    Map<Crossword, Boolean> judged = new HashMap<>();
    Predicate<Crossword> counts =
        grid -> judged.computeIfAbsent(grid, key -> Workspace.countsWhole(rules, hand, key));
    for (Set<List<Cell>> shapes : SHAPES.subList(1, hand.size())) {
      shapes.forEach(shape -> fill(counts, shape, hand, new HashMap<>(), all));
    }
    int most = all.stream().mapToInt(Crossword::size).max().orElseThrow();
    int highest =
        all.stream()
            .mapToInt(grid -> rules.appraise(hand, grid).score().total())
            .max()
            .orElseThrow();

    Solver solver = Solver.of(rules, AMPLE.withSeed(seed));
    Solution solution = solver.solve(hand);
    assertThat(solution.status()).isEqualTo(most == hand.size() ? SOLVED : IMPOSSIBLE);
    assertThat(solution.grid().size()).isEqualTo(most);
    assertSound(rules, hand, solution.grid());
    ScoredLayout best = solver.optimise(hand);
    assertThat(best.score().total()).isEqualTo(highest);
    assertThat(best.isProvedBest()).isTrue();

    // The complete search alone, since the local one would hide a layout that it missed.
    assertThat(everyLayout(rules, hand)).isEqualTo(new HashSet<>(all.subList(1, all.size())));

    Statistics.label("status").collect(solution.status());
    Statistics.label("status")
        .coverage(
            seen -> {
              seen.check(SOLVED).count(count -> count > 20);
              seen.check(IMPOSSIBLE).count(count -> count > 20);
            });
    Statistics.label("blank").collect(hand.contains(Tile.blank()));
    Statistics.label("blank").coverage(seen -> seen.check(true).count(count -> count > 10));
  }

  private static TakeTwo randomRules(Random random) {
    String[] words = new String[1 + random.nextInt(14)];
    Arrays.setAll(
        words,
        i ->
            random
                .ints(2 + random.nextInt(2), 0, 4)
                .mapToObj(List.of("A", "C", "H", "CH")::get)
                .collect(joining()));
    TakeTwo.Builder rules = withWords(SET, words).minWord(random.nextInt(5) == 0 ? 3 : 2);
    // The choices come from the game, so that a house rule added to it is tested too.
    for (HouseRule rule : TakeTwo.GAME.houseRules()) {
      if (rule.choices().size() > 1 && random.nextBoolean()) {
        rules.houseRule(rule.name(), rule.choices().get(1));
      }
    }
    rules.houseRule("check-words", "on-call"); // "win first-out" is refused without it.
    return (random.nextBoolean() ? rules.scorer("quirky", QUIRKY) : rules).build();
  }

  private static Set<Crossword> everyLayout(TakeTwo rules, List<Tile> hand) {
    Workspace work =
        new Workspace(
            Hand.of(rules, hand),
            new KnownWords(rules, Selection.full(rules)),
            Crossword.empty(),
            new WorkMeter(Budget.ofSteps(1_000_000)),
            0);
    Set<Crossword> offered = new HashSet<>();
    Goal collector =
        new Goal() {
          @Override
          public void offer() {
            Crossword grid = work.toGrid(work.board.layout());
            offered.addAll(List.of(grid, grid.transpose()));
          }

          @Override
          public boolean isMet() {
            return false;
          }

          @Override
          public double rateBoard() {
            return 0;
          }

          @Override
          public long beginFilling() {
            return 0;
          }

          @Override
          public double rateWord(int before, int step) {
            return 0;
          }
        };
    assertThat(new FullSearch(work, collector, true).tryAll(10_000_000)).isTrue();
    return offered;
  }

  /** Lays the rack on a shape's cells in every way, but goes no further than an invalid run. */
  private static void fill(
      Predicate<Crossword> counts,
      List<Cell> shape,
      List<Tile> rack,
      Map<Cell, Tile> laid,
      List<Crossword> sound) {
    if (laid.size() == shape.size()) {
      Optional.of(Crossword.of(laid)).filter(counts).ifPresent(sound::add);
      return;
    }
    Cell cell = shape.get(laid.size());
    for (Tile tile : new TreeSet<>(rack)) {
      List<Tile> rest = new ArrayList<>(rack);
      rest.remove(tile);
      for (Tile face :
          tile.isBlank()
              ? Lists.transform(SET.alphabet().letters(), Tile::blankAs)
              : List.of(tile)) {
        laid.put(cell, face);
        if (runEndingOn(cell, 0, shape, laid).allMatch(counts)
            && runEndingOn(cell, 1, shape, laid).allMatch(counts)) {
          fill(counts, shape, rest, laid, sound);
        }
        laid.remove(cell);
      }
    }
  }

  /** The run across (0) or down (1) whose last cell this is, if any, as a row of its own. */
  private static Stream<Crossword> runEndingOn(
      Cell last, int down, List<Cell> shape, Map<Cell, Tile> laid) {
    Map<Cell, Tile> row = new HashMap<>();
    for (Cell cell = last; laid.containsKey(cell); cell = cell.plus(-down, down - 1)) {
      row.put(new Cell(0, 9 - row.size()), laid.get(cell));
    }
    boolean whole = row.size() > 1 && !shape.contains(last.plus(down, 1 - down));
    return whole ? Stream.of(Crossword.of(row)) : Stream.empty();
  }

  private static Set<List<Cell>> grown(Set<List<Cell>> shapes) {
    Set<List<Cell>> larger = new HashSet<>();
    for (List<Cell> shape : shapes) {
      for (Cell cell : shape) {
        for (Cell next :
            List.of(cell.plus(0, 1), cell.plus(0, -1), cell.plus(1, 0), cell.plus(-1, 0))) {
          if (!shape.contains(next)) {
            int down = next.row() < 0 ? 1 : 0;
            int right = next.column() < 0 ? 1 : 0;
            larger.add(
                Stream.concat(shape.stream(), Stream.of(next))
                    .map(each -> each.plus(down, right))
                    .sorted()
                    .toList());
          }
        }
      }
    }
    return larger;
  }
}
