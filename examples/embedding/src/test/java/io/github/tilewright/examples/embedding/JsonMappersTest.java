package io.github.tilewright.examples.embedding;

import static com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility.ANY;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import com.google.common.collect.Lists;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import io.github.tilewright.core.Event;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.PlainData;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.record.RecordReader;
import io.github.tilewright.core.record.Replay;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.examples.embedding.RandomGames.Attempt;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** What Jackson 2, Jackson 3 and Gson make of the library's values. */
class JsonMappersTest {
  private static final ObjectMapper JACKSON_2 = new ObjectMapper();
  private static final tools.jackson.databind.ObjectMapper JACKSON_3 =
      new tools.jackson.databind.ObjectMapper();
  private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

  /** Gson and Jackson cannot get far into these, so an app would write them by their names. */
  private static final List<Class<?>> OPAQUE =
      List.of(
          Rules.class,
          Tile.class,
          Letter.class,
          Letters.class,
          Word.class,
          Class.class,
          Optional.class);

  private interface Mapper {
    String write(Object value) throws JsonProcessingException;
  }

  public record Waved(int hands) implements Event {
    @Override
    public String describe(Function<Seat, String> names) {
      return "Somebody waved";
    }
  }

  public record Bid(int player, int amount) implements Move {
    @Override
    public Seat seat() {
      return Seat.of(player);
    }
  }

  @Test
  void unconfiguredMappersWriteTheData() throws JsonProcessingException {
    for (Object seen : RandomGames.SEEN) {
      if (seen instanceof Attempt attempt) {
        assertWritten(attempt.move());
        Score score = attempt.view().score(Seat.of(1));
        assertWritten(score, score.toData());
        for (Score.Line line : score.lines()) {
          assertWritten(line, line.toData());
        }
      } else if (seen instanceof NotationException fault) {
        assertWritten(fault.toData(), fault.toData());
      } else {
        assertWritten((PlainData) seen);
      }
      if (seen instanceof Outcome<?> outcome) {
        assertWritten((View) outcome.state());
        for (PlainData part : outcome.isAccepted() ? outcome.events() : outcome.violations()) {
          assertWritten(part);
        }
      }
    }
  }

  private static void assertWritten(PlainData value) throws JsonProcessingException {
    assertWritten(value, value.toData());
  }

  private static void assertWritten(Object value, Map<String, Object> data)
      throws JsonProcessingException {
    assertThat(JACKSON_2.writeValueAsString(value))
        .isEqualTo(JACKSON_3.writeValueAsString(value))
        .isEqualTo(GSON.toJson(data));
    // Only what is plain is equal to itself read back.
    assertThat(JACKSON_2.readValue(GSON.toJson(data), Object.class)).isEqualTo(data);
  }

  @Test
  void theTextOfAMoveIsTakenBack() {
    for (Attempt attempt : RandomGames.seen(Attempt.class)) {
      View view = attempt.view();
      Map<String, Object> data = view.toData(attempt.move());

      assertThat(view.parseMove(attempt.move().seat(), String.valueOf(data.get("text"))))
          .isEqualTo(attempt.move());
      assertThat(data).containsAllEntriesOf(attempt.move().toData());
    }
  }

  @Test
  void anAppsOwnEventsAndMovesAreWrittenAsItsOtherClassesAre() throws JsonProcessingException {
    for (Mapper mapper :
        List.<Mapper>of(
            JACKSON_2::writeValueAsString, JACKSON_3::writeValueAsString, GSON::toJson)) {
      assertThat(mapper.write(List.of(new Waved(2), new Bid(1, 5))))
          .isEqualTo("[{\"hands\":2},{\"player\":1,\"amount\":5}]");
    }
  }

  @ParameterizedTest
  @FieldSource("io.github.tilewright.examples.embedding.RandomGames#GAMES")
  void noMapperGivesTheBagAway(String game) throws JsonProcessingException {
    Rules rules = Rules.builder(game).build();
    GameState one = rules.deal(2, tiles -> tiles);
    GameState other = one.view().guess(Lists::reverse);
    assertThat(other.view()).isEqualTo(one.view());
    assertThat(other.snapshot()).isNotEqualTo(one.snapshot());

    for (Mapper mapper : pryingMappers()) {
      assertThat(mapper.write(holdersOf(one)))
          .isEqualTo(mapper.write(holdersOf(other)))
          .contains("unseen");
    }
  }

  /** Everything that holds a state. A record keeps the line that each of its comments is on. */
  private static List<Object> holdersOf(GameState state) {
    String text = GameRecord.of(state).toText().replace("\n", "\n# A comment.\n");
    Replay replay = RecordReader.standard().parse(text);
    GameRecord<GameState> record = replay.orElseThrow();
    Move refused = Move.resign(Seat.of(9));
    return List.of(state, record, replay, state.attempt(refused), record.attempt(refused));
  }

  /** From the unconfigured to those that ignore annotations and read every field. */
  private static List<Mapper> pryingMappers() {
    SimpleModule names = new SimpleModule();
    GsonBuilder gson = new GsonBuilder();
    JsonSerializer<Object> byName = (value, type, context) -> new JsonPrimitive(value.toString());
    for (Class<?> type : OPAQUE) {
      names.addSerializer(type, ToStringSerializer.instance);
      gson.registerTypeHierarchyAdapter(type, byName);
    }
    return List.of(
        JACKSON_2::writeValueAsString,
        JACKSON_3::writeValueAsString,
        JsonMapper.builder().visibility(PropertyAccessor.FIELD, ANY).build()::writeValueAsString,
        tools.jackson.databind.json.JsonMapper.builder()
                .changeDefaultVisibility(visible -> visible.withFieldVisibility(ANY))
                .build()
            ::writeValueAsString,
        JsonMapper.builder()
                .visibility(PropertyAccessor.FIELD, ANY)
                .disable(MapperFeature.USE_ANNOTATIONS)
                .addModule(names)
                .build()
            ::writeValueAsString,
        gson.create()::toJson);
  }
}
