package org.example.consumer;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.LexiconProvider;
import io.github.tilewright.dictionary.WordList;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Set;

/** No code refers to this class, so only the service lookup and the keep rules can reach it. */
public final class OwnWords implements LexiconProvider {
  private static final String FILE = "cat\ncats\ncod\nrate\nwater\nten\ntoe\nnote\nstone\n";

  @Override
  public Set<String> names() {
    return Set.of("own-1");
  }

  @Override
  public Lexicon load(String name) {
    try {
      return WordList.read(new ByteArrayInputStream(FILE.getBytes(UTF_8)), Alphabet.english())
          .withName(name);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
