package io.github.tilewright.examples.web.json;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;

/** What the scenes of all games are made of. */
public final class Json {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private Json() {}

  public static ObjectNode message(String type) {
    return object().put("type", type);
  }

  public static ObjectNode object() {
    return MAPPER.createObjectNode();
  }

  public static ObjectNode tile(Letter letter, TileSet set) {
    return tile(Tile.of(letter), set);
  }

  public static ObjectNode tile(Tile tile, TileSet set) {
    ObjectNode json =
        object()
            .put("letter", tile.letter().map(Letter::text).orElse(""))
            .put("value", set.value(tile));
    return tile.isBlank() ? json.put("blank", true) : json;
  }
}
