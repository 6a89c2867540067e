package io.github.tilewright.examples.web.games.anagrams;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.tilewright.anagrams.AnagramsEvent;
import io.github.tilewright.anagrams.AnagramsView;
import io.github.tilewright.anagrams.TableWord;
import io.github.tilewright.core.Event;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.examples.web.json.Json;
import io.github.tilewright.examples.web.scene.Scene;
import io.github.tilewright.scoring.PlayedWord;
import java.util.List;
import java.util.stream.IntStream;

/** Anagrams' part of a scene. A word's id is its place on the table. */
final class AnagramsScene {
  private AnagramsScene() {}

  static void addTo(ObjectNode scene, AnagramsView view, List<Event> lastMove) {
    scene.put("turn", view.turn().number());
    view.seats().forEach(seat -> Scene.playerIn(scene, seat).put("done", view.isDone(seat)));
    ArrayNode pool = scene.putArray("pool");
    view.pool().forEach(letter -> pool.add(tile(letter.text())));
    lastMove.forEach(
        event -> {
          if (event instanceof AnagramsEvent.TileFlipped flip) {
            scene.set("flipped", tile(flip.letter().text()));
          }
        });
    ArrayNode words = scene.putArray("words");
    for (TableWord each : view.words()) {
      ObjectNode word =
          Json.object()
              .put("id", words.size())
              .put("text", each.word().toString())
              .put("owner", each.owner().number())
              .put("worth", worth(view, each.word()))
              .put("fresh", lastMove.stream().anyMatch(event -> claims(event, each.word())));
      ArrayNode tiles = word.putArray("tiles");
      lettersOf(each.word()).forEach(letter -> tiles.add(tile(letter)));
      words.add(word);
    }
  }

  private static boolean claims(Event event, Word word) {
    return event instanceof AnagramsEvent.WordClaimed claim && claim.word().equals(word);
  }

  /** It shows no value, since only a word's length scores. */
  static ObjectNode tile(String letter) {
    return Json.object().put("letter", letter);
  }

  static int worth(AnagramsView view, Word word) {
    return view.rules().scorer().points(PlayedWord.of(view.rules().tiles(), word));
  }

  static List<String> lettersOf(Word word) {
    return IntStream.range(0, word.length()).mapToObj(word::letterAt).map(Letter::text).toList();
  }
}
