package dev.quotidian.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.quotidian.testing.servers.ChildProcess;
import dev.quotidian.testing.servers.MongoServer;
import dev.quotidian.testing.servers.Ports;
import dev.quotidian.testing.servers.RedisServer;
import dev.quotidian.testing.servers.Servers;
import dev.quotidian.testing.servers.TempFolder;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/**
 * The packaged service in a process of its own: the jar, or under {@code -Dnative} the executable.
 *
 * <pre>{@code
 * try (App app = App.on(Store.MONGODB).withoutSample().shared()) {
 *   app.admin().post("/api/v1/quotes", "{\"text\": \"…\"}").expect(201);
 * }
 * }</pre>
 */
public final class App implements AutoCloseable {
  public static final String PASSWORD = "password-for-tests";
  public static final boolean NATIVE = System.getProperty("native") != null;
  public static final Path EXECUTABLE = Path.of("target", "quotidian-runner").toAbsolutePath();

  private final Map<String, String> environment;
  private final List<String> command;
  private final int port = Ports.free();
  private final TempFolder workDir = new TempFolder();
  private ChildProcess process;
  private Runnable returnToPool;

  /** How much of the log belongs to earlier tests on a shared service. */
  private int logOffset;

  private App(Map<String, String> environment, List<String> command) {
    this.environment = new HashMap<>(environment);
    this.command = command;
  }

  /** Sets up a service on a new, empty store. MongoDB and Redis are the shared {@link Servers}. */
  public static Setup on(Store store) {
    return store == Store.EMBEDDED ? new Setup() : on(Servers.mongo(), Servers.redis());
  }

  /** Sets up a service on a new database on these servers. */
  public static Setup on(MongoServer mongo, RedisServer redis) {
    return new Setup()
        .with("QUOTIDIAN_STORE", "mongodb")
        .with("QUARKUS_MONGODB_CONNECTION_STRING", mongo.url())
        .with("QUARKUS_MONGODB_DATABASE", Servers.newDatabaseName())
        .with("QUARKUS_REDIS_HOSTS", redis.url());
  }

  /** Settings for an app. Each start from the same MongoDB setup is one more replica. */
  public static final class Setup {
    private final Map<String, String> environment =
        new HashMap<>(Map.of("QUOTIDIAN_ADMIN_PASSWORD", PASSWORD, "QUOTIDIAN_RATE_LIMIT", "0"));
    private List<String> jvmOptions = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

    private Path home = Path.of(System.getProperty("built", "target"), "quarkus-app");
    private boolean executable = NATIVE;
    private boolean usesClassArchive = true;
    private List<String> launcher = List.of();

    private Setup() {}

    /** Runs the jar in this folder, not the one just built. */
    public Setup installedIn(Path folder) {
      home = folder;
      usesClassArchive = false;
      return this;
    }

    /** Runs the native executable, even without {@code -Dnative}. */
    public Setup asExecutable() {
      executable = true;
      return this;
    }

    public Setup with(String variable, String value) {
      environment.put(variable, value);
      return this;
    }

    /** Sets a variable to the value's UTF-8, which Java itself can't do under every locale. */
    public Setup withBytes(String variable, String value) {
      String escaped = HexFormat.of().withPrefix("\\x").formatHex(value.getBytes(UTF_8));
      launcher =
          List.of("bash", "-c", "export %s=$'%s'; exec \"$@\"".formatted(variable, escaped), "-");
      return this;
    }

    /** Starts with no quotes at all. */
    public Setup withoutSample() {
      return with("QUOTIDIAN_SAMPLE", "false");
    }

    public Setup without(String variable) {
      environment.remove(variable);
      return this;
    }

    /** Replaces the default options, which favour a quick start over peak speed. */
    public Setup jvmOptions(String... options) {
      jvmOptions = List.of(options);
      usesClassArchive = false;
      return this;
    }

    /**
     * Limits the heap, such as to {@code 256m}, under the collector that a user's JVM would pick.
     */
    public Setup heap(String size) {
      jvmOptions = List.of("-XX:TieredStopAtLevel=1", "-Xmx" + size);
      return this;
    }

    public String setting(String variable) {
      return environment.get(variable);
    }

    /**
     * Borrows a running service whose store has been reset. The caller has sole use of the service
     * until {@link App#close}. Counters and metrics may include earlier tests' draws, so a test
     * that reads them needs {@link #start}.
     */
    public App shared() {
      Map<String, String> settings = new HashMap<>(environment);
      settings.remove("QUARKUS_MONGODB_DATABASE");
      return SharedApps.borrow(List.of(settings, command()), this::start);
    }

    /** Starts a process of its own, which takes seconds, and waits until it is ready. */
    public App start() {
      return launch().awaitReady();
    }

