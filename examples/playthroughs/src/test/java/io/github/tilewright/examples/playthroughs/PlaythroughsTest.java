package io.github.tilewright.examples.playthroughs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The stored files were written by {@link Main} on the jars of 1.1.0, commit 7c3889f. */
class PlaythroughsTest {
  @ParameterizedTest
  @ValueSource(ints = {254, 381, 452, 563})
  void aGameStoredInFullPlaysTheSame(int seed) throws IOException {
    assertThat(Playthrough.transcript(seed).lines())
        .containsExactlyElementsOf(stored(seed + "-" + Playthrough.gameOf(seed) + ".txt"));
  }

  @Test
  void everyGameHasItsStoredDigest() throws IOException {
    List<String> digests = stored("digests.txt");
    assertThat(digests).hasSize(Playthrough.STORED);
    assertThat(
            IntStream.range(0, Playthrough.STORED)
                .parallel()
                .filter(seed -> !Playthrough.digest(seed).equals(digests.get(seed)))
                .boxed()
                .toList())
        .as("the seeds whose games differ; Main prints their transcripts")
        .isEmpty();
  }

  private static List<String> stored(String name) throws IOException {
    try (InputStream in = PlaythroughsTest.class.getResourceAsStream("/playthroughs/" + name)) {
      return new String(in.readAllBytes(), UTF_8).lines().toList();
    }
  }
}
