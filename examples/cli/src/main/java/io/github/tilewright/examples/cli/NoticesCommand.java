package io.github.tilewright.examples.cli;

import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.examples.cli.draw.Prose;
import io.github.tilewright.examples.cli.terminal.Terminal;
import java.util.StringJoiner;
import picocli.CommandLine.Command;

@Command(description = "Print the credits and licences of the bundled word lists.")
final class NoticesCommand implements Task {
  private final Terminal terminal;

  NoticesCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  /** The first line of each notice, which its licence asks to be shown prominently. */
  static String credits() {
    StringJoiner text = new StringJoiner(" ");
    Lexicon.notices().forEach(notice -> notice.lines().limit(1).forEach(text::add));
    return Prose.paragraph("", text + " For the licences: examples/run notices");
  }

  @Override
  public int run() {
    Lexicon.notices().forEach(terminal::println);
    return 0;
  }
}
