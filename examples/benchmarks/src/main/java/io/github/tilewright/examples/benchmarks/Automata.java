package io.github.tilewright.examples.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.tilewright.dictionary.Lexicon;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import morfologik.fsa.FSA;
import morfologik.fsa.builders.FSABuilder;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IntsRefBuilder;
import org.apache.lucene.util.fst.FST;
import org.apache.lucene.util.fst.FSTCompiler;
import org.apache.lucene.util.fst.NoOutputs;
import org.apache.lucene.util.fst.Util;

/**
 * The two automaton libraries as lexicons of sorted ASCII words. Each is in its fastest form, and
 * is walked straight from the string with no allocation, so neither is thread-safe.
 */
final class Automata {
  private Automata() {}

  static Lexicon morfologik(List<String> sorted) {
    FSA automaton = FSABuilder.build(sorted.stream().map(word -> word.getBytes(UTF_8)).toList());
    return word -> {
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
    };
  }

  static Lexicon lucene(List<String> sorted) throws IOException {
    NoOutputs outputs = NoOutputs.getSingleton();
    FSTCompiler<Object> compiler = new FSTCompiler.Builder<>(FST.INPUT_TYPE.BYTE1, outputs).build();
    IntsRefBuilder scratch = new IntsRefBuilder();
    for (String word : sorted) {
      compiler.add(Util.toIntsRef(new BytesRef(word), scratch), outputs.getNoOutput());
    }
    FST<Object> automaton = FST.fromFSTReader(compiler.compile(), compiler.getFSTReader());
    FST.BytesReader reader = automaton.getBytesReader();
    FST.Arc<Object> arc = new FST.Arc<>();
    return word -> {
      try {
        automaton.getFirstArc(arc);
        for (int i = 0; i < word.length(); i++) {
          if (automaton.findTargetArc(word.charAt(i), arc, arc, reader) == null) {
            return false;
          }
        }
        return arc.isFinal();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    };
  }
}
