package io.github.tilewright.examples.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.reflect.ClassPath;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NativeImageTest {
  @ParameterizedTest
  @ValueSource(strings = {"dictionary", "scoring", "core", "anagrams", "bots", "live"})
  void theReflectionEntriesAreTheMethodsThatJacksonCalls(String module) throws IOException {
    String folder = "/META-INF/native-image/io.github.tilewright/tilewright-" + module;
    JsonNode config =
        new ObjectMapper()
            .readTree(getClass().getResourceAsStream(folder + "/reflect-config.json"));
    List<String> called =
        ClassPath.from(getClass().getClassLoader()).getAllClasses().stream()
            .filter(type -> type.getName().startsWith("io.github.tilewright." + module + "."))
            .flatMap(type -> Stream.of(type.load().getDeclaredMethods()))
            .filter(method -> method.isAnnotationPresent(JsonValue.class))
            .map(method -> method.getDeclaringClass().getName() + " " + method.getName())
            .toList();

    // An entry with several methods is a record, which Jackson writes by its components.
    assertThat(config)
        .filteredOn(type -> type.get("methods").size() == 1)
        .isNotEmpty()
        .map(type -> type.get("name").asText() + " " + type.at("/methods/0/name").asText())
        .containsExactlyInAnyOrderElementsOf(called);
  }
}
