package dev.quotidian.catalog.rest;

import dev.quotidian.catalog.Screening;
import dev.quotidian.web.Problem;

/** The refusal of a quote that the catalog has already. It carries the matches. */
final class Duplicate extends Problem {
  private final Screening screening;

  Duplicate(Screening screening, boolean admin) {
    super(
        409,
        "duplicate",
        "This saying is quote %d already, so nothing was stored.%s"
            .formatted(
                screening.matches().get(0).quote().id(),
                admin ? " Add ?force=true to store it anyway." : ""));
    this.screening = screening;
  }

  @Override
  public Record extension() {
    return ScreeningJson.of(screening, null);
  }
}
