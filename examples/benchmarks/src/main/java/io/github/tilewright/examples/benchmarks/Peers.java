package io.github.tilewright.examples.benchmarks;

import io.github.tilewright.dictionary.WordList;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

/** The library beside what a Java developer would use instead. */
final class Peers {
  private static final String COMPACT = "Morfologik-CFSA2";
  private static final List<String> LEXICONS =
      List.of("ours", "baseline", "HashSet", "ImmutableSet", "Morfologik", COMPACT, "Lucene");
  private static final List<String> WITH_FILES = List.of("ours", "HashSet", COMPACT, "Lucene");
  private static final List<String> SEARCHERS = List.of("ours", "baseline", "HashMap");

  private Peers() {}

  static List<Comparison> measure(Lab lab, WordList words)
      throws IOException, InterruptedException {
    // A hash set's speed hangs on how much of the processor's cache other programs leave it, so
    // look-ups are timed at the start and at the end.
    List<String> lookups = Lab.by(LEXICONS, "lookup");
    lab.time(lookups);
    lab.time(Lab.by(SEARCHERS, "legal-moves", "small-racks", "full-racks", "games"));
    lab.weigh(Lab.by(LEXICONS, "heap"));
    lab.weigh(Lab.by(SEARCHERS, "heap-search"));
    for (String side : WITH_FILES) {
      byte[] file = Lexicons.file(side, words);
      lab.add(side + " file", Figure.bytes(file.length));
      // Cold starts are always on the bundled words, which we load by name.
      boolean isBundled = words.equals(Workload.bundled());
      if (!side.equals("ours")) {
        Files.write(lab.file(side), isBundled ? file : Lexicons.file(side, Workload.bundled()));
      }
    }
    lab.start(
        lab.rounds(),
        Lab.by(List.of("ours", "baseline", "bare", "HashSet", COMPACT, "Lucene"), "cold-start"));
    lab.time(lookups);
    return List.of(
        lab.compare("lookup-hashset", "Is it a word?", "lookup", "HashSet", "ImmutableSet"),
        lab.compare("lookup-automata", "The same", "lookup", "Morfologik", COMPACT, "Lucene"),
        lab.compare("heap", "A referee's lexicon", "heap", "HashSet"),
        lab.compare("heap-automata", "The same", "heap", "Morfologik", COMPACT, "Lucene"),
        lab.compare("heap-search", "With the search index", "heap-search", "HashMap"),
        lab.compare("cold-start", "To the first look-up", "cold-start", "HashSet"),
        lab.compare("cold-start-automata", "The same", "cold-start", COMPACT, "Lucene"),
        lab.compare(
            "cold-start-bare", "The same, beside only reading the list", "cold-start", "bare"),
        lab.compare("legal-moves", "Inkwell's moves in a position", "legal-moves", "HashMap"),
        lab.compare("legal-moves-small", "With 1 or 2 letters", "small-racks", "HashMap"),
        lab.compare("legal-moves-full", "With a full rack", "full-racks", "HashMap"),
        lab.compare("games", "A whole random game", "games", "HashMap"));
  }

  static void print(Lab lab, List<Comparison> rows) {
    Table ratios =
        new Table("Beside the alternatives", "Job and key", "Ours", "Best peer", "Ratio");
    for (Comparison row : rows) {
      ratios.add(
          row.job() + " `" + row.key() + "`",
          row.ours(),
          row.peer() + ", " + row.theirs(),
          row.ratio().withSpread());
    }
    ratios.print();

    Table lexicons = new Table("Each lexicon", "Lexicon", "Look-up", "Heap", "File", "Cold start");
    for (String side : LEXICONS) {
      boolean hasFile = WITH_FILES.contains(side);
      if (!side.equals("baseline")) {
        lexicons.add(
            side.equals("ours") ? "`WordList`" : side,
            lab.figure(side + " lookup").withSpread(),
            lab.figure(side + " heap"),
            hasFile ? lab.figure(side + " file") : "",
            hasFile ? lab.figure(side + " cold-start").withSpread() : "");
      }
    }
    lexicons.print();
  }
}
