package io.github.tilewright.examples.cli.play;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.examples.cli.draw.Drawing;
import io.github.tilewright.examples.cli.draw.Prose;
import io.github.tilewright.examples.cli.terminal.LivePrompt;
import io.github.tilewright.examples.cli.terminal.Style;
import io.github.tilewright.examples.cli.terminal.Terminal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The loop of drawing, asking and obeying that all games share. A command starts with a slash, so
 * that UNDO, HELP and PASS can still be played as words.
 */
public abstract class Dialogue {
  /** How long to wait for a line before looking at the clocks again. */
  private static final Duration GLANCE = Duration.ofMillis(20);

  protected final Session session;
  protected final Terminal terminal;
  protected final Style style;

  private boolean leaving;
  private @Nullable GameState drawn;

  /** A command, with the arguments that {@code /help} shows for it. */
  public record Action(String name, String arguments, String help, Consumer<List<String>> work) {
    public static Action of(String name, String help, Runnable work) {
      return new Action(name, "", help, arguments -> work.run());
    }
  }

  protected Dialogue(Session session) {
    this.session = session;
    this.terminal = session.terminal();
    this.style = terminal.style();
  }

  /** The game in a few lines. */
  protected abstract String welcome();

  /** What may be typed besides commands. */
  protected abstract String instructions();

  /** The commands of this game alone. */
  protected abstract List<Action> ownActions();

  /** Makes the moves that need no person, until one is needed or the game is over. */
  protected abstract void advance();

  /** Whether a bot's time to move has come, in a game that goes on while a person types. */
  protected boolean isBotDue() {
    return false;
  }

  /** Whether the table stays just above the prompt, and changes while a person types. */
  protected boolean redrawsInPlace() {
    return false;
  }

  /** The person to be asked next. */
  protected abstract Seat person();

  /** The game as that person may see it. */
  protected abstract Drawing drawing();

  /** What is shown before the prompt. */
  protected String draw() {
    return drawing().table(style);
  }

  /** Obeys a line that is not a command. */
  protected abstract void enter(List<String> words);

  /** Plays until the game is over, or the player or the input leaves. */
  public final void run() {
    terminal.println(welcome());
    terminal.println(style.faint("Every move is saved. Type /help for help, or /quit to leave.\n"));
    advance();
    while (!leaving && !session.view().isOver()) {
      askForMove().ifPresent(this::obey);
      if (!leaving) {
        session.tick();
        advance();
      }
    }
    if (session.view().isOver()) {
      terminal.println("\n" + style.bold("The game is over.") + "\n");
      terminal.println(drawing().report(style));
    }
  }

  /** Draws the table if it has changed, and reads a line; empty if there is none to obey. */
  protected Optional<String> askForMove() {
    if (leaving) {
      return Optional.empty(); // The input ended at a hand-over, so the view must not be drawn.
    }
    changedTable().forEach(terminal::println);
    String name = session.record().nameOf(person());
    if (!session.isClocked() && !redrawsInPlace()) {
      return ask(name + "> ");
    }
    // A clock may hand the turn to another person under the same prompt.
    boolean shared = session.isClocked() && Players.people(session.record()).size() > 1;
    return askWhilePlayGoesOn(style.bold(shared ? "> " : name + "> "));
  }

  private Optional<String> askWhilePlayGoesOn(String text) {
    Seat asked = person();
    LivePrompt prompt = new LivePrompt(terminal, text, panel());
    while (!terminal.awaitLine(GLANCE)) {
      List<String> news = session.newsOf(this::letTimePass);
      if (session.view().isOver() || (!person().equals(asked) && session.hasSecrets())) {
        prompt.abandon(news);
        return Optional.empty();
      }
      prompt.update(Stream.concat(news.stream(), changedTable().stream()).toList(), panel());
    }
    return heard(prompt.answer());
  }

  private void letTimePass() {
    if (session.tick() || isBotDue()) {
      advance();
    }
  }

  /** The table's lines, unless they have been drawn or are in the panel. */
  private List<String> changedTable() {
    if (redrawsInPlace() || session.record().state().equals(drawn)) {
      return List.of();
    }
    drawn = session.record().state();
    return ("\n" + draw() + "\n").lines().toList();
  }

  /** The lines that are kept up to date above the prompt. */
  private String panel() {
    return (redrawsInPlace() ? "\n" + draw() + "\n" : "") + ClockLine.of(session, style);
  }

  protected String aboutAnEmptyLine() {
    return "An empty line draws the table again.";
  }

  /** Obeys an empty line. */
  protected void enterNothing() {
    redraw();
  }

  protected final void redraw() {
    drawn = null;
  }

  protected final Optional<String> ask(String prompt) {
    Optional<String> line = heard(terminal.ask(style.bold(prompt)));
    session.tick();
    return line;
  }

  /** Stops the clocks until Enter is pressed. */
  protected final void pause(String prompt) {
    session.whilePaused(() -> heard(terminal.ask(style.bold(prompt))));
  }

