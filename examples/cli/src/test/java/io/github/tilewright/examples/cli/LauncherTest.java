package io.github.tilewright.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the launcher in a toy checkout, with scripts in place of Maven and Java. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  private static final String MAVEN =
      """
      echo "$*" | tee -a builds; cat; test ! -e slow || sleep 0.2
      for module in cli web; do
        case "$*" in *examples/$module*) touch examples/$module/target/tilewright-$module.jar ;; esac
      done
      test ! -e broken
      """;

  @TempDir Path folder;
  private Path checkout;
  private String extraJars = "";

  @BeforeEach
  void layOut() throws IOException {
    checkout = folder.resolve("my checkout");
    Files.createDirectories(checkout.resolve("extras/new/src/main"));
    Files.createFile(checkout.resolve("pom.xml"));
    script(checkout.resolve("examples/run"), Files.readString(Path.of("../run")));
    script(folder.resolve("bin/mvn"), "#!/bin/sh\n" + MAVEN);
    script(folder.resolve("bin/java"), "#!/bin/sh\nls; printf '[%s]' \"$@\"; cat");
    Files.createSymbolicLink(folder.resolve("link"), Path.of("my checkout/examples/run"));
  }

  private static void script(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    assertThat(Files.writeString(file, text).toFile().setExecutable(true)).isTrue();
  }

  private Process start(String... args) throws IOException {
    ProcessBuilder launcher = new ProcessBuilder(Lists.asList("./link", args));
    launcher.environment().put("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
    launcher.environment().put("JAVA_HOME", folder.toString());
    launcher.environment().put("JAVA_OPTS", "-Xmx1g -Dx=*");
    launcher.environment().put("TILEWRIGHT_CLASSPATH", extraJars);
    Path input = Files.writeString(folder.resolve("input"), "typed");
    return launcher.directory(folder.toFile()).redirectInput(input.toFile()).start();
  }

  private static String output(Process process) throws Exception {
    String text = new String(process.getInputStream().readAllBytes(), UTF_8);
    process.waitFor();
    return text;
  }

  private List<String> builds() throws IOException {
    return Files.readAllLines(checkout.resolve("builds"));
  }

  @Test
  void theProgramGetsTheCallersFolderArgumentsAndInput() throws Exception {
    assertThat(output(start("web", "a b", "")))
        .startsWith("bin\ninput\nlink\n")
        .contains("[-Xmx1g][-Dx=*][-jar]")
        .endsWith("/examples/web/target/tilewright-web.jar][a b][]typed");
  }

  @Test
  void twoCopiesShareOneBuildAndAnEditBringsAnother() throws Exception {
    Files.createFile(checkout.resolve("slow"));
    Process other = start();
    assertThat(List.of(output(start()), output(other))).allMatch(out -> out.endsWith("typed"));
    output(start());
    assertThat(builds()).hasSize(1);

    Path source = Files.createFile(checkout.resolve("extras/new/src/main/New.java"));
    Files.setLastModifiedTime(source, FileTime.fromMillis(System.currentTimeMillis() + 2000));
    output(start());
    assertThat(builds()).hasSize(2);
  }

  @Test
  void extraJarsJoinTheClassPathAndAMissingOneIsNamed() throws Exception {
    extraJars = "my checkout/pom.xml:bin/*";
    assertThat(output(start("play")))
        .endsWith(
            "/tilewright-cli.jar:" + extraJars + "][" + Main.class.getName() + "][play]typed");

    extraJars = "bin/*:mistyped.jar";
    Process refused = start("play");
    assertThat(output(refused)).isEmpty();
    assertThat(refused.getErrorStream()).asString(UTF_8).contains("names mistyped.jar");
  }

  @Test
  void theJarOfAFailedBuildIsNeverRun() throws Exception {
    Files.createFile(checkout.resolve("broken"));

    assertThat(output(start()) + output(start())).isEmpty();
    assertThat(builds()).hasSize(2);
  }
}
