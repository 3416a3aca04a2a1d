package dev.quotidian.channel;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScheduleTest {
  @ParameterizedTest
  @CsvSource({
    "PT2M,  America/New_York,    2026-06-01, 720",
    "PT2M,  America/New_York,    2026-03-08, 690",
    "PT2M,  America/New_York,    2026-11-01, 750",
    "PT24H, America/New_York,    2026-03-08, 1",
    "PT24H, America/New_York,    2026-11-01, 1",
    "PT12H, Europe/Paris,        2026-10-25, 2",
    "PT1H,  Australia/Lord_Howe, 2026-10-04, 24",
    "PT24H, America/Santiago,    2026-09-06, 1" // This day has no midnight.
  })
  void ticksRunFromMidnightThroughClockChanges(
      Duration every, ZoneId zone, LocalDate date, int expected) {
    Schedule schedule = new Schedule(every, zone);
    Instant end = date.plusDays(1).atStartOfDay(zone).toInstant();
    Instant tick = date.atStartOfDay(zone).toInstant();
    int ticks = 0;
    for (; tick.isBefore(end); tick = schedule.tickAfter(tick)) {
      assertThat(schedule.tickAt(tick)).isEqualTo(tick);
      assertThat(schedule.tickAt(schedule.tickAfter(tick).minusMillis(1))).isEqualTo(tick);
      ticks++;
    }
    assertThat(ticks).isEqualTo(expected);
    assertThat(tick).isEqualTo(end);
  }
}