  private Optional<String> heard(Optional<String> line) {
    leaving |= line.isEmpty();
    return line;
  }

  private void obey(String line) {
    List<String> words = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().splitToList(line);
    try {
      if (words.isEmpty()) {
        enterNothing();
      } else if (line.equals("?")) {
        help();
      } else if (line.startsWith("/")) {
        perform(words.get(0).substring(1), words.subList(1, words.size()));
      } else {
        enter(words);
      }
    } catch (Refusal refusal) {
      String first = Ascii.toLowerCase(words.get(0));
      boolean forgotSlash = actions().stream().anyMatch(action -> action.name().equals(first));
      String tip = forgotSlash ? " For the command, type /" + first + "." : "";
      terminal.println(style.wrong(Terminal.printable(refusal.sentence())) + tip);
    }
  }

  /** Runs the command that starts with some letters. */
  private void perform(String typed, List<String> arguments) {
    String start = Ascii.toLowerCase(typed);
    List<Action> fits =
        actions().stream().filter(action -> action.name().startsWith(start)).toList();
    if (fits.isEmpty()) {
      throw new Refusal("there is no such command; /help lists them");
    } else if (fits.size() > 1) {
      throw new Refusal(
          "that is the start of " + Prose.list(Lists.transform(fits, fit -> "/" + fit.name())));
    } else if (fits.get(0).arguments().isEmpty() && !arguments.isEmpty()) {
      throw new Refusal("type /" + fits.get(0).name() + " with nothing after it");
    }
    fits.get(0).work().accept(arguments);
  }

  /** Whether there is any clock to stop. */
  protected boolean hasPause() {
    return session.isClocked();
  }

  private List<Action> actions() {
    Action pause =
        Action.of("pause", "stop the clock", () -> pause("Paused. Press Enter to go on. "));
    return ImmutableList.<Action>builder()
        .addAll(ownActions())
        .addAll(hasPause() ? List.of(pause) : List.of())
        .add(Action.of("undo", "take back your last move", this::undo))
        .add(Action.of("score", "itemise the scores, as if the game ended now", this::score))
        .add(new Action("define", "WORD", "say what a word means", this::define))
        .add(Action.of("rules", "show the word list and the house rules", this::rules))
        .add(Action.of("resign", "give up", this::resign))
        .add(Action.of("quit", "leave, and go on another time", () -> leaving = true))
        .add(Action.of("help", "show this", this::help))
        .build();
  }

  protected void undo() {
    session.undo(move -> false);
  }

  private void score() {
    terminal.print(drawing().report(style));
  }

  private void define(List<String> arguments) {
    if (arguments.size() != 1) {
      throw new Refusal("type one word, as in /define cat");
    }
    Rules rules = session.view().rules();
    Word typed = Refusal.checked(() -> rules.spelling().word(arguments.get(0)));
    String word = typed.toString();
    if (!rules.spelling().contains(typed)) {
      throw new Refusal(word + " is not in the word list");
    } else if (session.definitions().isEmpty()) {
      throw new Refusal(
          word + " is a word, but this list has no definitions; give --words a file that has");
    } else if (!session.definitions().containsKey(word)) {
      throw new Refusal(word + " is a word, but the list does not define it");
    }
    for (String definition : session.definitions().get(word)) {
      terminal.println("  " + word + ": " + Terminal.printable(definition));
    }
  }

  private void rules() {
    Rules rules = session.view().rules();
    terminal.println(
        "  words " + Terminal.printable(rules.lexicon().name()) + ", tiles " + rules.tiles());
    rules.houseRules().forEach((name, value) -> terminal.println("  " + name + " " + value));
    if (session.isClocked()) {
      terminal.println("  clock " + session.control());
    }
  }

  private void resign() {
    Seat seat = person();
    if (confirm("Give up for good?")) {
      session.play(Move.resign(seat));
    }
  }

  private void help() {
    terminal.print(instructions());
    for (Action action : actions()) {
      terminal.println(
          "  " + Prose.padEnd("/" + action.name() + " " + action.arguments(), 24) + action.help());
    }
    terminal.println("A command's first letters are enough. " + aboutAnEmptyLine());
  }

  protected final boolean confirm(String question) {
    return ask(question + " (y/n) ").filter(answer -> answer.matches("[yY].*")).isPresent();
  }

  /** The only option, or the one that the player picks; empty if they think better of it. */
  protected final <T> Optional<T> choose(
      String question, List<T> options, Function<T, String> label) {
    if (options.size() == 1) {
      return Optional.of(options.get(0));
    }
    for (int i = 0; i < options.size(); i++) {
      terminal.println("  " + (i + 1) + ") " + label.apply(options.get(i)));
    }
    Optional<T> chosen =
        ask(question + " (1-" + options.size() + ") ")
            .map(Ints::tryParse)
            .filter(number -> number >= 1 && number <= options.size())
            .map(number -> options.get(number - 1));
    if (chosen.isEmpty()) {
      terminal.println("Nothing was played.");
    }
    return chosen;
  }
}
