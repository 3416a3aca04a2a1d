package dev.quotidian.catalog;

import dev.quotidian.catalog.model.Languages;
import dev.quotidian.catalog.model.Quote;
import dev.quotidian.catalog.model.QuoteUpdate;
import dev.quotidian.catalog.model.Status;
import dev.quotidian.catalog.screening.NameIndex;
import dev.quotidian.catalog.screening.Rescreener;
import dev.quotidian.catalog.screening.Screener;
import dev.quotidian.catalog.state.CatalogEdit;
import dev.quotidian.catalog.state.FamilyEditor;
import dev.quotidian.catalog.state.QuoteLimits;
import dev.quotidian.catalog.table.AuthorRecord;
import dev.quotidian.catalog.table.EditorNotes;
import dev.quotidian.catalog.table.QuoteRecord;
import dev.quotidian.catalog.table.QuoteRecord.Life;
import dev.quotidian.catalog.table.QuoteRecord.Origin;
import dev.quotidian.catalog.table.QuoteRecordBuilder;
import dev.quotidian.web.error.Problem;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Applies updates to quotes, within an edit that the caller commits. */
public final class QuoteUpdater {
  private final Catalog catalog;
  private final CatalogEdit edit;
  private final QuoteLimits limits;
  private final NameIndex.NameOverlay names;
  private final FamilyEditor families;

  public QuoteUpdater(Catalog catalog, CatalogEdit edit) {
    this.catalog = catalog;
    this.edit = edit;
    limits = catalog.limits();
    names = catalog.nameIndex().new NameOverlay(edit);
    families = new FamilyEditor(edit);
  }

  /**
   * Updates a quote and returns it. With a new text the quote keeps its family and status, but one
   * in review gets a new match.
   */
  public Quote apply(long id, QuoteUpdate update) {
    QuoteRecord before = edit.requireQuote(id);
    updateFields(before, update);
    QuoteRecord after = edit.requireQuote(id);
    if (after.is(Status.REVIEW) && !after.quote().text().equals(before.quote().text())) {
      edit.put(
          after.toBuilder()
              .reviewInfo(Rescreener.rescreen(catalog.screener(edit), edit.quoteTable(), after)));
    }
    updateFamily(edit.requireQuote(id), update);
    return edit.requireQuote(id).quote();
  }

  /** The same for what an editor has typed, which must not bring a blocked saying back. */
  Quote applyEditorsChange(long id, QuoteUpdate update) {
    Quote before = edit.requireQuote(id).quote();
    Quote after = apply(id, update);
    if (after.text().equals(before.text()) || !isApproved(before) || !isApproved(after)) {
      return after;
    }
    // This screener still sees the quote's old text, which a mended typo is closest to.
    Screener screener = catalog.screener(catalog.transactor.edit(edit.base()));
    Optional<Quote> blocked =
        Rescreener.blockedBy(screener, after, other -> false)
            .filter(it -> it.family() != after.family());
    if (blocked.isPresent()) {
      throw new Problem(
          409,
          "blocked",
          "The new text is quote %d, which is blocked.".formatted(blocked.get().id()));
    }
    return after;
  }

  private static boolean isApproved(Quote quote) {
    return quote.status() == Status.ACTIVE || quote.status() == Status.DUPLICATE;
  }

  private void updateFields(QuoteRecord record, QuoteUpdate update) {
    QuoteRecordBuilder changed = record.toBuilder();
    String text = update.text() == null ? record.quote().text() : limits.text(update.text());
    if (!text.equals(record.quote().text())) {
      // An edited sample quote is the owner's, and outlasts the first import.
      Origin origin = record.origin() == Origin.SAMPLE ? Origin.OWNER : record.origin();
      changed.text(text).origin(origin);
      if (record.wasActive() || !record.earlierFamilies().isEmpty() || record.is(Status.BLOCKED)) {
        edit.put(
            record.toBuilder()
                .id(edit.nextId())
                .life(Life.REWORDED)
                .origin(origin)
                .notes(EditorNotes.NONE)
                .cameWith(record.id()));
      }
    }
    if (update.author() != null) {
      String author = limits.author(update.author());
      long id = names.register(author);
      changed.author(author, id);
      recordAuthorChange(record, id);
    }
    if (update.tags() != null) {
      changed.tags(limits.tags(update.tags()));
    }
    if (update.source() != null) {
      changed.source(limits.source(update.source()));
    }
    if (update.language() != null) {
      changed.language(Languages.parse(update.language()));
    }
    if (!changed.build(record.quote().modified()).equals(record)) {
      edit.put(changed);
    }
  }

