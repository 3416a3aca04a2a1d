package dev.quotidian.plan;

import java.util.List;

/**
 * What this installation's histories take now, and would take in a year at the same pace.
 *
 * @param channels those that have shown anything
 * @param entryBytes the ledger's size over its entries, indexes included
 */
public record Traffic(List<Use> channels, long entryBytes) {

  /** Bytes in the filters' store and in the ledger. */
  public record Footprint(long filters, long ledger) {
    static final Footprint NONE = new Footprint(0, 0);

    Footprint plus(Footprint other) {
      return new Footprint(filters + other.filters, ledger + other.ledger);
    }

    Footprint times(double factor) {
      return new Footprint(Math.round(filters * factor), Math.round(ledger * factor));
    }
  }

  /** One channel's part: its shared history, and all its viewers as if all were active. */
  public record Use(
      String name,
      long perDay,
      long viewers,
      Footprint perViewer,
      Footprint perViewerInAYear,
      Footprint now,
      Footprint inAYear) {}

  public long perDay() {
    return channels.stream().mapToLong(Use::perDay).sum();
  }

  public long viewers() {
    return channels.stream().mapToLong(Use::viewers).sum();
  }

  public Footprint now() {
    return channels.stream().map(Use::now).reduce(Footprint.NONE, Footprint::plus);
  }

  public Footprint inAYear() {
    return channels.stream().map(Use::inAYear).reduce(Footprint.NONE, Footprint::plus);
  }
}
