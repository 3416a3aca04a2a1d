package dev.quotidian.catalog;

import dev.quotidian.catalog.model.CatalogConfig;
import dev.quotidian.catalog.model.Draft;
import dev.quotidian.catalog.model.Quote;
import dev.quotidian.catalog.model.QuoteUpdate;
import dev.quotidian.catalog.screening.DraftInserter;
import dev.quotidian.catalog.screening.FamilyMatch;
import dev.quotidian.catalog.screening.Screener;
import dev.quotidian.catalog.screening.Screener.Matches;
import dev.quotidian.catalog.screening.Screening;
import dev.quotidian.catalog.state.FamilyEditor;
import dev.quotidian.catalog.table.QuoteRecord.Origin;
import dev.quotidian.catalog.table.ReviewInfo;
import dev.quotidian.text.compare.Verdict;
import dev.quotidian.web.error.Problem;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/** Screens, adds, edits and deletes single quotes. Every method blocks. */
@Singleton
public final class QuoteService {
  private final Catalog catalog;
  private final CatalogConfig config;

  public QuoteService(Catalog catalog, CatalogConfig config) {
    this.catalog = catalog;
    this.config = config;
  }

  /** Screens from memory, and stores nothing. Only the admin is told of quotes in review. */
  public Screening check(Draft raw, boolean admin) {
    Draft draft = catalog.limits().normalise(raw);
    Screener screener = catalog.screener(catalog.transactor.edit(catalog.snapshot()));
    return Screening.of(
        screener.withReadLock(() -> screener.screen(draft, id -> false)).live(), admin);
  }

  /**
   * Adds the owner's quote as active, holds it for review or refuses it, as screening decides. With
   * {@code force}, the quote is added as active whatever it resembles, unless that is blocked.
   */
  public AddResult add(Draft raw, boolean force) {
    Draft draft = catalog.limits().normalise(raw);
    return screenAndInsert(
        draft,
        (inserter, matches) -> {
          // Once a blocked quote has been deleted, force is the only way left to lift its block.
          Optional<FamilyMatch> blocked =
              matches.blocked().filter(it -> !force || matches.live().contains(it));
          if (blocked.isPresent()) {
            throw blocked(blocked.get().quote().id(), matches.live().contains(blocked.get()));
          }
          Screening screening = Screening.of(matches.live(), true);
          Verdict verdict = force ? Verdict.NEW : screening.verdict();
          return new AddResult(
              screening,
              switch (verdict) {
                case NEW -> inserter.insertActive(draft, matches, Origin.OWNER).quote();
                case REVIEW -> inserter.insertForReview(draft, matches, Origin.OWNER, "").quote();
                case DUPLICATE -> null;
              });
        });
  }

  /** Holds a visitor's quote for review, unless it duplicates an active or a blocked one. */
  public AddResult submit(Draft raw) {
    Draft draft = catalog.limits().normalise(raw);
    return screenAndInsert(
        draft,
        (inserter, matches) -> {
          if (matches.blocked().isPresent()) {
            throw new Problem(409, "blocked", "This collection does not take this saying.");
          }
          Screening screening = Screening.of(matches.live(), false);
          return new AddResult(
              screening,
              screening.verdict() == Verdict.DUPLICATE
                  ? null
                  : inserter
                      .insertForReview(draft, matches, Origin.VISITOR, ReviewInfo.SUBMITTED)
                      .quote());
        });
  }

  private static Problem blocked(long id, boolean exists) {
    String cure =
        exists
            ? "Make that quote active to have it back."
            : "It has been deleted since; force adds it anew.";
    return new Problem(
        409, "blocked", "This saying is quote %d, which is blocked. %s".formatted(id, cure));
  }

  private AddResult screenAndInsert(
      Draft draft, BiFunction<DraftInserter, Matches, AddResult> decide) {
    return catalog.write(
        edit -> {
          Screener screener = catalog.screener(edit);
          Matches matches = screener.withReadLock(() -> screener.screen(draft, id -> false));
          AddResult result = decide.apply(screener.inserter(), matches);
          if (edit.quoteTable().totals().submitted()
              > Math.max(config.maxSubmissions(), edit.base().totals().submitted())) {
            throw new Problem(
                429,
                "too-many-submissions",
                "Too many submitted quotes are waiting for review. Try again later.",
                Duration.ofHours(1),
                null);
          }
          catalog.limits().requireRoom(edit);
          return result;
        });
  }

  /** Applies the whole update or none of it. */
  public Quote update(long id, QuoteUpdate update) {
    return update(id, present -> update);
  }

  /**
   * The same, for an update that depends on the quote as it is at the moment of the commit. The
   * function may throw to refuse, and may run several times.
   */
  public Quote update(long id, Function<Quote, QuoteUpdate> update) {
    return catalog.write(
        edit -> {
          Quote updated =
              new QuoteUpdater(catalog, edit)
                  .applyEditorsChange(id, update.apply(edit.requireQuote(id).quote()));
          catalog.limits().requireRoom(edit);
          return updated;
        });
  }

  /** Deletes a quote and returns it. If it was active, a duplicate takes its place. */
  public Quote delete(long id) {
    return delete(id, present -> {});
  }

  /** The same, unless the check throws on the quote as it is at the moment of the commit. */
  public Quote delete(long id, Consumer<Quote> check) {
    return catalog.write(
        edit -> {
          Quote quote = edit.requireQuote(id).quote();
          check.accept(quote);
          new FamilyEditor(edit).delete(id);
          return quote;
        });
  }
}
