package dev.quotidian;

import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.annotations.QuarkusMain;

/** Starts the service. */
@QuarkusMain
public final class Main {
  private Main() {}

  public static void main(String... arguments) {
    // Quarkus would answer tags=a|b, which browsers send as it is, with a bare 400. The web
    // package escapes such addresses instead. A native image takes this setting when it is built.
    System.setProperty("vertx.disableURIValidation", "true");
    Quarkus.run(arguments);
  }
}
