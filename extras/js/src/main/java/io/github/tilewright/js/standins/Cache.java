package io.github.tilewright.js.standins;

import org.jspecify.annotations.Nullable;

/** Stands in for {@link com.google.common.cache.Cache}. */
interface Cache<K, V> {
  @Nullable V getIfPresent(Object key);

  void put(K key, V value);
}
