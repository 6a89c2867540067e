package io.github.tilewright.examples.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.cli.options.SearchOptions;
import io.github.tilewright.examples.cli.terminal.Failure;
import io.github.tilewright.examples.cli.terminal.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SessionTest {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private final Terminal terminal =
      new Terminal(InputStream.nullInputStream(), out, err, false, Map.of(), () -> 0);

  @TempDir Path folder;

  private Session afterOneMove(Path file) {
    Inkwell rules = Inkwell.builder().freePass(true).build();
    Session session =
        new Session(
            GameRecord.of(rules.deal(2)),
            new SaveFile(file, ""),
            new SearchOptions("1ms").thinking().apply(rules),
            1,
            terminal);
    session.play(InkwellMove.pass(Seat.of(1)));
    return session;
  }

  @Test
  void aMoveIsSavedAtOnceThroughALinkAndLeavesNoDraft() throws IOException {
    Path real = Files.createFile(folder.resolve("real.game"));
    Path link = Files.createSymbolicLink(folder.resolve("link.game"), real);

    afterOneMove(link);

    assertThat(real).content().endsWith("1 pass\n");
    assertThat(link).isSymbolicLink();
    assertThat(folder.toFile().list()).hasSize(2);
  }

  @Test
  void aGameThatCannotBeSavedGoesOnAndIsPrintedOnLeaving() {
    Session session = afterOneMove(folder.resolve("gone/my.game"));
    session.play(InkwellMove.pass(Seat.of(2)));

    assertThatThrownBy(() -> session.close("")).isInstanceOf(Failure.class);

    terminal.flush();
    assertThat(err.toString(UTF_8)).containsOnlyOnce("cannot save");
    assertThat(out.toString(UTF_8)).endsWith(session.record().toText());
  }
}
