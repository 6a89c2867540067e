package io.github.tilewright.examples.cli.terminal;

/**
 * Emphasis for a terminal that shows colour. No meaning rests on it alone.
 *
 * @param coloured if not, text is left as it is
 */
public record Style(boolean coloured) {
  public static final Style PLAIN = new Style(false);

  public String bold(String text) {
    return in("1", text);
  }

  public String faint(String text) {
    return in("2", text);
  }

  public String wrong(String text) {
    return in("1;31", text);
  }

  /** Dark on the colour of wood. */
  public String tile(String text) {
    return in("38;5;16;48;5;223", text);
  }

  private String in(String code, String text) {
    return coloured ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
