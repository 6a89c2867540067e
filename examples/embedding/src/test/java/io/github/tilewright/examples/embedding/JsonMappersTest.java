package io.github.tilewright.examples.embedding;

import static com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility.ANY;
import static java.lang.reflect.Modifier.isStatic;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import com.google.gson.reflect.TypeToken;
import io.github.tilewright.core.Event;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.PlainData;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.record.RecordReader;
import io.github.tilewright.core.record.Replay;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.reading.ReadReport;
import io.github.tilewright.examples.embedding.RandomGames.Attempt;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Tile;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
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

  /** Tools, settings and plug-ins, and what a game or a plug-in is handed while it works. */
  private static final Set<String> NOT_VALUES =
      Set.of(
          """
          Advisor Bonus Bot BotOptions Builder Contents Dealer For InkwellPosition InkwellProposal
          LexiconProvider LineReader LineWriter Position Prefix Proposal ReadOptions RecordReader
          Scorer Shuffle Solver Spelling TakeTwoPosition TakeTwoProposal Validator Vocabulary
          WordFinder WordListException Wording
          """
              .split("\\s+"));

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

  @TestFactory
  Stream<DynamicTest> everyPublicValueIsWrittenAsItsData() {
    assertThat(PublicValues.TYPES).map(Class::getSimpleName).containsAll(NOT_VALUES);
    return PublicValues.TYPES.stream()
        .filter(type -> isValue(type) && type.getNestHost() != ReadReport.class)
        .map(type -> dynamicTest(type.getName(), () -> assertWritten(type)));
  }

  @Test
  void aReportWhichHasNoDataMethodIsWrittenAsItsFacts() throws JsonProcessingException {
    Object report = PublicValues.examplesOf(ReadReport.class).get(0);

    assertThat(JACKSON_2.writeValueAsString(report))
        .isEqualTo(JACKSON_3.writeValueAsString(report))
        .contains("\"words\":2,\"repeats\":1", "\"examples\":[{\"line\":3,\"text\":\"d0g\"}]");
  }

  /** Mappers write an enum by its name, and a class of static methods has no instances. */
  private static boolean isValue(Class<?> type) {
    return !NOT_VALUES.contains(type.getSimpleName())
        && !type.isEnum()
        && Stream.of(type.getMethods())
            .anyMatch(m -> m.getDeclaringClass() != Object.class && !isStatic(m.getModifiers()));
  }

  private static void assertWritten(Class<?> type) throws Exception {
    List<Object> examples = PublicValues.examplesOf(type);
    assertThat(examples)
        .as("examples: add one to PublicValues, or this to NOT_VALUES")
        .isNotEmpty();
    for (Object value : examples) {
      Object data = dataOf(value);
      assertThat(JACKSON_2.writeValueAsString(value))
          .isEqualTo(JACKSON_3.writeValueAsString(value))
          .isEqualTo(GSON.toJson(data));
      assertPlain(data);
    }
  }

  /** What {@code toData()} gives, or for the simplest values what they are in other data. */
  private static Object dataOf(Object value) throws ReflectiveOperationException {
    for (Method method : value.getClass().getMethods()) {
      if (method.getName().equals("toData") && method.getParameterCount() == 0) {
        method.setAccessible(true);
        return method.invoke(value);
      }
    }
    if (value instanceof Score.Item item) {
      return ImmutableMap.of("label", item.label(), "points", item.points());
    }
    Object simple = value instanceof Alphabet alphabet ? alphabet.letters() : value;
    return PlainData.of(Map.of("it", simple)).get("it");
  }

  private static void assertPlain(Object data) {
    if (data instanceof Map<?, ?> map) {
      assertThat(map.keySet()).allMatch(String.class::isInstance);
      map.values().forEach(JsonMappersTest::assertPlain);
    } else if (data instanceof List<?> list) {
      list.forEach(JsonMappersTest::assertPlain);
    } else {
      assertThat(data).isInstanceOfAny(String.class, Number.class, Boolean.class);
    }
  }

  @Test
  void aMoveIsReadBackFromItsTextOrItsData() throws JsonProcessingException {
    for (Attempt attempt : RandomGames.seen(Attempt.class)) {
      View view = attempt.view();
      Map<String, Object> data = view.toData(attempt.move());

      assertThat(view.parseMove(attempt.move().seat(), String.valueOf(data.get("text"))))
          .isEqualTo(attempt.move());
      assertThat(data).containsAllEntriesOf(attempt.move().toData());
      // Without its text, a steal of a word that is not on the page cannot name that word.
      boolean legal = view.check(attempt.move()).isEmpty();
      for (Object sent : legal ? List.of(data, attempt.move()) : List.of(data)) {
        Map<String, ?> received =
            GSON.fromJson(JACKSON_2.writeValueAsString(sent), new TypeToken<>() {});
        assertThat(view.moveFromData(attempt.move().seat(), received)).isEqualTo(attempt.move());
      }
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
    GameState other = rules.restore(one.view().guess(Lists::reverse).snapshot());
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
