package dev.quotidian.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quotidian.testing.App;
import dev.quotidian.testing.MongoServer;
import dev.quotidian.testing.Reply;
import dev.quotidian.testing.Servers;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.bson.Document;
import org.junit.jupiter.api.Test;

class ShutdownIT {
  @Test
  void sigtermFinishesADrawInFlightAndEndsStreams() {
    try (MongoServer mongo = MongoServer.start("--setParameter=enableTestCommands=1");
        App app = App.on(mongo, Servers.redis()).start();
        Stream<String> events = app.visitor().lines("/api/v1/quotes/stream").body()) {
      app.visitor().get("/api/v1/quotes/next").expect(200);
      Document failPoint = slowInserts(mongo);
      CompletableFuture<Reply> draw =
          CompletableFuture.supplyAsync(() -> app.visitor().get("/api/v1/quotes/next"));
      mongo
          .client()
          .getDatabase("admin")
          .runCommand(
              new Document("waitForFailPoint", "failCommand")
                  .append("timesEntered", failPoint.get("count", Number.class).intValue() + 1)
                  .append("maxTimeMS", 30_000));

      app.terminate();

      assertThat(draw.join().expect(200).json().has("quote")).isTrue();
      // A stream that was cut off, and not ended, would throw here.
      assertThat(events.toList()).anyMatch(line -> line.startsWith("data:"));
      app.awaitExit();
      assertThat(app.log()).contains("stopped in").doesNotContain("Timed out", "ERROR");
    }
  }

  /** Makes each insert take half a second, so that the signal lands in the middle of one. */
  private static Document slowInserts(MongoServer mongo) {
    return mongo
        .client()
        .getDatabase("admin")
        .runCommand(
            Document.parse(
                """
                {configureFailPoint: "failCommand", mode: "alwaysOn",
                 data: {failCommands: ["insert"], blockConnection: true, blockTimeMS: 500}}
                """));
  }
}
