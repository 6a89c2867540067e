package io.github.tilewright.dictionary;

import io.github.tilewright.dictionary.internal.ProviderSearch;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.dictionary.internal.UnknownLexiconException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;

/** Finds installed lexicons. */
final class Providers extends ProviderSearch<LexiconProvider> {
  private static final String LOST_SERVICES =
      ". If the lexicon's jar is a dependency already, then a fat jar has lost its entry in"
          + " META-INF/services/io.github.tilewright.dictionary.LexiconProvider: merge the services"
          + " files, with Maven Shade's ServicesResourceTransformer or Gradle Shadow's"
          + " mergeServiceFiles()";

  private Providers() {}

  static Lexicon load(String name) {
    Providers providers = new Providers();
    Optional<LexiconProvider> provider = providers.find(Objects.requireNonNull(name));
    if (!provider.isPresent()) {
      throw UnknownLexiconException.of(providers.explainMissing(name));
    }
    return provider.get().load(name);
  }

  static List<String> notices() {
    List<String> notices = new ArrayList<>();
    for (LexiconProvider provider : new Providers().all()) {
      String notice = provider.notice();
      if (!notice.isEmpty()) {
        notices.add(notice);
      }
    }
    return Collections.unmodifiableList(notices);
  }

  @Override
  protected Iterable<LexiconProvider> providersIn(ClassLoader loader) {
    return ServiceLoader.load(LexiconProvider.class, loader);
  }

  @Override
  protected Set<String> namesOf(LexiconProvider provider) {
    return provider.names();
  }

  private String explainMissing(String name) {
    Set<String> known = names();
    // Where two jars have a services file, a careless merge keeps one, so others may be known.
    boolean mayBeLost =
        known.isEmpty() || (name.startsWith("english-") && !known.contains("english-1"));
    return "no lexicon is named "
        + Text.quote(name)
        + (known.isEmpty()
            ? ", and none is installed: add tilewright-english, or give a lexicon of your own"
            : "; the known ones are " + String.join(", ", known))
        + (mayBeLost ? LOST_SERVICES : "")
        + (faults().isEmpty() ? "" : ". Skipped as broken: " + String.join("; ", faults()));
  }
}
