package dev.quotidian.bench;

import dev.quotidian.testing.App;
import dev.quotidian.testing.MongoServer;
import dev.quotidian.testing.RedisServer;
import java.nio.file.Path;
import java.util.Map;

/** The service on servers of its own, holding a file of quotes. */
record Bed(MongoServer mongo, RedisServer redis, App app) implements AutoCloseable {
  static Bed start(Path quotes, Map<String, String> settings) {
    MongoServer mongo = MongoServer.start("--wiredTigerCacheSizeGB=4");
    RedisServer redis = RedisServer.start();
    App.Setup setup = App.on(mongo, redis);
    settings.forEach(setup::with);
    return new Bed(mongo, redis, holding(quotes, setup));
  }

  static App holding(Path quotes, App.Setup setup) {
    App app = setup.jvmOptions("-Xms1g", "-Xmx1g").start();
    app.admin().post("/api/v1/imports", quotes).expect(200);
    return app;
  }

  @Override
  public void close() {
    app.close();
    redis.close();
    mongo.close();
  }
}
