package io.github.tilewright.examples.web.load;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Speaks to a server as its page does. */
public final class Client {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final URI server;

  public Client(URI server) {
    this.server = server;
  }

  public HttpResponse<String> get(String path) throws IOException, InterruptedException {
    return http.send(
        HttpRequest.newBuilder(server.resolve(path)).build(), HttpResponse.BodyHandlers.ofString());
  }

  /** Returns the answer, which may be a refusal. */
  public JsonNode post(String path, Object body) throws IOException, InterruptedException {
    HttpRequest request =
        HttpRequest.newBuilder(server.resolve(path))
            .POST(HttpRequest.BodyPublishers.ofString(JSON.writeValueAsString(body)))
            .build();
    return JSON.readTree(http.send(request, HttpResponse.BodyHandlers.ofString()).body());
  }

  /** Opens a table's socket. */
  public Socket connect(String table) {
    return new Socket(table);
  }

  /** Opens a table's socket and says hello, with a seat's token or none. */
  public Socket connect(String table, @Nullable String token) {
    Socket socket = connect(table);
    socket.send(token == null ? Map.of("type", "hello") : Map.of("type", "hello", "token", token));
    return socket;
  }

  /** One WebSocket. When it closes, its last message is of the type {@code closed}. */
  public final class Socket implements AutoCloseable {
    private final BlockingQueue<String> inbox = new LinkedBlockingQueue<>();
    private final WebSocket socket;

    private Socket(String table) {
      URI address =
          URI.create("ws://" + server.getAuthority() + "/api/tables/" + table + "/socket");
      socket = http.newWebSocketBuilder().buildAsync(address, new Listener(inbox)).join();
    }

    /** Sends text as it is, and anything else as JSON. */
    public void send(Object message) {
      socket
          .sendText(
              message instanceof String text ? text : JSON.valueToTree(message).toString(), true)
          .join();
    }

    /** Skips to the next message that passes a test. */
    public JsonNode await(Predicate<JsonNode> wanted) throws InterruptedException {
      while (true) {
        String text = inbox.poll(1, TimeUnit.MINUTES);
        if (text == null) {
          throw new IllegalStateException("the server has been silent for a minute");
        }
        try {
          JsonNode message = JSON.readTree(text);
          if (wanted.test(message)) {
            return message;
          }
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    }

    public JsonNode await(String type) throws InterruptedException {
      return await(message -> message.path("type").asText().equals(type));
    }

    @Override
    public void close() {
      socket.abort();
    }
  }

  private static final class Listener implements WebSocket.Listener {
    private final BlockingQueue<String> inbox;
    private final StringBuilder parts = new StringBuilder();

    Listener(BlockingQueue<String> inbox) {
      this.inbox = inbox;
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
      parts.append(part);
      if (last) {
        inbox.add(parts.toString());
        parts.setLength(0);
      }
      socket.request(1);
      return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
      inbox.add(
          JSON.valueToTree(Map.of("type", "closed", "status", status, "reason", reason))
              .toString());
      return null;
    }
  }
}
