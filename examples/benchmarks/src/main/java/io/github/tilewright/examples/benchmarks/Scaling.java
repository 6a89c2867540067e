package io.github.tilewright.examples.benchmarks;

import io.github.tilewright.dictionary.WordList;
import java.io.IOException;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The figures that have no peer: start-up, what a server can carry, and how costs grow. */
final class Scaling {
  private static final List<String> OURS = List.of("ours");
  private static final List<String> VERSIONS = List.of("ours", "baseline");

  private final Lab lab;

  private Scaling(Lab lab) {
    this.lab = lab;
  }

  static void report(Lab lab, WordList english, @Nullable WordList polish)
      throws IOException, InterruptedException {
    Scaling scaling = new Scaling(lab);
    scaling.startUp();
    scaling.openingLists(english, polish);
    scaling.server();
    scaling.listSizes(english, polish);
    scaling.merges();
    scaling.gridSizes();
    scaling.solvers();
  }

  private Figure ours(String job) {
    return lab.figure("ours " + job);
  }

  private void startUp() throws IOException, InterruptedException {
    lab.start(lab.rounds(), Lab.by(VERSIONS, "first-steal", "first-steal-and-moves"));
    lab.start(lab.fewRounds(), Lab.by(OURS, "prepare"));
    Table table = new Table("Starting", "In a fresh JVM, from `main` to", "Time");
    table.add("A refereed steal", ours("first-steal").withSpread());
    table.add("That, and the position's legal moves", ours("first-steal-and-moves").withSpread());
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
    lab.start(lab.fewRounds(), Lab.by(OURS, "open " + text, "open " + packed));
    table.add(
        Table.count(words.size()) + " " + language,
        ours("open " + text) + " for " + Figure.bytes(Files.size(lab.file(text))),
        ours("open " + packed) + " for " + Figure.bytes(Files.size(lab.file(packed))),
        ours("open " + text).over(ours("open " + packed)).withSpread());
  }

  private void server() throws IOException, InterruptedException {
    for (String game : List.of("inkwell", "take-two")) {
      lab.time(Lab.by(VERSIONS, "unprepared-referee " + game, "referee " + game));
      lab.time(Lab.by(OURS, "two-referees " + game));
      lab.weigh(Lab.by(VERSIONS, "live-game " + game, "refereed-lexicon " + game));
    }
    Table table = new Table("What a server can carry", "", "Inkwell", "Take Two");
    forBothGames(table, "Moves refereed a second", "unprepared-referee", Scaling::perSecond);
    forBothGames(table, "After `prepare()`", "referee", Scaling::perSecond);
    forBothGames(table, "After that, on two cores", "two-referees", Scaling::perSecond);
    forBothGames(table, "Heap for a live game", "live-game", Figure::toString);
    forBothGames(table, "The lexicon's heap after 200 games", "refereed-lexicon", Figure::toString);
    table.print();
  }

  private void forBothGames(Table table, String title, String job, Function<Figure, String> show) {
    table.add(title, show.apply(ours(job + " inkwell")), show.apply(ours(job + " take-two")));
  }

  private static String perSecond(Figure nanos) {
    return Table.count(Figure.rounded(1e9 / nanos.median()).doubleValue());
  }

  private void listSizes(WordList english, @Nullable WordList polish)
      throws IOException, InterruptedException {
    Map<String, String> titles = new LinkedHashMap<>();
    titles.put("thinned", Table.count(Workload.thinned(english).size()) + ": every fifteenth");
    titles.put("whole", Table.count(english.size()) + " English");
    if (polish != null) {
      titles.put("polish", Table.count(polish.size()) + " Polish");
    }
    lab.time(
        titles.keySet().stream()
            .flatMap(list -> Stream.of("ours lookup " + list, "ours legal-moves " + list))
            .toList());
    Table table = new Table("Growth with the list", "Words", "A look-up", "Inkwell's legal moves");
    titles.forEach(
        (list, title) -> table.add(title, ours("lookup " + list), ours("legal-moves " + list)));
    table.print();
  }

  private void merges() throws IOException, InterruptedException {
    lab.time(Lab.by(OURS, "anagrams 1", "anagrams 2", "anagrams 3"));
    Table table =
        new Table("Growth with merges", "Anagrams", "`merge=1`", "`merge=2`", "`merge=3`");
    table.add("Legal moves", ours("anagrams 1"), ours("anagrams 2"), ours("anagrams 3"));
    table.print();
  }

  private void gridSizes() throws IOException, InterruptedException {
    lab.time(Lab.by(OURS, "lay 10", "lay 100", "lay 1000", "call 10", "call 100", "call 1000"));
    lab.time(Lab.by(OURS, "band 1000", "band 10000", "pieces 1000", "pieces 10000"));
    Table table =
        new Table("Growth with the grid", "Take Two", "10 tiles", "100", "1,000", "10,000");
    table.add("`lay`", ours("lay 10"), ours("lay 100"), ours("lay 1000"), "");
    table.add("`call`", ours("call 10"), ours("call 100"), ours("call 1000"), "");
    table.add("An ending that unravels", "", "", ours("band 1000"), ours("band 10000"));
    table.add("An ending of two-tile pieces", "", "", ours("pieces 1000"), ours("pieces 10000"));
    table.print();
  }

  private void solvers() throws IOException, InterruptedException {
    if (lab.hasBaseline()) {
      lab.time(Lab.by(VERSIONS, "solver 21-tiles", "solver 144-tiles", "solver best"));
    }
    System.err.println("timing the solvers");
    System.out.print(lab.run(SolverFigures.class, lab.rounds() == 1 ? "5" : "100"));
  }
}
