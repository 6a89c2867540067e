package io.github.tilewright.examples.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import io.github.tilewright.examples.options.LanguageOptions;
import io.github.tilewright.examples.web.load.Client;
import io.github.tilewright.examples.web.table.Languages;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

/** The database file: whose it is, and which version. */
class StorageTest {
  @TempDir private Path folder;

  /** An archive has the files that a release left, and the scenes that it had sent. */
  private JsonNode unpack(String release) throws Exception {
    URI archive = StorageTest.class.getResource("/database-" + release + ".zip").toURI();
    try (FileSystem zip = FileSystems.newFileSystem(Path.of(archive));
        Stream<Path> files = Files.list(zip.getPath("/"))) {
      for (Path file : files.toList()) {
        Files.copy(file, folder.resolve(file.getFileName().toString().replace("web", "games")));
      }
    }
    return new ObjectMapper().readTree(folder.resolve("games.json").toFile());
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.0.0", "1.1.0"})
  void theGamesOfEachReleaseOpenWhole(String release) throws Exception {
    JsonNode games = ((ObjectNode) unpack(release)).remove(List.of("hebrew"));

    try (Site site = new Site(folder)) {
      for (JsonNode game : games) {
        assertHasAllOf(connect(site, game).await("scene"), game.path("scene"), "scene");
      }
      JsonNode finished = games.path("finished");
      String table = "/api/tables/" + finished.path("id").asText();
      assertThat(site.client().get(table + "/record").body())
          .isEqualTo(finished.path("record").asText());
      assertThat(
              site.client()
                  .post(table + "/rematch", Map.of("token", finished.path("token")))
                  .has("id"))
          .isTrue();
      Client.Socket playing = connect(site, games.path("playing"));
      playing.send(Map.of("type", "move", "move", "resign"));
      assertThat(playing.await(scene -> scene.path("over").asBoolean()).path("moves").asInt())
          .isEqualTo(5);
    }
    assertThat(sql("PRAGMA user_version")).isEqualTo("3");
    assertThat(sql("PRAGMA application_id")).isEqualTo(String.valueOf(0x546c7772));
  }

  /** 1.1.0 skipped the list's words that end in a final form, so its fingerprint was another. */
  @Test
  void aGameOpensOnItsListAsThatWasReadThenAndItsRematchOnTheListAsItIsNow() throws Exception {
    JsonNode game = unpack("1.1.0").path("hebrew");
    LanguageOptions options =
        CommandLine.populateCommand(
            new LanguageOptions(),
            "--words=" + folder.resolve("hebrew-finals.txt"),
            "--tiles=" + folder.resolve("hebrew-tiles.csv"));

    try (Site site = new Site(folder, Languages.of(options, note -> {}))) {
      Client.Socket socket = connect(site, game);
      assertHasAllOf(socket.await("scene"), game.path("scene"), "scene");
      socket.send(Map.of("type", "move", "move", "resign"));
      socket.await(scene -> scene.path("over").asBoolean());
      site.client()
          .post(
              "/api/tables/" + game.path("id").asText() + "/rematch",
              Map.of("token", game.path("token")));
    }
    String lists = "SELECT count(DISTINCT substr(deal, instr(deal, 'lexicon'), 42)) FROM games";
    assertThat(sql(lists + " WHERE deal LIKE '%hebrew-finals%'")).isEqualTo("2");
  }

  @Test
  void aGameThatIsNotInstalledSaysSo() throws Exception {
    JsonNode game = unpack("1.1.0").path("playing");
    sql("UPDATE games SET deal = replace(deal, 'game inkwell', 'game climb')");

    try (Site site = new Site(folder)) {
      assertThat(connect(site, game).await("dismissed").path("message").asText())
          .startsWith("this is a game of climb, which is not installed");
    }
  }

  private static Client.Socket connect(Site site, JsonNode game) {
    return site.client().connect(game.path("id").asText(), game.path("token").asText());
  }

  /** Messages may gain fields, and lose none. */
  private static void assertHasAllOf(JsonNode now, JsonNode then, String path) {
    if (then.isObject()) {
      then.forEachEntry(
          (key, value) -> {
            // The old scenes were sent to the first seat, with both players online.
            if (!Set.of("you", "online", "screen").contains(key)) {
              assertHasAllOf(now.path(key), value, path + "/" + key);
            }
          });
    } else if (then.isArray()) {
      assertThat(now.size()).as(path).isEqualTo(then.size());
      for (int i = 0; i < then.size(); i++) {
        assertHasAllOf(now.path(i), then.path(i), path + "/" + i);
      }
    } else {
      assertThat(now).as(path).isEqualTo(then);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "CREATE TABLE recipes (name) | another program's database",
        "CREATE TABLE games (id, title) | another program's database",
        "PRAGMA application_id = 7 | another program's database",
        "PRAGMA user_version = 1 | another program's database",
        "PRAGMA application_id = 1416394610; PRAGMA user_version = 99 | a newer Tilewright"
      })
  void aFileThatIsNotOursIsRefusedAndLeftAsItWas(String script, String cause) throws Exception {
    for (String statement : script.split(";")) {
      sql(statement);
    }
    byte[] before = Files.readAllBytes(folder.resolve("games.db"));

    assertThatThrownBy(() -> new Site(folder)).hasMessageContaining(cause);
    assertThat(folder.resolve("games.db")).hasBinaryContent(before);
    assertThat(folder.toFile().list()).containsExactly("games.db");
  }

  /** The files are copied while they are open, which leaves them as a crash would. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "PRAGMA journal_mode = WAL; CREATE TABLE recipes (name) | another program's database",
        "PRAGMA journal_mode = WAL; PRAGMA application_id = 1416394610; PRAGMA user_version = 99"
            + " | a newer Tilewright",
        "CREATE TABLE recipes (name); PRAGMA cache_size = 1; BEGIN;"
            + " INSERT INTO recipes VALUES (zeroblob(99999)) | another program's database"
      })
  void aFileThatIsNotOursIsLeftAsItWasWithItsUnfinishedLog(
      String script, String cause, @TempDir Path running) throws Exception {
    try (var db = DriverManager.getConnection("jdbc:sqlite:" + running.resolve("games.db"))) {
      for (String text : script.split(";")) {
        try (Statement statement = db.createStatement()) {
          statement.execute(text);
        }
      }
      for (String name : running.toFile().list()) {
        Files.copy(running.resolve(name), folder.resolve(name));
      }
    }
    Map<String, HashCode> before = contents();

    assertThatThrownBy(() -> new Site(folder)).hasMessageContaining(cause);
    assertThat(contents()).hasSizeGreaterThan(1).isEqualTo(before);
  }

  private Map<String, HashCode> contents() throws IOException {
    Map<String, HashCode> hashes = new HashMap<>();
    for (String name : folder.toFile().list()) {
      hashes.put(name, Hashing.sha256().hashBytes(Files.readAllBytes(folder.resolve(name))));
    }
    return hashes;
  }

  private String sql(String text) throws SQLException {
    try (var db = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("games.db"));
        Statement statement = db.createStatement()) {
      return statement.execute(text) ? statement.getResultSet().getString(1) : "";
    }
  }
}
