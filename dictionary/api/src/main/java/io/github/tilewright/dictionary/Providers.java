package io.github.tilewright.dictionary;

import io.github.tilewright.dictionary.internal.ProviderSearch;
import io.github.tilewright.dictionary.internal.Text;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import org.slf4j.LoggerFactory;

/** Finds installed lexicons. */
final class Providers extends ProviderSearch<LexiconProvider> {
  private Providers() {}

  static Lexicon load(String name) {
    Providers providers = new Providers();
    Optional<LexiconProvider> provider = providers.find(Objects.requireNonNull(name));
    if (!provider.isPresent()) {
      throw new IllegalArgumentException(providers.explainMissing(name));
    }
    Lexicon lexicon = provider.get().load(name);
    LoggerFactory.getLogger(Lexicon.class)
        .debug("Loaded the lexicon {} from {}", name, provider.get().getClass().getName());
    return lexicon;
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
    return "no lexicon is named "
        + Text.quote(name)
        + (known.isEmpty()
            ? ", and none is installed: add tilewright-english, or give a lexicon of your own"
            : "; the known ones are " + String.join(", ", known));
  }
}