    /** Starts the process without waiting. */
    public App launch() {
      App app = new App(environment, command());
      app.spawn();
      return app;
    }

    private List<String> command() {
      List<String> command = new ArrayList<>(launcher);
      if (executable) {
        command.add(EXECUTABLE.toString());
        jvmOptions.stream().filter(option -> option.startsWith("-Xmx")).forEach(command::add);
        return command;
      }
      command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
      command.addAll(jvmOptions);
      command.addAll(usesClassArchive ? ClassArchive.options(home) : List.of());
      command.addAll(List.of("-jar", home.resolve("quarkus-run.jar").toAbsolutePath().toString()));
      return command;
    }
  }

  /** Starts another replica on the same database. */
  public App replica() {
    return launchReplica().awaitReady();
  }

  /** Like {@link #replica}, but does not wait until the replica is ready. */
  public App launchReplica() {
    App replica = new App(environment, command);
    replica.spawn();
    return replica;
  }

  private void spawn() {
    ProcessBuilder builder = new ProcessBuilder(command).directory(workDir.folder().toFile());
    Map<String, String> variables = builder.environment();
    variables.keySet().removeIf(name -> name.matches("(QUOTIDIAN|QUARKUS)_.*"));
    variables.putAll(environment);
    variables.put("QUARKUS_HTTP_PORT", String.valueOf(port));
    process = new ChildProcess(builder, workDir.resolve("log"));
  }

  public App awaitReady() {
    process.await(() -> isUp("/q/health/ready"));
    return this;
  }

  /** Waits until the service answers HTTP, ready or not. */
  public App awaitLive() {
    process.await(() -> isUp("/q/health/live"));
    return this;
  }

  private boolean isUp(String probe) {
    try {
      return Ports.isOpen(port) && visitor().get(probe).status() == 200;
    } catch (UncheckedIOException e) {
      return false;
    }
  }

  /** Waits until the process ends, and returns its exit code. */
  public int awaitExit() {
    return process.awaitExit(ChildProcess.TIMEOUT);
  }

  /** Sends SIGTERM, and does not wait. */
  public void terminate() {
    process.terminate();
  }

  /** Sends SIGTERM, and waits until the process ends. */
  public void stop() {
    terminate();
    awaitExit();
  }

  /** Ends the process with {@code kill -9}. */
  public void kill() {
    process.kill();
  }

  /** Starts again on the same port and store, after a {@code kill -9} if it still runs. */
  public App restart() {
    return relaunch().awaitReady();
  }

  /** Starts again with its clock this far ahead, as if it had been down for so long. */
  public App restartAfter(Duration downtime) {
    environment.putAll(FakeTime.aheadBy(downtime));
    return restart();
  }

  /** Like {@link #restart}, but does not wait until the service is ready. */
  public App relaunch() {
    kill();
    spawn();
    return this;
  }

  /** A client that is signed in as the admin. */
  public Client admin() {
    return visitor().signedIn("admin", PASSWORD);
  }

  /** A client with no credentials. */
  public Client visitor() {
    return new Client(url(""), Map.of());
  }

  /** A client with a new token that has these fields. */
  public Client holding(Map<String, Object> fields) {
    Map<String, Object> body = new HashMap<>(fields);
    body.put("name", "a test");
    return visitor()
        .bearer(admin().post("/api/v1/tokens", body).expect(201).json().get("token").asText());
  }

  public String url(String path) {
    return "http://127.0.0.1:" + port + path;
  }

  public int port() {
    return port;
  }

  public long pid() {
    return process.pid();
  }

  /** The embedded store's folder. */
  public Path dataDir() {
    return workDir.resolve(environment.getOrDefault("QUOTIDIAN_DATA_DIR", "data"));
  }

  /** The name of the service's MongoDB database. */
  public String database() {
    return environment.get("QUARKUS_MONGODB_DATABASE");
  }

  /** Everything that the service has logged for this test, across restarts. */
  public String log() {
    return process.log().substring(logOffset);
  }

  /** Makes {@link #close} run this action and leave the process running until the JVM exits. */
  void onClose(Runnable returnToPool) {
    this.returnToPool = returnToPool;
    Runtime.getRuntime().addShutdownHook(new Thread(this::discard));
  }

  @Override
  public void close() {
    // An unexpected 500 is logged here, and would be lost with the folder.
    if (log().contains(" ERROR ")) {
      System.err.println(log());
    }
    if (returnToPool != null && process.isAlive()) {
      logOffset = process.log().length();
      returnToPool.run();
    } else {
      discard();
    }
  }

  private void discard() {
    kill();
    workDir.close();
  }
}
