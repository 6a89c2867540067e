package io.github.tilewright.english;

import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.LexiconProvider;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.dictionary.internal.PackedWords;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Offers the bundled lists. Each is a {@link WordList}, loaded once, when it is first asked for.
 * The words under a name never change: corrections get a new number.
 *
 * <ul>
 *   <li>{@code english-1}: every word, in American, British, Canadian and Australian spellings
 *   <li>{@code english-common-1}: the words that most adults know
 *   <li>{@code english-beginner-1}: a beginner's vocabulary
 *   <li>{@code english-family-1}: every word but the offensive ones
 *   <li>{@code english-offensive-1}: the offensive ones, for use as a block list
 * </ul>
 */
public final class EnglishProvider implements LexiconProvider {
  private static final Map<String, Bundled> LISTS =
      bundled(
          "english-1",
          "english-common-1",
          "english-beginner-1",
          "english-family-1",
          "english-offensive-1");

  /** For {@link java.util.ServiceLoader}; call {@link Lexicon#load} instead. */
  public EnglishProvider() {}

  @Override
  public Set<String> names() {
    return LISTS.keySet();
  }

  @Override
  public WordList load(String name) {
    Bundled list = LISTS.get(name);
    if (list == null) {
      throw new IllegalArgumentException("the English lists are " + names() + ", not " + name);
    }
    return list.get();
  }

  private static Map<String, Bundled> bundled(String... names) {
    Map<String, Bundled> lists = new LinkedHashMap<>();
    for (String name : names) {
      lists.put(name, new Bundled(name));
    }
    return Collections.unmodifiableMap(lists);
  }

  /** Memoised by hand: a lambda would cost a fresh JVM more than the list does. */
  private static final class Bundled {
    private final String name;
    private @Nullable WordList list;

    Bundled(String name) {
      this.name = name;
    }

    synchronized WordList get() {
      if (list == null) {
        try (InputStream in = EnglishProvider.class.getResourceAsStream(name + ".packed")) {
          if (in == null) {
            throw new IOException("it is missing; build tilewright-english with Maven");
          }
          list = WordList.read(new PackedWords(in), Alphabet.english()).withName(name);
        } catch (IOException e) {
          throw new UncheckedIOException("cannot load " + name + ": " + e.getMessage(), e);
        }
      }
      return list;
    }
  }
}
