package io.github.tilewright.examples.embedding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.io.Resources;
import com.google.common.reflect.ClassPath;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NativeImageTest {
  @ParameterizedTest
  @ValueSource(strings = {"dictionary", "scoring", "core", "anagrams", "bots", "live"})
  void everyMethodThatJacksonCallsHasAReflectionEntry(String module) throws IOException {
    String folder = "META-INF/native-image/io.github.tilewright/tilewright-" + module;
    String config =
        Resources.toString(Resources.getResource(folder + "/reflect-config.json"), UTF_8);
    List<Method> called =
        ClassPath.from(getClass().getClassLoader()).getAllClasses().stream()
            .filter(type -> type.getName().startsWith("io.github.tilewright." + module + "."))
            .flatMap(type -> Stream.of(type.load().getDeclaredMethods()))
            .filter(method -> method.isAnnotationPresent(JsonValue.class))
            .toList();

    assertThat(called).isNotEmpty();
    for (Method method : called) {
      String type = Pattern.quote('"' + method.getDeclaringClass().getName() + '"');
      assertThat(config)
          .containsPattern(type + "[^\\[]*\\[\\{\"name\": \"" + method.getName() + '"');
    }
  }
}
