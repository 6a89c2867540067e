package io.github.tilewright.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;

class ReviewTest extends CliFixture {
  private Path aMissedSteal(String name) {
    return cli.record(
        "inkwell",
        2,
        "name 1 " + name,
        "rule pass free",
        "rack 1 W",
        "word 2 RATE",
        "1 pass",
        "host draw");
  }

  @Test
  void eachMoveIsOneObjectAndARulingHasNoGrade() {
    Cli.Result result = cli.run("review", "--json", aMissedSteal("Ada"));

    List<JsonNode> moves = result.out().lines().map(Cli::parse).toList();
    assertThat(moves).hasSize(2);
    assertThat(List.of("seat", "move", "loss", "grade"))
        .map(key -> moves.get(0).get(key).asText())
        .containsExactly("1", "pass", "19", "blunder");
    assertThat(moves.get(0).get("best").asText()).startsWith("steal RATE ");
    assertThat(moves.get(1).get("move").asText()).isEqualTo("host draw");
    assertThat(moves.get(1).has("grade")).isFalse();
  }

  @Test
  void theTextAndTheGraphNameThePlayersAndTheBlunder() throws Exception {
    String name = "<b>Ada & %s";
    Path picture = home.resolve("scores.svg");

    String out = cli.run("review", "--svg", picture, aMissedSteal(name)).out();

    assertThat(out)
        .containsSubsequence("1  " + name, "pass", "Blunder", "19 points", "host draw", name);
    Element svg =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(picture.toFile())
            .getDocumentElement();
    assertThat(svg.getElementsByTagName("polyline").getLength()).isEqualTo(2);
    assertThat(svg.getElementsByTagName("circle").getLength()).isOne();
    assertThat(svg.getTextContent()).contains(name + ": -1 point", "1. pass. Blunder");
  }

  @Test
  void aFinalGridIsSetBesideTheBestForItsTiles() {
    Path record = cli.record("take-two", 1, "hand 1 QUIZ", "1 lay QI", "1 stuck");

    assertThat(cli.run("review", record, "--steps", 20_000).out().replace(" ", ""))
        .containsSubsequence("·QI·", "Thebestfound:", "Z");
  }

  @Test
  void aRecordWithAnIllegalMoveIsNotReviewed() {
    Cli.Result result = cli.run("review", cli.record("inkwell", 2, "inkwell A", "1 take Z"));

    assertThat(result.status()).isOne();
    assertThat(result.err()).contains("refused at line 5");
    assertThat(result.out()).isEmpty();
  }
}
