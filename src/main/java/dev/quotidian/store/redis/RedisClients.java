package dev.quotidian.store.redis;

import io.quarkus.redis.client.RedisOptionsCustomizer;
import io.vertx.core.Vertx;
import io.vertx.redis.client.Redis;
import io.vertx.redis.client.RedisOptions;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Makes a client afresh, with the settings of the one that Quarkus made.
 *
 * <p>The client never times a command out. So a server that falls silent keeps the pooled
 * connections for good, those to a Cluster's other nodes too, and if it is the first address, the
 * client never learns of a failover either. Only a new client gets past that.
 */
@Singleton
public final class RedisClients implements RedisOptionsCustomizer {
  private RedisOptions options = new RedisOptions();

  @Override
  public synchronized void customize(String name, RedisOptions configured) {
    options = configured;
  }

  /** Closes the client, and gives one that asks the next address first. */
  public synchronized Redis replace(Redis stuck, Vertx vertx) {
    stuck.close();
    List<String> addresses = new ArrayList<>(options.getEndpoints());
    Collections.rotate(addresses, -1);
    options = new RedisOptions(options).setEndpoints(addresses);
    return Redis.createClient(vertx, options);
  }
}
