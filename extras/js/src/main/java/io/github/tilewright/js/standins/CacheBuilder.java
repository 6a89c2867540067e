package io.github.tilewright.js.standins;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSWeakMap;

/** Stands in for {@link com.google.common.cache.CacheBuilder}, for caches with weak keys. */
final class CacheBuilder {
  private CacheBuilder() {}

  public static CacheBuilder newBuilder() {
    return new CacheBuilder();
  }

  public CacheBuilder weakKeys() {
    return this;
  }

  /** A WeakMap's value does not keep its own key alive, so it need not be soft. */
  public CacheBuilder softValues() {
    return this;
  }

  public <K, V> Cache<K, V> build() {
    JSWeakMap<Object, V> entries = new JSWeakMap<>();
    return new Cache<>() {
      @Override
      public @Nullable V getIfPresent(Object key) {
        return entries.has(key) ? entries.get(key) : null;
      }

      @Override
      public void put(K key, V value) {
        entries.set(key, value);
      }
    };
  }
}
