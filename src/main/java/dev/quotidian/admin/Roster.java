package dev.quotidian.admin;

import dev.quotidian.catalog.CatalogView;
import dev.quotidian.channel.Channel;
import dev.quotidian.channel.Channels;
import dev.quotidian.channel.Forecast;
import dev.quotidian.channel.Rules;
import dev.quotidian.web.Problem;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The channels as the console knows them: by id, since a name may not survive in an address. */
@Singleton
class Roster {
  private record Known(long revision, Map<Rules, Forecast> forecasts) {}

  private final Channels channels;
  private final CatalogView catalog;
  private volatile Known known = new Known(-1, Map.of());

  Roster(Channels channels, CatalogView catalog) {
    this.channels = channels;
    this.catalog = catalog;
  }

  /** A stored channel, or a 404. */
  Channel stored(String id) {
    return Pages.await(channels.list()).stream()
        .filter(channel -> id.equals(Long.toString(channel.id())))
        .findFirst()
        .orElseThrow(() -> new Problem(404, "no-channel", "That channel is gone, or never was."));
  }

  /** Any channel that has histories, or a 404. */
  Channel inUse(String id) {
    return channels.inUse().stream()
        .filter(channel -> id.equals(Long.toString(channel.id())))
        .findFirst()
        .orElseGet(() -> stored(id));
  }

  /** Kept until the catalog changes, since each scans it and the health page asks often. */
  Forecast forecast(Channel channel) {
    Known now = known;
    long revision = catalog.revision();
    if (now.revision != revision) {
      now = new Known(revision, new ConcurrentHashMap<>());
      known = now;
    }
    return now.forecasts.computeIfAbsent(channel.rules(), rules -> Forecast.of(rules, catalog));
  }
}
