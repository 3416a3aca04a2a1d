package dev.quotidian.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quotidian.testing.App;
import dev.quotidian.testing.MongoServer;
import dev.quotidian.testing.Programs;
import dev.quotidian.testing.RedisServer;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Two replicas on one MongoDB and one Redis. */
class ServerFaultsIT implements ServiceFaults {
  private static final Duration SKEW = Duration.ofSeconds(30);

  private static MongoServer mongo;
  private static RedisServer redis;
  private static App.Setup setup;
  private static Fleet fleet;

  @BeforeAll
  static void start() {
    mongo = MongoServer.start();
    redis = RedisServer.start();
    setup = App.on(mongo, redis);
    fleet = Fleet.start(setup, 2);
  }

  @AfterAll
  static void stop() throws Exception {
    for (AutoCloseable each : new AutoCloseable[] {fleet, redis, mongo}) {
      if (each != null) {
        each.close();
      }
    }
  }

  @Override
  public Fleet fleet() {
    return fleet;
  }

  @Test
  void crowdGetsEachAuthorExactlyOnceWithinASecond() {
    Lane lane = Lane.open(fleet.first(), Shelf.LARGE, Duration.ofDays(4), Lane.noon());
    Crowd.exhaust(fleet, lane, "warming-up", shown -> {});

    List<Answer> answers = Crowd.exhaust(fleet, lane, "", shown -> {});

    assertEachAuthorOnce(answers);
    assertThat(new Verdict(answers).slowerThan(Duration.ofSeconds(1))).isEmpty();
  }

  @Test
  void crowdGetsEachAuthorExactlyOnceWhileRedisIsFlushedAndThenKilled() {
    Lane lane = Lane.open(fleet.first(), Shelf.LARGE, Duration.ofDays(4), Lane.noon());
    CompletableFuture<Void> flushed = new CompletableFuture<>();
    // Connects now, or the crowd could finish before the flush arrives.
    redis.send("PING");
    IntConsumer faults =
        shown -> {
          if (shown == lane.capacity() / 4) {
            redis.send("FLUSHALL");
            flushed.complete(null);
          } else if (shown == lane.capacity() * 3 / 4) {
            flushed.orTimeout(1, TimeUnit.MINUTES).join();
            redis.kill();
          }
        };
    try {
      List<Answer> answers = Crowd.exhaust(fleet, lane, "", faults);

      assertEachAuthorOnce(answers);
      assertThat(new Verdict(answers).slowerThan(Duration.ofSeconds(2))).isEmpty();
      fleet.assertReadyAndReadable();
    } finally {
      redis.restart();
    }
    fleet.awaitFiltersOn(redis);
  }

  private static void assertEachAuthorOnce(List<Answer> answers) {
    assertThat(answers).allMatch(answer -> answer.shown() || answer.exhausted());
    assertThat(answers)
        .filteredOn(Answer::shown)
        .map(answer -> answer.body().at("/quote/author").asText())
        .doesNotHaveDuplicates()
        .hasSize(Shelf.LARGE.authors());
  }

  @Test
  void redisFlushedCostsNoDraw() {
    redisFault(trial -> repeatedly(trial, () -> redis.send("FLUSHALL")));
  }

  @Test
  void redisScriptFlushCostsNoDraw() {
    redisFault(trial -> repeatedly(trial, () -> redis.send("SCRIPT", "FLUSH")));
    assertThat(redis.send("INFO", "memory").toString()).contains("number_of_cached_scripts:1");
  }

  @Test
  void redisPausedCostsNoDraw() {
    redisFault(
        trial -> {
          redis.pause();
          try {
            trial.awaitServiceThroughOutage();
            fleet.assertReadyAndReadable();
          } finally {
            redis.resume();
          }
        });
  }

  @Test
  void redisRestartedFromAnOldSnapshotCostsNoDraw() throws IOException {
    redisFault(
        trial -> {
          redis.send("SAVE");
          repeatedly(trial, redis::restart);
          assertThat(redis.send("INFO", "persistence").toString())
              .containsPattern("rdb_last_load_keys_loaded:[1-9]");
        });
    Files.delete(redis.folder().resolve("dump.rdb"));
  }

