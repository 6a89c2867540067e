package io.github.tilewright.dictionary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever is wrong with one provider, the others are still found. */
public class BrokenProviderTest {
  private static final String HERE = "io.github.tilewright.dictionary.BrokenProviderTest$";

  private final ClassLoader original = Thread.currentThread().getContextClassLoader();

  @TempDir Path folder;

  /** Only a context loader lists this one. */
  public static class Sound implements LexiconProvider {
    @Override
    public Set<String> names() {
      return Set.of("sound");
    }

    @Override
    public Lexicon load(String name) {
      return Lexicon.named(name, word -> true);
    }

    @Override
    public String notice() {
      return "Copyright Sound";
    }
  }

  /** Its constructor throws. */
  public static final class Unmakeable extends Sound {
    public Unmakeable() {
      throw new IllegalStateException("no database");
    }
  }

  /** It cannot say what it offers. */
  public static final class Nameless extends Sound {
    @Override
    public Set<String> names() {
      throw new IllegalStateException("no database");
    }
  }

  /** It needs a jar that is missing. */
  public static final class Unlinked extends Sound {
    @Override
    public Set<String> names() {
      throw new NoClassDefFoundError("org/example/Driver");
    }
  }

  @AfterEach
  void restoreTheContextLoader() {
    Thread.currentThread().setContextClassLoader(original);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "org.example.Deleted",
        "io.github.tilewright.dictionary.Fixtures",
        "not a class name",
        HERE + "Unmakeable",
        HERE + "Nameless",
        HERE + "Unlinked"
      })
  void aBrokenProviderIsSkippedAndNamed(String entry) throws IOException {
    listProviders(entry, HERE + "Sound");
    assertThat(Lexicon.load("sound").name()).isEqualTo("sound");
    assertThat(Lexicon.notices()).containsExactly("Copyright Sound");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Lexicon.load("klingon"))
        .withMessageContaining("the known ones are club, club-list, sound. Skipped as broken: ")
        .withMessageContaining(entry.contains(" ") ? "syntax" : entry);
  }

  @Test
  void aSecondCopyOfTheLibraryIsSkipped() throws IOException {
    URL[] copy = {locationOf(Lexicon.class), locationOf(LexiconTest.class)};
    try (URLClassLoader second = new URLClassLoader(copy, ClassLoader.getPlatformClassLoader())) {
      Thread.currentThread().setContextClassLoader(second);
      assertThat(Lexicon.load("club").contains("CAT")).isTrue();
    }
  }

  @Test
  void aLoaderThatAlwaysFailsIsGivenUp() {
    Thread.currentThread()
        .setContextClassLoader(
            new ClassLoader(original) {
              @Override
              public Enumeration<URL> getResources(String name) throws IOException {
                throw new IOException("the jar is closed");
              }
            });
    assertThat(Lexicon.load("club").contains("CAT")).isTrue();
  }

  @Test
  void aFatJarThatLostTheServicesFileIsToldHowToMendIt() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Lexicon.load("english-1"))
        .withMessageContainingAll("fat jar", "META-INF/services", "ServicesResourceTransformer");
  }

  /** Gives the context loader one services file for each entry, and no others. */
  private void listProviders(String first, String second) throws IOException {
    List<URL> files =
        List.of(
            Files.writeString(folder.resolve("first"), first).toUri().toURL(),
            Files.writeString(folder.resolve("second"), second).toUri().toURL());
    Thread.currentThread()
        .setContextClassLoader(
            new ClassLoader(original) {
              @Override
              public Enumeration<URL> getResources(String name) throws IOException {
                return name.endsWith(LexiconProvider.class.getName())
                    ? Collections.enumeration(files)
                    : super.getResources(name);
              }
            });
  }

  private static URL locationOf(Class<?> type) {
    return type.getProtectionDomain().getCodeSource().getLocation();
  }
}
