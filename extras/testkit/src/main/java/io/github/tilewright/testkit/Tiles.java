package io.github.tilewright.testkit;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.kit.AbstractView;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.List;

/** Finds where the tiles of a game are. */
final class Tiles {
  private Tiles() {}

  static AbstractView<?, ?> ofKit(View view) {
    Expect.that(view instanceof AbstractView, "The suite is for games made with AbstractGame.");
    return (AbstractView<?, ?>) view;
  }

  /** A spectator's view, and then each player's. */
  static List<View> views(GameState state) {
    List<View> views = new ArrayList<>(List.of(state.view()));
    state.seats().forEach(seat -> views.add(state.viewFor(seat)));
    return views;
  }

  /** The tiles on the table, and then the hidden ones that a view shows. */
  static List<Tile> inSight(View view) {
    List<Tile> tiles = new ArrayList<>(ofKit(view).tilesOnTable());
    view.seats().forEach(seat -> tiles.addAll(ofKit(view).hiddenTiles(seat)));
    tiles.replaceAll(Tile::lifted);
    return tiles;
  }

  static List<Tile> hidden(GameState state, Seat seat) {
    return ofKit(state.viewFor(seat)).hiddenTiles(seat);
  }

  /** The tiles that a view does not show, in the order in which a guess would deal them. */
  static List<Tile> unseenInOrder(GameState state, View view) {
    List<Tile> tiles = new ArrayList<>();
    for (Seat seat : state.seats()) {
      if (ofKit(view).hiddenTiles(seat).isEmpty()) {
        tiles.addAll(hidden(state, seat));
      }
    }
    tiles.addAll(endOfBag(state, ofKit(view).unseenTiles().size() - tiles.size()));
    return tiles;
  }

  /** The undrawn tiles, next first. */
  static List<Tile> bag(GameState state) {
    return endOfBag(state, state.view().bagSize());
  }

  /** Only a snapshot shows the bag's order. That of a fresh deal may list the dealt tiles first. */
  private static List<Tile> endOfBag(GameState state, int count) {
    String line =
        state
            .snapshot()
            .lines()
            .filter(text -> text.matches("bag( .*)?"))
            .findFirst()
            .orElse("bag");
    List<Tile> tiles = state.rules().tiles().parse(line.substring("bag".length()));
    return tiles.subList(tiles.size() - count, tiles.size());
  }

  /** Some tiles less others, sorted. */
  static List<Tile> minus(List<Tile> tiles, List<Tile> others) {
    List<Tile> left = new ArrayList<>(tiles);
    others.forEach(left::remove);
    return left.stream().sorted().toList();
  }
}
