package io.github.tilewright.dictionary.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * One search among the installed providers of a service, each of which offers some names. A broken
 * provider is logged and skipped, so that it cannot hide the others.
 *
 * @param <P> the service
 */
public abstract class ProviderSearch<P> {
  /** Stops the search, since a loader that cannot list its resources throws on every attempt. */
  private static final int MAX_FAULTS = 100;

  private final SortedSet<String> known = new TreeSet<>();
  private final Map<Class<?>, P> sound = new LinkedHashMap<>();
  private final Set<String> faults = new LinkedHashSet<>();

  protected ProviderSearch() {}

  /** Calls {@link ServiceLoader#load}, which only the module that {@code uses} the service may. */
  protected abstract Iterable<P> providersIn(ClassLoader loader);

  protected abstract Collection<String> namesOf(P provider);

  /** The first provider that offers a name. Later ones are not even made. */
  public final Optional<P> find(String name) {
    return Optional.ofNullable(search(name));
  }

  /** Every working provider, once. */
  public final List<P> all() {
    search(null);
    return new ArrayList<>(sound.values());
  }

  /** Every name that some working provider offers. */
  public final SortedSet<String> names() {
    search(null);
    return known;
  }

  /** What was wrong with each provider skipped so far. */
  public final List<String> faults() {
    return new ArrayList<>(faults);
  }

  private @Nullable P search(@Nullable String name) {
    // A pool's threads may have a context loader that cannot see the application's own jars.
    ClassLoader context = Thread.currentThread().getContextClassLoader();
    ClassLoader own = getClass().getClassLoader();
    P found = search(name, providersIn(context).iterator());
    return found != null || own == context ? found : search(name, providersIn(own).iterator());
  }

  private @Nullable P search(@Nullable String name, Iterator<P> providers) {
    for (int failed = 0; failed < MAX_FAULTS; ) {
      P provider = null;
      try {
        if (!providers.hasNext()) {
          break;
        }
        provider = providers.next();
        Collection<String> names = namesOf(provider);
        if (name != null && names.contains(name)) {
          return provider;
        }
        known.addAll(names);
        sound.put(provider.getClass(), provider);
      } catch (ServiceConfigurationError | LinkageError | RuntimeException e) {
        failed++;
        skip(provider == null ? e.toString() : provider.getClass().getName() + ": " + e, e);
      }
    }
    return null;
  }

  private void skip(String fault, Throwable cause) {
    if (faults.add(fault)) {
      LoggerFactory.getLogger(getClass()).warn("Skipped a broken provider: {}", fault, cause);
    }
  }
}
