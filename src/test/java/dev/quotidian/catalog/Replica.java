package dev.quotidian.catalog;

import dev.quotidian.catalog.log.ChangeLog;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A loaded catalog and its services, wired by hand. It follows the log only on refresh. */
public record Replica(
    Catalog catalog, Quotes quotes, Imports imports, Reviews reviews, Authors authors) {

  private record Settings(
      boolean sample,
      boolean submissions,
      int maxSubmissions,
      int maxQuoteLength,
      int maxQuotes,
      long maxCatalogBytes)
      implements CatalogConfig {}

  /** Without the sample. */
  public static Replica on(ChangeLog log) {
    return on(log, Clock.systemUTC(), Map.of());
  }

  /** Takes settings by their full names, such as {@code quotidian.sample}. */
  public static Replica on(ChangeLog log, Clock clock, Map<String, String> settings) {
    CatalogConfig config =
        new Settings(
            Boolean.parseBoolean(settings.get("quotidian.sample")),
            true,
            Integer.parseInt(settings.getOrDefault("quotidian.max-submissions", "10000")),
            Integer.parseInt(settings.getOrDefault("quotidian.max-quote-length", "10000")),
            Integer.parseInt(settings.getOrDefault("quotidian.max-quotes", "1000000")),
            256L << 20);
    Catalog catalog = new Catalog(log, config, clock);
    catalog.refresh();
    return new Replica(
        catalog,
        new Quotes(catalog, config),
        new Imports(catalog),
        new Reviews(catalog),
        new Authors(catalog));
  }

  /** Adds an active quote, whatever it resembles. */
  public Quote add(String text, String author, String... tags) {
    return quotes.add(Draft.of(text, author, tags), true).quote();
  }

  /** Imports the drafts. */
  public List<Outcome> take(Draft... drafts) {
    return imports.begin(false).take(List.of(drafts));
  }

  /** Every quote, in any status, by id. */
  public List<Quote> all() {
    return catalog.snapshot().list(Listing.quotes(Set.of(Status.values()), Selection.ALL));
  }
}
