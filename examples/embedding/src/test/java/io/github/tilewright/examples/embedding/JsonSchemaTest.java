package io.github.tilewright.examples.embedding;

import static com.google.common.base.CaseFormat.LOWER_CAMEL;
import static com.google.common.base.CaseFormat.UPPER_CAMEL;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.io.Resources;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import io.github.tilewright.anagrams.AnagramsMove;
import io.github.tilewright.bots.Advisor;
import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.bots.Hint;
import io.github.tilewright.bots.Risk;
import io.github.tilewright.core.Event;
import io.github.tilewright.core.Game;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.IllegalMoveException;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.PlainData;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Wording;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.examples.embedding.RandomGames.Attempt;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** The data keeps to the published schema, and to the golden files in {@code json/}. */
class JsonSchemaTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final SchemaRegistry REGISTRY =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
  private static final JsonNode PUBLISHED = published();

  private static final Map<Class<?>, String> OTHER_NAMES =
      Map.of(Game.class, "gameDefinition", IllegalMoveException.class, "illegalMove");

  private final Map<String, Schema> strictSchemas = new HashMap<>();

  @Test
  void theSchemaIsOne() {
    Schema ofSchemas = REGISTRY.getSchema(SchemaLocation.of(PUBLISHED.get("$schema").asText()));

    assertThat(ofSchemas.validate(PUBLISHED)).isEmpty();
  }

  @Test
  void randomGamesKeepToTheSchema() {
    RandomGames.seen(Outcome.class).forEach(outcome -> assertValid("outcome", outcome));
    RandomGames.seen(Attempt.class).forEach(a -> assertValid("move", a.view().toData(a.move())));
    RandomGames.seen(Hint.class).forEach(hint -> assertValid("hint", hint));
    RandomGames.seen(Risk.class).forEach(risk -> assertValid("risk", risk));
    RandomGames.seen(NotationException.class).forEach(e -> assertValid("unreadable", e));
  }

  @Test
  void publicValuesKeepToTheDefinitionsOfTheirNamesEvenWhenWorded() {
    Wording french = Wording.of(Locale.FRENCH);
    Set<String> checked = new TreeSet<>();
    for (Class<?> type : PublicValues.TYPES) {
      String name = UPPER_CAMEL.to(LOWER_CAMEL, type.getSimpleName());
      String definition = OTHER_NAMES.getOrDefault(type, name);
      // Stray moves are made by seats that no game has.
      if (PUBLISHED.get("$defs").has(definition) && type != Seat.class) {
        for (Object value : PublicValues.examplesOf(type)) {
          assertValid(definition, value instanceof PlainData data ? french.toData(data) : value);
          checked.add(definition);
        }
      }
    }
    assertThat(checked)
        .contains("gameDefinition", "houseRule", "inkwellScreen", "liveGame", "review", "rules");
  }

  @Test
  void theGamesCheckedHaveHintsInEachGame() {
    assertThat(RandomGames.seen(Hint.class))
        .map(Hint::move)
        .hasAtLeastOneElementOfType(InkwellMove.class)
        .hasAtLeastOneElementOfType(TakeTwoMove.class)
        .hasAtLeastOneElementOfType(AnagramsMove.class);
  }

  @Test
  void theGamesCheckedHaveEveryEventOfTheSchema() throws IOException {
    List<JsonNode> outcomes = new ArrayList<>();
    RandomGames.seen(Outcome.class).forEach(outcome -> outcomes.add(JSON.valueToTree(outcome)));
    for (String game : RandomGames.GAMES) {
      golden(game).forEach(step -> outcomes.add(step.path("reply")));
    }
    Set<String> happened = new TreeSet<>();
    outcomes.forEach(outcome -> happened.addAll(outcome.path("events").findValuesAsText("type")));
    PublicValues.examplesOf(Event.class)
        .forEach(event -> happened.add(JSON.valueToTree(event).get("type").asText()));
    Set<String> described = new TreeSet<>();
    for (String member : PUBLISHED.at("/$defs/event").findValuesAsText("$ref")) {
      JsonNode type = PUBLISHED.at(member.substring(1) + "/properties/type");
      described.addAll(type.findValuesAsText("const"));
      type.path("enum").forEach(name -> described.add(name.asText()));
    }

    assertThat(happened).isEqualTo(described);
    assertThat(PUBLISHED.at("/$defs/otherEvent/not/properties/type/enum"))
        .map(JsonNode::asText)
        .containsExactlyInAnyOrderElementsOf(described);
  }

  @Test
  void theSchemaRefusesWrongDataButLeavesRoomToGrow() {
    Schema schema = REGISTRY.getSchema(PUBLISHED);
    GameState game = Inkwell.standard().deal(2);
    ObjectNode outcome = JSON.valueToTree(game.attempt(game.parseMove(Seat.of(1), "resign")));

    outcome.put("new", 1).withArray("events").addObject().put("type", "new").put("seat", "any");
    assertThat(schema.validate(outcome)).isEmpty();
    assertThat(strict("outcome").validate(outcome)).isNotEmpty();

    outcome.withObject("/events/0").put("seat", "Seat 1");
    outcome.withObject("/state").remove("racks");
    assertThat(schema.validate(outcome))
        .map(error -> error.getInstanceLocation().toString())
        .contains("/events/0/seat", "/state");

    outcome.withObject("/events/0").put("type", "newer");
    outcome.withObject("/state").put("game", "new");
    assertThat(schema.validate(outcome)).isEmpty();
  }

  @ParameterizedTest
  @FieldSource("io.github.tilewright.examples.embedding.RandomGames#GAMES")
  void aGameGivesItsGoldenData(String game) throws IOException {
    GameState state =
        GameRecord.parse(Files.readString(Path.of("src/test/resources/json", game + ".game")))
            .state();
    JsonReferee referee = new JsonReferee(state);
    for (JsonNode step : golden(game)) {
      JsonNode request = step.get("request");
      JsonNode reply = referee.reply(request.toString());
      assertKeeps(step.get("reply"), reply, request.toString());
      if (step.has("move")) {
        var move =
            state.parseMove(Seat.of(request.get("seat").asInt()), request.get("text").asText());
        JsonNode data = JSON.valueToTree(state.view().toData(move));
        assertKeeps(step.get("move"), data, request.toString());
        assertValid("move", data);
        assertValid("outcome", reply);
        state = state.attempt(move).state();
      }
    }
    assertThat(state.isOver()).isTrue();
  }

  @Test
  void adviceGivesItsGoldenData() throws IOException {
    Inkwell rules = Inkwell.standard();
    Seat me = Seat.of(1);
    InkwellView view = rules.position(2).rack(me, "Z").word(Seat.of(2), "FROE").build().view();
    Advisor advisor = Advisor.of(rules, BotOptions.defaults().withSteps(100));
    Object advice =
        Map.of("hint", advisor.hints(view, me).get(0), "risk", advisor.risk(view, "FROE"));

    assertKeeps(golden("advice").get(0), JSON.valueToTree(advice), "advice");
  }

  /** Later versions may add keys, so a golden file never needs to change. */
  private static void assertKeeps(JsonNode golden, JsonNode actual, String place) {
    if (golden.isObject()) {
      golden
          .properties()
          .forEach(
              e -> assertKeeps(e.getValue(), actual.path(e.getKey()), place + "." + e.getKey()));
    } else if (golden.isArray() && actual.isArray() && golden.size() == actual.size()) {
      for (int i = 0; i < golden.size(); i++) {
        assertKeeps(golden.get(i), actual.get(i), place + "[" + i + "]");
      }
    } else {
      assertThat(actual.toString()).as(place).isEqualTo(golden.toString());
    }
  }

  private void assertValid(String definition, Object value) {
    JsonNode data = JSON.valueToTree(value);
    assertThat(strict(definition).validate(data)).as("%s", data).isEmpty();
  }

  /** One of the schema's definitions, made to refuse any key that it does not describe. */
  private Schema strict(String definition) {
    return strictSchemas.computeIfAbsent(
        definition,
        name -> {
          ObjectNode schema = JSON.createObjectNode().put("$ref", "#/$defs/" + name);
          schema.set("$defs", PUBLISHED.get("$defs").deepCopy());
          close(schema);
          // These are combined with other definitions, so they must allow the keys of those.
          for (String part : List.of("commonView", "commonMove", "listedMove/allOf/1")) {
            ((ObjectNode) schema.at("/$defs/" + part)).remove("unevaluatedProperties");
          }
          return REGISTRY.getSchema(schema);
        });
  }

  private static void close(JsonNode schema) {
    schema.forEach(JsonSchemaTest::close);
    if (schema.path("type").asText().equals("object") && !schema.has("additionalProperties")) {
      ((ObjectNode) schema).put("unevaluatedProperties", false);
    }
  }

  private static List<JsonNode> golden(String name) throws IOException {
    Path file = Path.of("src/test/resources/json", name + ".jsonl");
    return JSON.readerFor(JsonNode.class).<JsonNode>readValues(Files.readString(file)).readAll();
  }

  private static JsonNode published() {
    try {
      return JSON.readTree(
          Resources.toByteArray(Resources.getResource("META-INF/tilewright/schema.json")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
