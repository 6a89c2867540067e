package io.github.tilewright.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.examples.options.BlockListOption;
import io.github.tilewright.examples.options.LanguageOptions;
import io.github.tilewright.examples.web.games.HouseBots;
import io.github.tilewright.examples.web.load.Client;
import io.github.tilewright.examples.web.table.Languages;
import io.github.tilewright.examples.web.table.Limits;
import io.github.tilewright.scoring.TileSet;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

/** A server with a word list and tiles of its own. */
class LanguageTest extends ServerFixture {
  /** Returns what the server printed about the list. */
  private String restartWith(String... options) {
    site.close();
    LanguageOptions language = CommandLine.populateCommand(new LanguageOptions(), options);
    StringWriter notes = new StringWriter();
    site = new Site(folder, Languages.of(language, notes::write));
    return notes.toString();
  }

  private String[] french(String words) throws IOException {
    Path file = Files.writeString(folder.resolve("mots.txt"), words);
    return new String[] {"--words", file.toString(), "--tiles", "french"};
  }

  @Test
  void aStoredGameKeepsItsListOrSaysWhichItNeeds() throws Exception {
    Seated english = open("inkwell");
    restartWith(french("été\nthé\n"));
    Seated french = open("inkwell");

    assertThat(connect(english).await("scene").path("lexicon").asText()).isEqualTo("english-1");
    assertThat(connect(french).await("scene").path("bag").asInt()).isEqualTo(100 - 9);
    for (String[] others : List.of(new String[0], french("été\nthé\nrue\n"))) {
      restartWith(others);
      JsonNode refusal = connect(french).await("dismissed");
      assertThat(code(refusal)).isEqualTo("needs-words");
      assertThat(refusal.path("message").asText()).contains("the word list mots", "--words");
    }
    restartWith(french("thé\nété\n"));
    assertThat(connect(french).await("scene").path("lexicon").asText()).isEqualTo("mots.txt");
  }

  @Test
  void aGameKeepsTilesFromAFileAndBotsPlayThem() throws Exception {
    Path tiles = Files.writeString(folder.resolve("few.csv"), "letter,count,value\nA,9,1\nB,9,7\n");
    Path words = Files.writeString(folder.resolve("few.txt"), "abba\nbab\n");
    String[] options = {"--words", words.toString(), "--tiles", tiles.toString()};
    restartWith(options);
    Seated host = open("inkwell", "beginner");
    restartWith(options);
    Client.Socket socket = sit(host);
    socket.send(move("pass"));

    JsonNode scene = sceneAfter(socket, 2);
    assertThat(scene.at("/log/0/text").asText()).matches("Beginner took [AB]\\.");
    assertThat(scene.path("bag").asInt()).isEqualTo(18 - 10);
  }

  @Test
  void tilesWithoutAListAreWarnedOfEnglishWords() throws Exception {
    StringBuilder rows = new StringBuilder("letter,count,value\n");
    TileSet.english().alphabet().letters().forEach(letter -> rows.append(letter + ",2,1\n"));
    Path tiles = Files.writeString(folder.resolve("even.csv"), rows);
    assertThat(restartWith("--tiles", tiles.toString())).contains("played with English words");
    assertThat(connect(open("inkwell")).await("scene").path("bag").asInt()).isEqualTo(52 - 9);
  }

  @Test
  void aStoredGameKeepsTheOldFamilyListButNoNewOneIsOfferedIt() throws Exception {
    JsonNode opened = tryOpen(Map.of("game", "inkwell", "lexicon", "english-family-1"));
    Seated old = new Seated(opened.path("id").asText(), opened.path("token").asText());
    restartWith();
    Client.Socket socket = sit(old);
    socket.send(move("resign"));
    assertThat(sceneAfter(socket, 1).path("lexicon").asText()).isEqualTo("english-family-1");

    JsonNode rematch =
        site.client().post("/api/tables/" + old.id() + "/rematch", Map.of("token", old.token()));
    JsonNode scene = connect(new Seated(rematch.path("id").asText(), old.token())).await("scene");
    assertThat(scene.path("lexicon").asText()).isEqualTo("english-family-2");
    assertThat(scene.at("/rules/pass").asText()).isEqualTo("free");
    assertThat(site.client().get("/api/games").body())
        .contains("english-family-2")
        .doesNotContain("english-family-1");
  }

  @Test
  void botsAndHintsLeaveOutTheBlockListAndPeopleNeedNot() throws Exception {
    Path file = Files.writeString(folder.resolve("blocked.txt"), "cat\nact\n");
    BotOptions options =
        CommandLine.populateCommand(new BlockListOption(), "--block-list=" + file)
            .applyTo(BotOptions.defaults(), TileSet.english().alphabet(), note -> {});
    restart(Limits.STANDARD, new HouseBots(options));
    site.stack("CAT");
    Client.Socket socket = sit(open("inkwell"));
    List.of("take C", "take A", "take T").forEach(text -> socket.send(move(text)));
    socket.send(Map.of("type", "advise"));
    assertThat(socket.await("advice").findValuesAsText("label")).containsExactly("Pass");
    socket.send(move("write CAT"));
    assertThat(sceneAfter(socket, 4).at("/page/0/text").asText()).isEqualTo("CAT");

    Seat seat = Seat.of(1);
    View view =
        Inkwell.builder().freePass(true).build().position(2).rack(seat, "CAT").build().view();
    for (String level : List.of("greedy", "expert")) {
      assertThat(new HouseBots(options).create(view.rules(), level).choose(view, seat))
          .contains(InkwellMove.pass(seat));
    }
  }
}
