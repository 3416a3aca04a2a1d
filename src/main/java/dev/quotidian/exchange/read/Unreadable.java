package dev.quotidian.exchange.read;

import dev.quotidian.web.Problem;

/** The refusal of a whole file. */
public final class Unreadable extends Problem {
  public Unreadable(String detail) {
    super(422, "unreadable", detail);
  }

  Unreadable(String detail, Throwable cause) {
    super(422, "unreadable", detail, null, cause);
  }
}
