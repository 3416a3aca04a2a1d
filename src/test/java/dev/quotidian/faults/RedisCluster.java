package dev.quotidian.faults;

import dev.quotidian.testing.Ports;
import dev.quotidian.testing.RedisServer;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Three masters that share the slots, and a standby for the first of them. */
record RedisCluster(List<RedisServer> masters, RedisServer standby) implements AutoCloseable {
  private static final int SLOTS = 16_384;

  static RedisCluster start() {
    int bus = Ports.free();
    List<RedisServer> masters = List.of(node(bus), node(Ports.free()), node(Ports.free()));
    RedisCluster cluster = new RedisCluster(masters, node(Ports.free()));
    for (int i = 0; i < masters.size(); i++) {
      int last = (i + 1) * SLOTS / 3 - 1;
      masters.get(i).send("CLUSTER", "ADDSLOTSRANGE", "" + i * SLOTS / 3, "" + last);
      masters.get(i).send("CLUSTER", "SET-CONFIG-EPOCH", "" + (i + 1));
    }
    RedisServer first = masters.get(0);
    cluster
        .nodes()
        .skip(1)
        .forEach(node -> node.send("CLUSTER", "MEET", "127.0.0.1", "" + first.port(), "" + bus));
    cluster.awaitWhole();
    cluster.standby.send("CLUSTER", "REPLICATE", first.send("CLUSTER", "MYID").toString());
    return cluster;
  }

  private static RedisServer node(int bus) {
    String options =
        "--cluster-enabled yes --cluster-node-timeout 2000 --repl-diskless-sync-delay 0"
            + " --cluster-replica-validity-factor 0 --cluster-port "
            + bus;
    return RedisServer.start(options.split(" ", -1));
  }

  String urls() {
    return masters.stream().map(RedisServer::url).collect(Collectors.joining(","));
  }

  void awaitWhole() {
    Patience.until(
        "the cluster is whole",
        () ->
            nodes()
                .map(node -> node.send("CLUSTER", "INFO").toString())
                .allMatch(it -> it.contains("cluster_state:ok") && it.contains("known_nodes:4")));
  }

  private Stream<RedisServer> nodes() {
    return Stream.concat(masters.stream(), Stream.of(standby));
  }

  @Override
  public void close() {
    nodes().forEach(RedisServer::close);
  }
}
