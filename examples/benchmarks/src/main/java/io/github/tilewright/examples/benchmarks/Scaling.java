package io.github.tilewright.examples.benchmarks;

import com.google.common.collect.ImmutableMap;
import io.github.tilewright.dictionary.WordList;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The figures that have no peer: start-up, what a server can carry, and what bots cost. */
final class Scaling {
  private static final List<String> OURS = List.of("ours");
  private static final List<String> VERSIONS = List.of("ours", "baseline");

  private final Lab lab;

  /** The sides that have bots. */
  private final List<String> players;

  private Scaling(Lab lab) throws IOException {
    this.lab = lab;
    players = lab.baselineHasBots() ? VERSIONS : OURS;
  }

  static void report(Lab lab, WordList english, @Nullable WordList polish)
      throws IOException, InterruptedException {
    Scaling scaling = new Scaling(lab);
    scaling.startUp();
    scaling.openingLists(english, polish);
    scaling.server();
    scaling.hardPositions();
    scaling.solvers();
    System.err.println("playing matches");
    System.out.print(lab.run(Matches.class, lab.rounds() == 1 ? "1" : "20"));
  }

  private Figure ours(String job) {
    return lab.figure("ours " + job);
  }

  private void startUp() throws IOException, InterruptedException {
    lab.start(lab.rounds(), Lab.by(VERSIONS, "first-steal"));
    lab.start(lab.fewRounds(), Lab.by(OURS, "prepare"));
    Table table = new Table("Starting", "In a fresh JVM, from `main` to", "Time");
    table.add("A refereed steal", ours("first-steal").withSpread());
    table.add("The end of `Inkwell.standard().prepare()`", ours("prepare").withSpread());
    table.print();
  }

  private void openingLists(WordList english, @Nullable WordList polish)
      throws IOException, InterruptedException {
    Table table = new Table("Reading word lists", "Words", "From text", "Packed", "Ratio");
    Files.write(lab.file("english.txt"), Lexicons.file("HashSet", english));
    open(table, "English", english);
    if (polish != null) {
      open(table, "Polish", polish);
    }
    table.print();
  }

  private void open(Table table, String language, WordList words)
      throws IOException, InterruptedException {
    String text = language.toLowerCase(Locale.ROOT) + ".txt";
    String packed = language.toLowerCase(Locale.ROOT) + ".packed";
    Files.write(lab.file(packed), Lexicons.file("ours", words));
    lab.start(Math.min(3, lab.rounds()), Lab.by(OURS, "open " + text, "open " + packed));
    table.add(
        Table.count(words.size()) + " " + language,
        ours("open " + text) + " for " + Figure.bytes(Files.size(lab.file(text))),
        ours("open " + packed) + " for " + Figure.bytes(Files.size(lab.file(packed))),
        ours("open " + text).over(ours("open " + packed)).withSpread());
  }

  private void server() throws IOException, InterruptedException {
    for (String game : List.of("inkwell", "take-two")) {
      // One core and two take turns in one JVM, so that they run the same compiled code.
      List<String> jobs = new ArrayList<>(Lab.by(VERSIONS, "referee " + game));
      jobs.add("ours two-referees " + game);
      lab.time(jobs);
      lab.weigh(Lab.by(VERSIONS, "live-game " + game));
    }
    lab.time(lab.fewRounds(), Lab.by(VERSIONS, "unprepared-referee inkwell"));
    Table table = new Table("What a server can carry", "", "Inkwell", "Take Two");
    forBothGames(table, "Moves refereed a second", game -> perSecond(ours("referee " + game)));
    table.add("Without `prepare()`", perSecond(ours("unprepared-referee inkwell")), "");
    forBothGames(
        table,
        "Two cores, beside one",
        game -> ours("referee " + game).over(ours("two-referees " + game)).withSpread());
    forBothGames(table, "Heap for a game in play", game -> ours("live-game " + game));
    table.print();
  }

  private static void forBothGames(Table table, String title, Function<String, Object> figure) {
    table.add(title, figure.apply("inkwell"), figure.apply("take-two"));
  }

  private static String perSecond(Figure nanos) {
    return Table.count(Figure.rounded(1e9 / nanos.median()).doubleValue());
  }

  private void hardPositions() throws IOException, InterruptedException {
    Map<String, String> anagrams =
        ImmutableMap.of(
            "best-move anagrams", "Anagrams, 8 words and a pool of 25: `greedy` with no limit",
            "hurried-greedy anagrams", "The same on 20 ms: its slowest move",
            "share-of-best anagrams", "Its least share of the best gain");
    Map<String, String> inkwell =
        ImmutableMap.of(
            "hurried-greedy must-steal",
                "Inkwell, a rack of 12 and a must-steal validator: `greedy` on 20 ms",
            "share-of-best must-steal", "Its least share of the best gain",
            "hurried-expert must-steal", "`expert` on 20 ms");
    Map<String, String> kit =
        ImmutableMap.of(
            "listing squares", "A game on the kit: listing 30,000 moves",
            "best-move squares", "`greedy` with no limit");
    Table table = versionsTable("Hard positions");
    for (Map<String, String> jobs : List.of(anagrams, inkwell, kit)) {
      addRows(table, lab.fewRounds(), jobs);
    }
    addRows(
        table, 1, Map.of("review", "A review of 100 moves of Inkwell; the baseline ranks hints"));
    table.print();
  }

  private void solvers() throws IOException, InterruptedException {
    Table table = versionsTable("Solvers");
    addRows(
        table,
        lab.fewRounds(),
        ImmutableMap.of(
            "solver 21-tiles", "Use 21 random tiles",
            "solver 144-tiles", "Use all of `english-144`",
            "solver best", "Reach 374 points, the most that 100 tiles allow"));
    table.print();
  }

  private Table versionsTable(String heading) {
    return players.equals(OURS)
        ? new Table(heading, "Job", "Now")
        : new Table(heading, "Job", "Now", "Baseline");
  }

  /** Times some jobs, given with their titles, on each version that has bots. */
  private void addRows(Table table, int rounds, Map<String, String> jobs)
      throws IOException, InterruptedException {
    lab.time(rounds, Lab.by(players, jobs.keySet().toArray(String[]::new)));
    jobs.forEach(
        (job, title) ->
            table.add(
                Stream.concat(Stream.of(title), Lab.by(players, job).stream().map(lab::figure))
                    .toArray()));
  }
}
