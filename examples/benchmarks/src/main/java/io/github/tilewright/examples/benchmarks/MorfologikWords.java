package io.github.tilewright.examples.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Predicate;
import morfologik.fsa.FSA;
import morfologik.fsa.builders.CFSA2Serializer;
import morfologik.fsa.builders.FSABuilder;

/** Sorted ASCII words in Morfologik, walked straight from the string with no allocation. */
final class MorfologikWords implements Predicate<String> {
  private final FSA automaton;

  private MorfologikWords(FSA automaton) {
    this.automaton = automaton;
  }

  /** The form that the builder makes, which has no file. */
  static MorfologikWords fastest(List<String> sorted) {
    return new MorfologikWords(
        FSABuilder.build(sorted.stream().map(word -> word.getBytes(UTF_8)).toList()));
  }

  /** Writes the smallest form, CFSA2. */
  static void write(List<String> sorted, OutputStream out) throws IOException {
    new CFSA2Serializer().serialize(fastest(sorted).automaton, out);
  }

  static MorfologikWords read(InputStream in) throws IOException {
    return new MorfologikWords(FSA.read(in));
  }

  @Override
  public boolean test(String word) {
    int node = automaton.getRootNode();
    for (int i = 0; ; i++) {
      int arc = automaton.getArc(node, (byte) word.charAt(i));
      if (arc == 0 || i == word.length() - 1) {
        return arc != 0 && automaton.isArcFinal(arc);
      }
      if (automaton.isArcTerminal(arc)) {
        return false;
      }
      node = automaton.getEndNode(arc);
    }
  }
}
