package dev.quotidian.web.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.quotidian.catalog.model.Draft;
import dev.quotidian.testing.App;
import dev.quotidian.testing.Gibberish;
import dev.quotidian.testing.Store;
import dev.quotidian.testing.Wait;
import io.netty.handler.codec.http2.Http2FrameTypes;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/** Clients that stall, over raw sockets on loopback, against a service in a small heap. */
@Isolated
class SlowClientsFaultsIT {
  private static final String ADMIN =
      "Authorization: Basic "
          + Base64.getEncoder().encodeToString(("admin:" + App.PASSWORD).getBytes(UTF_8));

  private final List<Socket> sockets = new ArrayList<>();
  private App app;

  @AfterEach
  void close() throws IOException {
    for (Socket socket : sockets) {
      socket.close();
    }
    app.close();
  }

  private void start(String stallTimeout) {
    app =
        App.on(Store.EMBEDDED)
            .heap("256m")
            .with("QUOTIDIAN_STALL_TIMEOUT", stallTimeout)
            .with("QUOTIDIAN_MAX_IMPORT_SIZE", "20M")
            .start();
  }

  private Socket send(String request, String... headers) throws IOException {
    Socket socket = new Socket();
    sockets.add(socket);
    socket.setReceiveBufferSize(4096);
    socket.setSoTimeout((int) Wait.LIMIT.toMillis());
    socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), app.port()));
    String head = Stream.of(headers).map(header -> header + "\r\n").collect(Collectors.joining());
    socket
        .getOutputStream()
        .write((request + " HTTP/1.1\r\nHost: localhost\r\n" + head + "\r\n").getBytes(UTF_8));
    return socket;
  }

  private static String status(Socket socket) throws IOException {
    return new String(socket.getInputStream().readNBytes(12), UTF_8).replace("HTTP/1.1 ", "");
  }

  /** Reads until the service ends the connection. */
  private static long drain(Socket socket) throws IOException {
    try {
      return socket.getInputStream().transferTo(OutputStream.nullOutputStream());
    } catch (SocketException reset) {
      return 0;
    }
  }

  /** Quotes whose list is larger than the kernel's buffers for a socket. */
  private int importLongQuotes() {
    List<Draft> words = Gibberish.quotes(400, 10, 0);
    String file =
        words.stream()
            .map(
                draft ->
                    "{\"text\":\""
                        + (draft.text() + " ").repeat(9000 / (draft.text().length() + 1))
                        + "\"}\n")
            .collect(Collectors.joining());
    app.admin().post("/api/v1/imports", file).expect(200);
    return app.visitor().get("/api/v1/quotes?limit=1000").expect(200).bytes().length;
  }

  @Test
  void thousandsOfStalledClientsLeaveTheServiceAnswering() throws IOException {
    start("PT5M");
    importLongQuotes();
    byte[] mostOfABody = new byte[900_000];
    for (int i = 0; i < 2000; i++) {
      Socket sender =
          i % 8 == 1
              ? send("POST /api/v1/imports", ADMIN, "Content-Length: 1000000")
              : send(
                  "POST /api/v1/quotes/check",
                  "Content-Type: application/json",
                  "Content-Length: 1000000");
      sender.getOutputStream().write(mostOfABody, 0, i % 5 == 0 ? mostOfABody.length : 1);
      // There are 200 workers, and more than that many ask for the large answer.
      send("GET /api/v1/quotes?limit=" + (i % 9 == 0 ? 1000 : 5));
    }
    List<String> files = List.of("backup", "export", "export?format=csv", "export?format=xlsx");
    for (int i = 0; i < 500; i++) {
      send("GET /api/v1/" + files.get(i % files.size()), ADMIN);
    }

    for (String path :
        List.of(
            "/q/health/ready",
            "/q/metrics",
            "/api/v1/quotes",
            "/admin",
            "/api/v1/quotes/next?minLength=9")) {
      app.admin().get(path).expect(200);
    }
    app.visitor().post("/api/v1/quotes/check", Map.of("text", "Go slowly.")).expect(200);
    assertThat(app.log()).doesNotContain("ERROR");
  }

  @Test
  void aStalledClientIsCutOffAndASteadyOneIsNot() throws IOException {
    start("PT2S");
    int whole = importLongQuotes();
    Socket sender =
        send("POST /api/v1/quotes/check", "Content-Type: application/json", "Content-Length: 100");
    Socket reader = send("GET /api/v1/quotes?limit=1000");
    Socket download = send("GET /api/v1/export?format=json", ADMIN);
    byte[] row = "Go slowly, and then stop. - Mira Vell\n".getBytes(UTF_8);
    Socket steady = send("POST /api/v1/imports", ADMIN, "Content-Length: " + 14 * row.length);
    for (int i = 0; i < 14; i++) {
      Wait.pause(Duration.ofMillis(400));
      steady.getOutputStream().write(row);
    }

    assertThat(status(steady)).isEqualTo("200");
    assertThat(status(sender)).isEqualTo("408");
    assertThat(drain(sender)).isLessThan(1000);
    assertThat(drain(reader)).isLessThan(whole);
    assertThat(status(download)).isEqualTo("200");

    Socket eager = send("GET /api/v1/quotes?limit=1000");
    eager
        .getOutputStream()
        .write(
            "GET /api/v1/tags HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"
                .getBytes(UTF_8));
    assertThat(new String(eager.getInputStream().readAllBytes(), UTF_8)).endsWith("\"tags\":[]}");
    assertThat(app.log()).doesNotContain("ERROR");
  }

  @Test
  void stalledDownloadsHoldNoThreadAndKeepNobodyWaiting() throws IOException {
    start("PT5M");
    importLongQuotes();
    byte[] whole = app.admin().get("/api/v1/export").expect(200).bytes();
    for (int i = 0; i < 20; i++) {
      assertThat(status(send("GET /api/v1/export", ADMIN))).isEqualTo("200");
    }

    assertThat(app.admin().get("/api/v1/export").expect(200).bytes()).isEqualTo(whole);
    app.admin().get("/api/v1/backup").expect(200);
    Wait.until(
        "no worker is busy",
        () ->
            app.admin()
                .get("/q/metrics")
                .text()
                .matches(
                    "(?s).*\nworker_pool_active\\{[^}]*\"vert.x-worker-thread\"[^}]*} [01]\\.0\n.*"));
    for (Socket socket : sockets) {
      socket.close();
    }
    app.admin().send("HEAD", "/api/v1/export", null).expect(200);
    assertThat(app.log()).doesNotContain("ERROR");
  }

  @Test
  void aStalledHttp2StreamIsCancelledAndItsNeighbourIsNot() throws IOException {
    start("PT2S");
    int whole = importLongQuotes();
    try (Http2Socket socket = new Http2Socket(app.port())) {
      int stalled = socket.get("/api/v1/quotes?limit=1000");
      int steady = socket.get("/api/v1/quotes?limit=1000");
      List<Integer> cancelled = new ArrayList<>();
      for (int read = 0; read < whole || cancelled.isEmpty(); ) {
        Http2Socket.Frame frame = socket.read();
        if (frame.type() == Http2FrameTypes.RST_STREAM) {
          cancelled.add(frame.stream());
          assertThat(cancelled).containsExactly(stalled);
        } else if (frame.type() == Http2FrameTypes.DATA && frame.stream() == steady) {
          read += frame.length();
          Wait.pause(Duration.ofMillis(20));
          socket.allow(steady, Math.max(1, frame.length()));
        }
      }
    }
    assertThat(app.log()).doesNotContain("ERROR");
  }

  @Test
  void aBurstOfLargeBodiesIsAnsweredWithinTheHeap() throws IOException {
    start("PT30S");
    byte[] body = ("{\"text\":\"Go.\",\"x\":[" + "{},".repeat(330_000) + "0]}").getBytes(UTF_8);
    for (int i = 0; i < 25; i++) {
      send(
              "POST /api/v1/quotes/check",
              "Content-Type: application/json",
              "Content-Length: " + body.length)
          .getOutputStream()
          .write(body, 0, body.length - 1);
    }
    for (Socket socket : sockets) {
      socket.getOutputStream().write('}');
    }

    for (Socket socket : sockets) {
      assertThat(status(socket)).isIn("200", "503");
    }
    app.visitor()
        .header("Content-Type", "application/json")
        .post("/api/v1/quotes/check", body)
        .expect(200);
  }

  @Test
  void aHugeBodyIsRefusedWhileItIsStillBeingSent() throws IOException {
    start("PT30S");
    assertThat(sendHuge("/api/v1/imports", ADMIN, false)).isEqualTo("413");
    assertThat(sendHuge("/api/v1/imports", ADMIN, true)).isEqualTo("413");
    assertThat(sendHuge("/api/v1/quotes/check", "Accept: */*", true)).isEqualTo("413");
    assertThat(sendHuge("/api/v1/restore", "Accept: */*", false)).isEqualTo("401");
    app.visitor().get("/api/v1/quotes/next").expect(200);
  }

  /** Sends 300 MiB, and only then reads the status. */
  private String sendHuge(String path, String who, boolean chunked) throws IOException {
    byte[] megabyte = new byte[1 << 20];
    Socket socket =
        send(
            "POST " + path,
            who,
            chunked ? "Transfer-Encoding: chunked" : "Content-Length: " + 300 * megabyte.length);
    OutputStream out = socket.getOutputStream();
    for (int i = 0; i < 300; i++) {
      out.write((chunked ? "100000\r\n" : "").getBytes(UTF_8));
      out.write(megabyte);
      out.write((chunked ? "\r\n" : "").getBytes(UTF_8));
    }
    return status(socket);
  }
}
