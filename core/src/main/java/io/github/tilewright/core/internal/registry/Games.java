package io.github.tilewright.core.internal.registry;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.github.tilewright.core.Game;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.dictionary.internal.ProviderSearch;
import io.github.tilewright.dictionary.internal.Text;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;

/** The registry of games. It names the built-in ones, so that they need no services file. */
public final class Games extends ProviderSearch<Game> {
  private static final List<Game> BUILT_IN = ImmutableList.of(Inkwell.GAME, TakeTwo.GAME);

  private Games() {}

  public static Game named(String name) {
    for (Game game : BUILT_IN) {
      if (Ascii.equalsIgnoreCase(game.name(), name)) {
        return game;
      }
    }
    Optional<Game> installed = new Games().find(Ascii.toLowerCase(name));
    if (installed.isPresent()) {
      return installed.get();
    }
    List<String> names = Lists.transform(available(), Game::name);
    int last = names.size() - 1;
    String known = String.join(", ", names.subList(0, last)) + " or " + names.get(last);
    throw new IllegalArgumentException("expected " + known + ", not " + Text.quote(name));
  }

  public static List<Game> available() {
    Map<String, Game> installed = new TreeMap<>();
    new Games().all().forEach(game -> installed.putIfAbsent(game.name(), game));
    BUILT_IN.forEach(game -> installed.remove(game.name()));
    return ImmutableList.copyOf(Iterables.concat(BUILT_IN, installed.values()));
  }

  @Override
  protected Iterable<Game> providersIn(ClassLoader loader) {
    return ServiceLoader.load(Game.class, loader);
  }

  @Override
  protected Set<String> namesOf(Game game) {
    return Collections.singleton(game.name());
  }
}