  @Test
  void redisOutOfMemoryCostsNoDrawAndFloodsNoLog() {
    long lines = fleet.first().log().lines().count();
    redisFault(
        trial -> {
          redis.send("CONFIG", "SET", "maxmemory", "1");
          try {
            trial.awaitServiceThroughOutage();
            assertThat(redis.send("INFO", "errorstats").toString()).contains("errorstat_OOM");
          } finally {
            redis.send("CONFIG", "SET", "maxmemory", "0");
          }
        });
    assertThat(fleet.first().log().lines().skip(lines)).hasSizeLessThan(10);
  }

  private static void redisFault(Consumer<Trial> fault) {
    try (Trial trial = Trial.on(fleet)) {
      fault.accept(trial);
      trial.judgeUninterrupted();
    }
    fleet.awaitFiltersOn(redis);
  }

  private static void repeatedly(Trial trial, Runnable fault) {
    for (int i = 0; i < 3; i++) {
      trial.awaitService();
      fault.run();
    }
  }

  @Test
  void mongodbKilledRefusesDrawsUntilItIsBack() {
    try (Trial trial = Trial.on(fleet)) {
      mongo.kill();
      try {
        trial.awaitOutage();
        fleet.assertReadyAndReadable();
      } finally {
        mongo.restart();
      }
      // Only the last moments before a kill are at risk, so once may miss a loss.
      repeatedly(trial, mongo::restart);
      trial.judge();
    }
  }

  @Test
  void mongodbPausedRefusesDrawsUntilItIsBack() {
    try (Trial trial = Trial.on(fleet)) {
      mongo.pause();
      try {
        trial.awaitOutage();
        fleet.assertReadyAndReadable();
      } finally {
        mongo.resume();
      }
      trial.judge();
    }
  }

  @Test
  void replicaStartedWithoutMongodbRefusesDrawsUntilItIsBack() {
    try (Trial trial = Trial.on(fleet)) {
      mongo.kill();
      try {
        trial.kill(0);
        trial.revive(0);
        trial.awaitOutage();
        fleet.first().visitor().get("/q/health/ready").expect(503);
      } finally {
        mongo.restart();
      }
      trial.judge();
      fleet.assertReadyAndReadable();
    }
  }

  @Test
  void clocksThirtySecondsApartRepeatNothingAcrossMidnight() {
    setup
        .with("LD_PRELOAD", Programs.library("faketime/libfaketimeMT.so.1").toString())
        .with("FAKETIME", "+" + SKEW.toSeconds())
        .with("FAKETIME_DONT_FAKE_MONOTONIC", "1")
        .with("FAKETIME_FORCE_MONOTONIC_FIX", "0");
    try (App ahead = setup.start()) {
      App behind = fleet.first();
      // Two midnights, so that each replica crosses one while the other stays on its side of it.
      Instant soon = Instant.now().plusSeconds(4);
      Lane aheadCrosses = shortLane(Lane.midnightAt(soon.plus(SKEW)));
      Lane behindCrosses = shortLane(Lane.midnightAt(soon));
      List<Lane> lanes = List.of(aheadCrosses, behindCrosses, shortLane(null));

      try (Trial trial = new Trial(List.of(behind, ahead), lanes)) {
        Patience.pause(Duration.between(Instant.now(), soon.plusSeconds(2)));
        trial.judge();

        List<Answer> shown = trial.answers().stream().filter(Answer::shown).toList();
        assertThat(shown)
            .filteredOn(answer -> answer.replica() == 1)
            .as("the skew is real")
            .anyMatch(answer -> shownAt(answer).isAfter(soon.plus(SKEW)));
        assertThat(
                shown.stream()
                    .filter(answer -> answer.lane().equals(aheadCrosses))
                    .map(answer -> shownAt(answer).atZone(aheadCrosses.zone()).toLocalDate())
                    .distinct())
            .as("the days on either side of midnight")
            .hasSize(2);
      }
    }
  }

  /** Its window is so short that only the author rule holds a quote back. */
  private static Lane shortLane(ZoneId zone) {
    return Lane.open(fleet.first(), Shelf.LARGE, Duration.ofSeconds(1), zone);
  }

  private static Instant shownAt(Answer answer) {
    return Instant.parse(answer.body().get("shownAt").asText());
  }
}