  /** Makes today's showings under the quote's old author count for its new author too. */
  private void recordAuthorChange(QuoteRecord record, long author) {
    long old = record.quote().authorId();
    if (record.wasActive()
        && author != Quote.NONE
        && edit.authorTable().currentId(old) != edit.authorTable().currentId(author)) {
      Instant since = edit.time().minus(Catalog.FORMER_ID_RETENTION);
      List<Long> ids = AuthorRecord.plus(edit.authorTable().formerIds(old, since), old);
      edit.authorTable().put(edit.authorTable().get(author).plusFormerIds(ids, edit.time()));
    }
  }

  private void updateFamily(QuoteRecord record, QuoteUpdate update) {
    Status status = update.status();
    Long into = update.duplicateOf();
    boolean merges = into != null && into != Quote.NONE;
    boolean splits = into != null && !merges && !record.isLeader();
    if (record.is(Status.BLOCKED) && status == Status.ACTIVE && !splits) {
      families.promote(Objects.requireNonNull(edit.quoteTable().leader(record.family())).id());
      merges &= !Objects.equals(into, record.quote().duplicateOf());
    } else if (status == Status.ACTIVE && into == null && !record.isLeader()) {
      splits = true;
    }
    if (merges) {
      if (status == Status.ACTIVE || status == Status.REVIEW) {
        throw Problem.invalid("duplicateOf", "can't be given with the status " + status.label());
      }
      merge(record, Objects.requireNonNull(into));
    } else if (splits) {
      if (status == Status.DUPLICATE || status == Status.REVIEW) {
        throw Problem.invalid("duplicateOf", "can't be null with the status " + status.label());
      }
      boolean blocked = record.is(Status.BLOCKED) && status != Status.ACTIVE;
      families.split(record.id(), blocked ? Status.BLOCKED : Status.ACTIVE);
    } else if (status == Status.ACTIVE && record.is(Status.REVIEW)) {
      requireNotBlocked(record);
      families.promote(record.id());
    } else if ((status == Status.DUPLICATE || status == Status.REVIEW) && !record.is(status)) {
      throw Problem.invalid(
          "status", "can only be set to active or blocked; give duplicateOf to merge");
    }
    if (status == Status.BLOCKED && !edit.requireQuote(record.id()).is(Status.BLOCKED)) {
      families.block(record.id());
    }
  }

  /** The blocked quote that this one duplicates, if this one is in review. */
  Optional<Quote> blockedBy(QuoteRecord record) {
    return record.is(Status.REVIEW)
        ? Rescreener.blockedBy(catalog.screener(edit), record)
        : Optional.empty();
  }

  private void requireNotBlocked(QuoteRecord record) {
    Optional<Quote> blocked = blockedBy(record);
    if (blocked.isPresent()) {
      throw new Problem(
          409,
          "blocked",
          "Quote %d is a duplicate of quote %d, which is blocked. Lift that block first."
              .formatted(record.id(), blocked.get().id()));
    }
  }

  private void merge(QuoteRecord record, long into) {
    QuoteRecord target = edit.quoteTable().find(into);
    QuoteRecord leader =
        target == null || !target.live() ? null : edit.quoteTable().leader(target.family());
    if (leader == null) {
      throw Problem.invalid(
          "duplicateOf", "must be the id of a quote, and there is no quote " + into);
    }
    if (into == record.id()) {
      throw Problem.invalid("duplicateOf", "must be another quote than this one");
    }
    if (leader.is(Status.REVIEW)) {
      throw new Problem(
          409,
          "in-review",
          "duplicateOf names quote " + into + ", which is in review. Decide on it first.");
    }
    if (record.is(Status.BLOCKED) && !leader.is(Status.BLOCKED)) {
      throw new Problem(
          409,
          "blocked",
          "Quote " + record.id() + " is blocked. Make it active before you merge it.");
    }
    if (!leader.is(Status.BLOCKED)) {
      requireNotBlocked(record);
    }
    if (leader.id() == record.id()) {
      families.lead(into, leader.quote().status());
    } else {
      families.merge(record.id(), leader);
    }
  }
}
