package dev.quotidian;

import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.annotations.QuarkusMain;

/** Starts the service. */
@QuarkusMain
public final class Main {
  private Main() {}

  /** A native image fixes these properties at build time: see application.properties. */
  public static void main(String... arguments) {
    // Browsers send tags=a|b unescaped, and Quarkus would answer it with a bare 400.
    // AddressNormaliser escapes such addresses instead.
    System.setProperty("vertx.disableURIValidation", "true");
    // Mutiny would wrap every callback to carry contexts along, and this service has none to carry.
    System.setProperty("mutiny.disableCallBackDecorators", "true");
    Quarkus.run(arguments);
  }
}
