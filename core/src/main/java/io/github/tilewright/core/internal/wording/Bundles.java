package io.github.tilewright.core.internal.wording;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import com.google.common.base.Utf8;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The installed bundles of one language, each read when it is first needed.
 *
 * <p>ResourceBundle would not do: it falls back to the JVM's default locale, cannot see into other
 * modules, and reads another encoding on Android.
 */
public final class Bundles {
  /** No package, so that modules do not hide it and shrinkers do not rename it. */
  private static final String FOLDER = "META-INF/tilewright/";

  /** The endings of the language's file names, the most general first: _fr, _fr_CA. */
  private final List<String> suffixes = new ArrayList<>();

  private final @Nullable ClassLoader context = Thread.currentThread().getContextClassLoader();
  private final Map<String, Map<String, String>> byName = new ConcurrentHashMap<>();
  private final Supplier<List<String>> games;

  /** The games' names are asked for once, when their bundles are first needed. */
  public Bundles(Locale locale, Supplier<List<String>> games) {
    this.games = Suppliers.memoize(() -> ImmutableList.copyOf(games.get()))::get;
    if (locale.getLanguage().equals("en")) {
      suffixes.add("");
    }
    String tag = locale.toLanguageTag() + "-";
    for (int end = tag.indexOf('-'); end >= 0; end = tag.indexOf('-', end + 1)) {
      suffixes.add("_" + tag.substring(0, end).replace('-', '_'));
    }
  }

  /** The patterns of a bundle by their keys; none if it lacks this language. */
  public Map<String, String> named(String name) {
    return byName.computeIfAbsent(name, this::load);
  }

  /** The library's own bundle, and then one for each game, which has the game's name. */
  public List<Map<String, String>> installed() {
    List<Map<String, String>> all = new ArrayList<>();
    all.add(named("core"));
    games.get().forEach(game -> all.add(named(game)));
    return all;
  }

  private Map<String, String> load(String name) {
    Map<String, String> patterns = new HashMap<>();
    for (String suffix : suffixes) {
      String path = FOLDER + name + suffix + ".properties";
      patterns.putAll(read(path));
    }
    return patterns;
  }

  private Map<String, String> read(String path) {
    try (InputStream file = open(path)) {
      Properties patterns = new Properties();
      if (file != null) {
        patterns.load(new StringReader(decode(ByteStreams.toByteArray(file))));
      }
      return Maps.fromProperties(patterns);
    } catch (IOException | IllegalArgumentException e) {
      throw new IllegalStateException("cannot read " + path + ": " + e.getMessage(), e);
    }
  }

  /** A pool's threads may have a context loader that cannot see the application's own jars. */
  private @Nullable InputStream open(String path) {
    InputStream file = context == null ? null : context.getResourceAsStream(path);
    return file != null ? file : Bundles.class.getClassLoader().getResourceAsStream(path);
  }

  /** UTF-8, or else what older editors save. */
  private static String decode(byte[] bytes) {
    if (Utf8.isWellFormed(bytes)) {
      String text = new String(bytes, UTF_8);
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }
    boolean hasByteOrderMark = (bytes[0] & 0xFE) == 0xFE;
    return new String(bytes, hasByteOrderMark ? UTF_16 : Charset.forName("windows-1252"));
  }
}
