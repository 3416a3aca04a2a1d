package dev.quotidian.exchange.read;

import dev.quotidian.catalog.Draft;

/** One record of a file. */
public sealed interface Row {

  /** A record that holds a quote. */
  record Entry(Draft draft) implements Row {}

  /** A record that could not be read, and why. */
  record Bad(String reason) implements Row {}
}
