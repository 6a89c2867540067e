package io.github.tilewright.examples.benchmarks;

import com.google.common.collect.ImmutableSet;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.WordList;
import java.io.IOException;
import java.util.HashSet;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Is it a word? Each side runs in a JVM of its own, so each call site sees one class. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up methods.
public class LookupBenchmark {
  static final int BATCH = 1 << 16;

  @Param({"ours", "HashSet", "ImmutableSet", "Morfologik", "Lucene"})
  public String side;

  private Lexicon lexicon;
  private char[][] lookups;
  private String[] batch;

  @Setup
  public void load() throws IOException {
    WordList words = Workload.words();
    lookups = Workload.lookups(words, BATCH);
    lexicon =
        switch (side) {
          case "HashSet" -> new HashSet<>(Workload.texts(words))::contains;
          case "ImmutableSet" -> ImmutableSet.copyOf(Workload.texts(words))::contains;
          case "Morfologik" -> Automata.morfologik(Workload.texts(words));
          case "Lucene" -> Automata.lucene(Workload.texts(words));
          default -> words;
        };
    for (String text : Workload.fresh(lookups)) {
      Workload.checkAgree(words.contains(text), lexicon.contains(text), text);
    }
  }

  @Setup(Level.Invocation)
  public void refresh() {
    batch = Workload.fresh(lookups);
  }

  @Benchmark
  @OperationsPerInvocation(BATCH)
  public int lookUp() {
    int found = 0;
    for (String text : batch) {
      found += lexicon.contains(text) ? 1 : 0;
    }
    return found;
  }
}
