package io.github.tilewright.examples.web.browser;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import javax.net.ServerSocketFactory;

/** Passes connections on to a server on loopback, until it is told to behave like a bad network. */
final class Relay {
  /** One connection. A direction that has stalled never recovers, and not even a close gets by. */
  private static final class Line {
    private final Socket browser;
    private final Socket server;
    private volatile boolean upStalled;
    private volatile boolean downStalled;

    Line(Socket browser, Socket server) {
      this.browser = browser;
      this.server = server;
    }
  }

  private final ServerSocket listener;
  private final List<Line> lines = new CopyOnWriteArrayList<>();
  private volatile int serverPort;
  private volatile boolean down;

  Relay(ServerSocketFactory sockets, int serverPort) throws IOException {
    this.listener = sockets.createServerSocket(0, 50, InetAddress.getLoopbackAddress());
    this.serverPort = serverPort;
    inBackground(this::accept);
  }

  int port() {
    return listener.getLocalPort();
  }

  /** Closes every connection, and each new one, until {@link #mend}. */
  synchronized void cut() {
    down = true;
    lines.forEach(this::close);
  }

  /** Passes new connections on again, to a server that may be another. */
  synchronized void mend(int port) {
    serverPort = port;
    down = false;
  }

  /** The open connections go silent without closing. */
  void stall() {
    lines.forEach(line -> line.upStalled = true);
    stallAnswers();
  }

  /** The server still hears the open connections, but its answers are lost. */
  void stallAnswers() {
    lines.forEach(line -> line.downStalled = true);
  }

  private void accept() {
    try {
      while (true) {
        connect(listener.accept());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private synchronized void connect(Socket browser) {
    Line line = new Line(browser, new Socket());
    if (down) {
      close(line);
      return;
    }
    try {
      line.server.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), serverPort));
      line.server.setTcpNoDelay(true);
      browser.setTcpNoDelay(true);
    } catch (IOException e) {
      close(line);
      return;
    }
    lines.add(line);
    inBackground(() -> pump(line, browser, line.server, () -> line.upStalled));
    inBackground(() -> pump(line, line.server, browser, () -> line.downStalled));
  }

  private void pump(Line line, Socket from, Socket to, BooleanSupplier stalled) {
    byte[] buffer = new byte[16_384];
    try {
      for (int read; (read = from.getInputStream().read(buffer)) >= 0; ) {
        if (!stalled.getAsBoolean()) {
          to.getOutputStream().write(buffer, 0, read);
        }
      }
    } catch (IOException e) {
      // One end has gone, which is dealt with like any other close.
    }
    if (!stalled.getAsBoolean()) {
      close(line);
    }
  }

  private void close(Line line) {
    lines.remove(line);
    try {
      line.browser.close();
      line.server.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void inBackground(Runnable work) {
    Thread thread = new Thread(work);
    thread.setDaemon(true);
    thread.start();
  }
}
