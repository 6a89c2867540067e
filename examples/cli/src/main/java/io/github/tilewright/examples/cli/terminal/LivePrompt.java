package io.github.tilewright.examples.cli.terminal;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A prompt with some text above it, which can be redrawn while a line is being typed. The console
 * does the echoing and editing, so only the cursor's place has to be kept.
 */
public final class LivePrompt {
  private static final String SAVE_CURSOR = "\0337";
  private static final String RESTORE_CURSOR = "\0338";
  private static final String UP = "\033[A";
  private static final String DOWN_OR_SCROLL = "\033D";
  private static final String DELETE_LINE = "\033[M";
  private static final String INSERT_LINE = "\033[L";

  /** A line that wrapped would spoil the count of lines. */
  private static final String NO_WRAP = "\033[?7l";

  private static final String WRAP = "\033[?7h";

  private final Terminal terminal;
  private final String prompt;
  private String shown;

  /** Shows the text, which ends with a line ending, and the prompt below it. */
  public LivePrompt(Terminal terminal, String prompt, String text) {
    this.terminal = terminal;
    this.prompt = prompt;
    shown = text;
    terminal.print((terminal.movesCursor() ? NO_WRAP + text + WRAP : text) + prompt);
    terminal.flush();
  }

  /**
   * Replaces the text, and leaves some lines above it for good. Where the cursor cannot be moved,
   * nothing is printed without such lines.
   */
  public void update(List<String> news, String text) {
    if (news.isEmpty() && (text.equals(shown) || !terminal.movesCursor())) {
      return;
    }
    List<String> lines = Stream.concat(news.stream(), text.lines()).toList();
    if (terminal.movesCursor()) {
      removeText();
      lines.forEach(this::insertAbove);
    } else {
      terminal.print("\n" + String.join("\n", lines) + "\n" + prompt);
    }
    shown = text;
    terminal.flush();
  }

  /** Gives the prompt up unanswered, and prints some lines in its place. */
  public void abandon(List<String> news) {
    update(List.of(), "");
    terminal.print(terminal.movesCursor() ? "\r" + DELETE_LINE : "\n");
    news.forEach(terminal::println);
  }

  /** Waits for the line, and then clears the text away; empty at the end of input. */
  public Optional<String> answer() {
    Optional<String> answer = terminal.ask("");
    if (terminal.movesCursor() && answer.isPresent()) {
      terminal.print(UP);
      removeText();
      terminal.print(answer.get().isEmpty() ? DELETE_LINE : "\n");
    }
    return answer;
  }

  private void removeText() {
    terminal.print(
        (UP + SAVE_CURSOR + DELETE_LINE + RESTORE_CURSOR).repeat((int) shown.lines().count()));
  }

  private void insertAbove(String line) {
    terminal.print(DOWN_OR_SCROLL + SAVE_CURSOR + UP + INSERT_LINE);
    terminal.print("\r" + NO_WRAP + line + WRAP + RESTORE_CURSOR);
  }
}
