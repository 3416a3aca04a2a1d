package dev.quotidian.catalog;

import dev.quotidian.catalog.model.QuoteUpdate;
import dev.quotidian.catalog.state.FamilyEditor;
import dev.quotidian.catalog.state.Snapshot;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Makes changes that depend on more than one quote. Each function is given the catalog as it is at
 * the moment of the commit, may throw to refuse, and may run several times. Every method blocks.
 */
@Singleton
public final class FamilyService {
  /** An update, and the quote that it is for. */
  public record UpdateStep(long id, QuoteUpdate update) {}

  private final Catalog catalog;

  public FamilyService(Catalog catalog) {
    this.catalog = catalog;
  }

  /** Applies all of the steps, in order, or none of them. */
  public void update(Function<Snapshot, List<UpdateStep>> steps) {
    catalog.write(
        edit -> {
          QuoteUpdater updater = new QuoteUpdater(catalog, edit);
          steps
              .apply(edit.base())
              .forEach(step -> updater.applyEditorsChange(step.id(), step.update()));
          catalog.limits().requireRoom(edit);
          return edit;
        });
  }

  public void delete(long id, Consumer<Snapshot> check) {
    catalog.write(
        edit -> {
          check.accept(edit.base());
          new FamilyEditor(edit).delete(edit.requireQuote(id).id());
          return edit;
        });
  }
}
