package io.github.tilewright.dictionary;

import io.github.tilewright.dictionary.internal.Text;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeSet;
import org.slf4j.LoggerFactory;

/** Finds installed lexicons. */
final class Providers {
  private Providers() {}

  static Lexicon load(String name) {
    Set<String> known = new TreeSet<>();
    // A pool's threads may have a context loader that cannot see the application's own jars.
    ClassLoader[] loaders = {
      Thread.currentThread().getContextClassLoader(), Providers.class.getClassLoader()
    };
    for (ClassLoader loader : loaders) {
      for (LexiconProvider provider : ServiceLoader.load(LexiconProvider.class, loader)) {
        if (provider.names().contains(name)) {
          Lexicon lexicon = provider.load(name);
          LoggerFactory.getLogger(Lexicon.class)
              .debug("Loaded the lexicon {} from {}", name, provider.getClass().getName());
          return lexicon;
        }
        known.addAll(provider.names());
      }
    }
    throw new IllegalArgumentException(
        "no lexicon is named "
            + Text.quote(name)
            + (known.isEmpty()
                ? ", and none is installed: add tilewright-english, or give a lexicon of your own"
                : "; the known ones are " + String.join(", ", known)));
  }
}
