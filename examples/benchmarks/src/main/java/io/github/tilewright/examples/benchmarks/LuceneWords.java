package io.github.tilewright.examples.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Predicate;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.DataOutput;
import org.apache.lucene.store.InputStreamDataInput;
import org.apache.lucene.store.OutputStreamDataOutput;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IntsRefBuilder;
import org.apache.lucene.util.fst.FST;
import org.apache.lucene.util.fst.FSTCompiler;
import org.apache.lucene.util.fst.NoOutputs;
import org.apache.lucene.util.fst.Util;

/** Sorted ASCII words in Lucene's FST, walked with no allocation, and so by one thread only. */
final class LuceneWords implements Predicate<String> {
  private final FST<Object> automaton;
  private final FST.BytesReader reader;
  private final FST.Arc<Object> arc = new FST.Arc<>();

  private LuceneWords(FST<Object> automaton) {
    this.automaton = automaton;
    this.reader = automaton.getBytesReader();
  }

  static void write(List<String> sorted, OutputStream out) throws IOException {
    NoOutputs outputs = NoOutputs.getSingleton();
    FSTCompiler<Object> compiler = new FSTCompiler.Builder<>(FST.INPUT_TYPE.BYTE1, outputs).build();
    IntsRefBuilder scratch = new IntsRefBuilder();
    for (String word : sorted) {
      compiler.add(Util.toIntsRef(new BytesRef(word), scratch), outputs.getNoOutput());
    }
    DataOutput data = new OutputStreamDataOutput(out);
    FST.fromFSTReader(compiler.compile(), compiler.getFSTReader()).save(data, data);
  }

  static LuceneWords read(InputStream in) throws IOException {
    DataInput data = new InputStreamDataInput(in);
    return new LuceneWords(new FST<>(FST.readMetadata(data, NoOutputs.getSingleton()), data));
  }

  @Override
  public boolean test(String word) {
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
  }
}
