package io.github.tilewright.examples.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.taketwo.TakeTwo;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole games through the referee are in {@link JsonSchemaTest}. */
class JsonRefereeTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ready                         | /error             | that is not JSON
          ''                            | /unreadable/code   | line-ends
          null                          | /unreadable/code   | line-ends
          {"seat": 1, "text": ["x"]}    | /unreadable/code   | line-ends
          {"text": "ready"}             | /violations/0/code | no-such-seat
          {"seat": 1, "text": "ready"}  | /events/0/type     | readied
          """)
  void anyLineGetsAnAnswer(String request, String path, String answer) {
    JsonReferee referee = new JsonReferee(TakeTwo.standard().deal(2));

    assertThat(referee.reply(request).at(path).asText()).startsWith(answer);
  }
}
