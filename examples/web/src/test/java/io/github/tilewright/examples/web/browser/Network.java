package io.github.tilewright.examples.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Suppliers;
import io.github.tilewright.examples.web.Site;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.net.ServerSocketFactory;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/**
 * The server that all browser tests share, and two ways to it by name, both on loopback.
 *
 * @param relay where {@link Site#DEN} leads, over plain HTTP
 * @param proxy where {@link Site#PROXY} leads, over HTTPS
 */
record Network(Site site, Relay relay, Relay proxy) {
  private static final String PASSWORD = "only-for-tests";
  private static final Supplier<Network> SHARED = Suppliers.memoize(Network::start);

  static Network shared() {
    return SHARED.get();
  }

  private static Network start() {
    try {
      Path folder = Files.createTempDirectory(Path.of("target"), "site");
      Site site = new Site(folder);
      int port = site.address().getPort();
      return new Network(
          site, new Relay(ServerSocketFactory.getDefault(), port), new Relay(tls(folder), port));
    } catch (IOException | GeneralSecurityException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Chromium's rules for finding hosts, under which it can reach nothing else. */
  String hostRules() {
    return "MAP den.example:80 127.0.0.1:%d, MAP games.example:443 127.0.0.1:%d, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        .formatted(relay.port(), proxy.port());
  }

  private static ServerSocketFactory tls(Path folder)
      throws IOException, GeneralSecurityException, InterruptedException {
    File store = folder.resolve("proxy.p12").toFile();
    String options = "-J-XX:TieredStopAtLevel=1 -genkeypair -keyalg EC -dname CN=games.example";
    List<String> command = new ArrayList<>(List.of(options.split(" ")));
    command.add(0, Path.of(System.getProperty("java.home"), "bin", "keytool").toString());
    command.addAll(List.of("-storepass", PASSWORD, "-keystore", store.toString()));
    assertThat(new ProcessBuilder(command).start().waitFor()).isZero();
    KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
    keys.init(KeyStore.getInstance(store, PASSWORD.toCharArray()), PASSWORD.toCharArray());
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(keys.getKeyManagers(), null, null);
    return context.getServerSocketFactory();
  }
}
