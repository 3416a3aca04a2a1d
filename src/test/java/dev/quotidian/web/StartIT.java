package dev.quotidian.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.quotidian.testing.App;
import dev.quotidian.testing.MongoServer;
import dev.quotidian.testing.RedisServer;
import dev.quotidian.testing.Servers;
import dev.quotidian.testing.Store;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.bson.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the service does, and refuses to do, as it starts. */
class StartIT {
  @Test
  void passwordIsGeneratedShownOnceAndKept() throws IOException {
    try (App app = App.on(Store.EMBEDDED).without("QUOTIDIAN_ADMIN_PASSWORD").start()) {
      Path file = app.dataDir().resolve("admin-password");
      String password = Files.readString(file).strip();
      await().untilAsserted(() -> assertThat(app.log()).contains(app.url("/admin"), password));
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
          .isEqualTo("rw-------");

      app.restart();

      app.visitor().signedIn("admin", password).get("/q/openapi").expect(200);
      await().untilAsserted(() -> assertThat(app.log()).contains("password kept in"));
      assertThat(app.log()).containsOnlyOnce(password);
    }
  }

  @Test
  void mongodbNeedsAPassword() {
    assertRefuses(
        App.on(Store.MONGODB).without("QUOTIDIAN_ADMIN_PASSWORD"),
        "needs QUOTIDIAN_ADMIN_PASSWORD");
  }

  @Test
  void folderHeldByAnotherProcessIsRefused() {
    try (App first = App.on(Store.EMBEDDED).start()) {
      assertRefuses(
          App.on(Store.EMBEDDED).with("QUOTIDIAN_DATA_DIR", first.dataDir().toString()),
          first.dataDir() + " is in use");
      first.visitor().get("/q/health/ready").expect(200);
      assertThat(first.log()).doesNotContain(App.PASSWORD, "WARN");
    }
  }

  @Test
  void newerFolderIsRefusedByName(@TempDir Path folder) throws SQLException {
    try (Connection db = DriverManager.getConnection("jdbc:sqlite:" + folder + "/quotidian.db");
        Statement statement = db.createStatement()) {
      statement.execute("PRAGMA user_version = 99");
    }
    assertRefuses(
        App.on(Store.EMBEDDED).with("QUOTIDIAN_DATA_DIR", folder.toString()),
        folder + " has format version 99");
  }

  @Test
  void newerDatabaseIsRefusedByNameAndLeftAlone() {
    App.Setup setup = App.on(Store.MONGODB);
    var database = Servers.mongo().client().getDatabase(setup.setting("QUARKUS_MONGODB_DATABASE"));
    database.getCollection("meta").insertOne(new Document("_id", "format").append("version", 99));

    assertRefuses(setup, database.getName() + " has format version 99");

    assertThat(database.listCollectionNames()).containsExactly("meta");
  }

  @Test
  void embeddedStoreDialsNeitherServer() throws IOException {
    try (ServerSocket decoy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      String address = "127.0.0.1:" + decoy.getLocalPort();
      try (App app =
          App.on(Store.EMBEDDED)
              .with("QUARKUS_MONGODB_CONNECTION_STRING", "mongodb://" + address)
              .with("QUARKUS_REDIS_HOSTS", "redis://" + address)
              .start()) {
        app.visitor().get("/api/v1/quotes/next").expect(200);
        app.admin().get("/api/v1/filters").expect(200);
        app.visitor().get("/q/metrics").expect(200);
        app.stop();
      }
      decoy.setSoTimeout(100);
      assertThatThrownBy(decoy::accept).isInstanceOf(SocketTimeoutException.class);
    }
  }

  @Test
  void turnsReadyWhenMongodbComesUpAndStaysReadyThroughOutages() {
    try (MongoServer mongo = MongoServer.start();
        RedisServer redis = RedisServer.start()) {
      mongo.kill();
      try (App app = App.on(mongo, redis).launch().awaitLive()) {
        app.visitor().get("/q/health/ready").expect(503);
        app.visitor().get("/api/v1/quotes/next").expectProblem(503, "unavailable");

        mongo.restart();
        app.awaitReady();
        mongo.kill();
        redis.kill();

        app.visitor().get("/api/v1/quotes/next").expectProblem(503, "unavailable");
        app.visitor().get("/api/v1/quotes").expect(200);
        app.visitor().get("/q/health/ready").expect(200);
      }
    }
  }

  private static void assertRefuses(App.Setup setup, String reason) {
    try (App app = setup.launch()) {
      assertThat(app.awaitExit()).isNotZero();
      assertThat(app.log()).contains(reason).doesNotContain("\tat ");
    }
  }
}
