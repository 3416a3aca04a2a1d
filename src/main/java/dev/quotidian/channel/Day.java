package dev.quotidian.channel;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;

/** A calendar day in some zone: 23 or 25 hours long when the clocks change. */
public record Day(Instant start, Instant end) {

  public static Day at(Instant time, ZoneId zone) {
    LocalDate date = LocalDate.ofInstant(time, zone);
    return new Day(
        date.atStartOfDay(zone).toInstant(), date.plusDays(1).atStartOfDay(zone).toInstant());
  }
}
