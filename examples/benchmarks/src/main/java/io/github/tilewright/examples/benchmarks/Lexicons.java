package io.github.tilewright.examples.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableSet;
import io.github.tilewright.dictionary.WordList;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashSet;
import java.util.function.Predicate;

/** Each side's way to hold a list of words, in memory and in a file. */
final class Lexicons {
  private Lexicons() {}

  static Predicate<String> inMemory(String side, WordList words) throws IOException {
    return switch (side) {
      case "HashSet" -> new HashSet<>(Workload.texts(words))::contains;
      case "ImmutableSet" -> ImmutableSet.copyOf(Workload.texts(words))::contains;
      case "Morfologik" -> MorfologikWords.fastest(Workload.texts(words));
      case "Morfologik-CFSA2" -> MorfologikWords.read(new ByteArrayInputStream(file(side, words)));
      case "Lucene" -> LuceneWords.read(new ByteArrayInputStream(file(side, words)));
      default -> words::contains;
    };
  }

  static byte[] file(String side, WordList words) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    switch (side) {
      case "HashSet" ->
          out.write((String.join("\n", Workload.texts(words)) + "\n").getBytes(UTF_8));
      case "Morfologik-CFSA2" -> MorfologikWords.write(Workload.texts(words), out);
      case "Lucene" -> LuceneWords.write(Workload.texts(words), out);
      default -> words.writePacked(out);
    }
    return out.toByteArray();
  }
}
