package io.github.tilewright.examples.cli;

import com.google.common.collect.ImmutableMap;
import io.github.tilewright.examples.cli.terminal.Terminal;
import io.github.tilewright.examples.options.Failure;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The entry point, and the one place where failures become messages and exit statuses. */
@Command(
    name = "examples/run",
    description = "Plays, referees and solves word games: Inkwell, Take Two and Anagrams.",
    synopsisSubcommandLabel = "COMMAND",
    footer = {
      "  web        Serve the games to a browser.",
      "  bench      Run the benchmarks.",
      "",
      "Each command has its own --help."
    })
public final class Main {
  private static final Map<String, Function<Terminal, Task>> COMMANDS =
      ImmutableMap.<String, Function<Terminal, Task>>builder()
          .put("play", PlayCommand::new)
          .put("replay", ReplayCommand::new)
          .put("hint", HintCommand::new)
          .put("review", ReviewCommand::new)
          .put("solve", SolveCommand::new)
          .put("solitaire", SolitaireCommand::new)
          .put("match", MatchCommand::new)
          .put("words", WordsCommand::new)
          .put("notices", NoticesCommand::new)
          .buildOrThrow();

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      order = Integer.MAX_VALUE,
      description = "Show this help.")
  boolean help;

  @Option(names = "--version", versionHelp = true, description = "Show the version.")
  boolean version;

  private Main() {}

  public static void main(String[] args) {
    System.exit(run(Terminal.system(), args));
  }

  /** Runs one command, and returns its exit status. */
  static int run(Terminal terminal, String... args) {
    try {
      int status = execute(parser(terminal, args), terminal, args);
      terminal.flush();
      return status;
    } catch (ParameterException e) {
      String command = e.getCommandLine().getCommandSpec().qualifiedName();
      terminal.complain(e.getMessage() + "\nTry: " + command + " --help");
      return Failure.WRONG_CALL;
    } catch (Failure e) {
      terminal.complain(e.reason());
      return e.status();
    } catch (Terminal.ClosedException e) {
      return Failure.FAILED;
    } catch (OutOfMemoryError e) {
      terminal.complain("out of memory; give Java more, as with JAVA_OPTS=-Xmx2g");
      return Failure.FAILED;
    }
  }

  private static CommandLine parser(Terminal terminal, String[] args) {
    CommandLine parser = new CommandLine(new Main());
    // Reading a command's annotations is most of the start-up, so the others are left out.
    boolean named = args.length > 0 && COMMANDS.containsKey(args[0]);
    for (String name : named ? Set.of(args[0]) : COMMANDS.keySet()) {
      CommandLine command =
          new CommandLine(Objects.requireNonNull(COMMANDS.get(name)).apply(terminal));
      command.getCommandSpec().usageMessage().sortOptions(false).abbreviateSynopsis(true);
      parser.addSubcommand(name, command);
    }
    return parser.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
  }

  private static int execute(CommandLine parser, Terminal terminal, String[] args) {
    List<CommandLine> path = parser.parseArgs(args).asCommandLineList();
    CommandLine chosen = path.get(path.size() - 1);
    if (parser.isVersionHelpRequested()) {
      terminal.println("Tilewright " + Main.class.getPackage().getImplementationVersion());
    } else if (parser.isUsageHelpRequested() || chosen.isUsageHelpRequested()) {
      terminal.print(chosen.getUsageMessage(CommandLine.Help.Ansi.OFF));
      terminal.print(
          chosen.getCommand() instanceof Task task
              ? task.moreHelp()
              : "\n" + NoticesCommand.credits() + "\n");
    } else if (chosen.getCommand() instanceof Task task) {
      return task.run();
    } else {
      terminal.note(parser.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing());
      return Failure.WRONG_CALL;
    }
    return 0;
  }
}
