package io.github.tilewright.english;

import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.LexiconProvider;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.dictionary.internal.PackedWords;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Scanner;
import java.util.Set;

/**
 * Offers the bundled lists. Each is a {@link WordList}, loaded once, when it is first asked for.
 * The words under a name never change: corrections get a new number.
 *
 * <ul>
 *   <li>{@code english-1}: every word, in American, British, Canadian and Australian spellings
 *   <li>{@code english-common-1}: the words that most adults know
 *   <li>{@code english-beginner-1}: a beginner's vocabulary
 *   <li>{@code english-family-2}: every word but the offensive ones
 *   <li>{@code english-offensive-2}: the offensive ones, for use as a block list
 *   <li>{@code english-family-1} and {@code english-offensive-1}: an earlier division, which missed
 *       some slurs, for the games that were saved on it
 * </ul>
 */
public final class EnglishProvider implements LexiconProvider {
  private static final String CREDIT =
      "The English words come from SCOWL, copyright Kevin Atkinson, which includes The UK Advanced"
          + " Cryptics Dictionary, Copyright (c) J Ross Beresford 1993-2000. All Rights Reserved.";
  private static final String LICENSES = "/META-INF/licenses/tilewright-english/";
  private static final String[] LICENSE_FILES = {
    "MODIFIED.txt", "UKACD-README.txt", "SCOWL-copyright.txt", "cuss-license.txt"
  };
  private static final String FAMILY = "english-family-";

  private static final Set<String> NAMES =
      Collections.unmodifiableSet(
          new LinkedHashSet<>(
              Arrays.asList(
                  "english-1",
                  "english-common-1",
                  "english-beginner-1",
                  "english-family-1",
                  "english-offensive-1",
                  "english-family-2",
                  "english-offensive-2")));

  /** The lists so far. Plain collections spare a fresh JVM the loading of Guava and of lambdas. */
  private static final Map<String, WordList> LOADED = new HashMap<>();

  /** For {@link java.util.ServiceLoader}; call {@link Lexicon#load} instead. */
  public EnglishProvider() {}

  @Override
  public Set<String> names() {
    return NAMES;
  }

  @Override
  public WordList load(String name) {
    return list(name);
  }

  @Override
  public String notice() {
    StringBuilder notice = new StringBuilder(CREDIT).append('\n');
    for (String file : LICENSE_FILES) {
      try (InputStream in = open(LICENSES + file);
          Scanner whole = new Scanner(in, "UTF-8").useDelimiter("\\A")) {
        notice.append('\n').append(whole.next());
      } catch (IOException e) {
        throw new UncheckedIOException("cannot load the notice: " + e.getMessage(), e);
      }
    }
    return notice.toString();
  }

  private static synchronized WordList list(String name) {
    if (!NAMES.contains(name)) {
      throw new IllegalArgumentException("the English lists are " + NAMES + ", not " + name);
    }
    WordList list = LOADED.get(name);
    if (list == null) {
      list = make(name).withName(name);
      LOADED.put(name, list);
    }
    return list;
  }

  /** A family list is made from two others, since a packed copy would add a megabyte to the jar. */
  private static WordList make(String name) {
    if (name.startsWith(FAMILY)) {
      return list("english-1").minus(list(name.replace(FAMILY, "english-offensive-")));
    }
    try (InputStream in = open(name + ".packed")) {
      return WordList.read(new PackedWords.Bundled(in), Alphabet.english());
    } catch (IOException e) {
      throw new UncheckedIOException("cannot load " + name + ": " + e.getMessage(), e);
    }
  }

  private static InputStream open(String resource) throws IOException {
    InputStream in = EnglishProvider.class.getResourceAsStream(resource);
    if (in == null) {
      throw new IOException(
          "the resource "
              + resource
              + " is missing. A fat jar or native image must keep all the resources of"
              + " tilewright-english, unfiltered and beside "
              + EnglishProvider.class.getName()
              + "; in a checkout, build tilewright-english with Maven");
    }
    return in;
  }
}
