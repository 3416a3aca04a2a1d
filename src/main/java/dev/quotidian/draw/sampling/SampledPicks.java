package dev.quotidian.draw.sampling;

import dev.quotidian.catalog.model.Quote;
import dev.quotidian.draw.filters.HistoryKind;
import dev.quotidian.draw.filters.Offer.Choice;
import dev.quotidian.draw.filters.Proposal;
import dev.quotidian.draw.model.DrawEffort;
import dev.quotidian.draw.model.DrawTarget;
import dev.quotidian.draw.model.ScheduleSlot;
import dev.quotidian.draw.rules.Pick;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One draw's picks by sampling. Each round offers a batch of random candidates to the history's
 * filters, and after three rounds sampling gives up. A short history has no filters, so its
 * candidates go straight to the ledger.
 */
public final class SampledPicks {
  /** One of a few candidates is usually free. */
  private static final int SMALL_BATCH = 3;

  /** Enough to find one of the few authors who have waited longest. */
  public static final int WIDE_BATCH = 64;

  private static final int ROUNDS = 3;

  private final SamplingPicker picker;
  private final DrawTarget target;
  private final DrawEffort effort;

  /** False for a tick: every replica tries it, and only the winner's quote may be marked. */
  private final boolean markWhenChosen;

  private @Nullable CandidateSampler sampler;
  private boolean anonymousTurn;

  private boolean isShort;
  private boolean skipped;

  private int round;
  private boolean markedLastPick;
  private boolean markedAny;

  SampledPicks(SamplingPicker picker, DrawTarget target, ScheduleSlot slot, DrawEffort effort) {
    this.picker = picker;
    this.target = target;
    this.effort = effort;
    markWhenChosen = !slot.isTick();
  }

  /**
   * The next pick, or empty once sampling has given up.
   *
   * @param fewAreFree whether the ledger would probably refuse a pick that no filter has tested
   */
  public Uni<Optional<Pick>> next(BooleanSupplier fewAreFree) {
    if (round == ROUNDS) {
      return none();
    }
    if (sampler == null) {
      return picker.sampler(target.selection()).chain(this::begin).chain(() -> next(fewAreFree));
    }
    round++;
    List<Quote> batch = batch(sampler);
    if (batch.isEmpty()) {
      return none();
    }
    if (isShort) {
      return untested(batch, fewAreFree);
    }
    return picker
        .filters
        .propose(target.channel(), target.history(), batch, Choice.FRESH, markWhenChosen)
        .chain(proposal -> pick(proposal, batch, fewAreFree));
  }

  private Uni<HistoryKind> begin(CandidateSampler made) {
    sampler = made;
    anonymousTurn = made.anonymousTurn();
    return picker
        .lengths
        .kindForDraw(target.history(), made.longFrom(target.channel().rules()))
        .invoke(kind -> isShort = kind == HistoryKind.SHORT);
  }

  private List<Quote> batch(CandidateSampler from) {
    int size = round == 1 || (isUnfiltered() && !asksLedger()) ? SMALL_BATCH : WIDE_BATCH;
    if (anonymousTurn && round < ROUNDS) {
      return from.anonymous(size);
    }
    // With no author rule, most unseen quotes are by prolific authors, so later rounds go by quote.
    return round == 1 || target.channel().rules().oneAuthorADay()
        ? from.byAuthor(size)
        : from.byQuote(size);
  }

  private Uni<Optional<Pick>> pick(
      Proposal proposal, List<Quote> batch, BooleanSupplier fewAreFree) {
    if (proposal instanceof Proposal.Chosen chosen) {
      effort.countRetries(chosen.turnedDown());
      markedLastPick = markWhenChosen;
      markedAny = markWhenChosen;
      return free(batch.get(chosen.index()));
    }
    if (proposal instanceof Proposal.Declined declined) {
      effort.countRetries(declined.turnedDown());
      if (round == 1 || anonymousTurn) {
        return next(fewAreFree);
      }
      giveUp();
      // Candidates that were neither chosen nor turned down are free, but by authors seen lately.
      return declined.turnedDown() < batch.size()
          ? picker.longestWait.among(batch, target)
          : none();
    }
    effort.noteBypass();
    return untested(batch, fewAreFree);
  }

  /** With no filter, picks are simply tried. */
  private Uni<Optional<Pick>> untested(List<Quote> batch, BooleanSupplier fewAreFree) {
    if (fewAreFree.getAsBoolean()) {
      return none();
    }
    if (!asksLedger()) {
      return free(picker.recent.choose(target, batch));
    }
    if (isShort) {
      picker.lengths.forget(target.history()); // Another replica may have made it long.
    }
    return picker.longestWait.among(batch, target);
  }

  /**
   * A viewer's last round without filters asks the ledger about a wide batch, since viewers are too
   * many for each to have their whole history read.
   */
  private boolean asksLedger() {
    return round == ROUNDS && !target.history().isShared();
  }

  private boolean isUnfiltered() {
    return isShort || effort.bypassed();
  }

  /** Leaves a history that is nearly used up to the exact picker. */
  public void skip() {
    giveUp();
    skipped = true;
  }

  /** Makes {@link #next} empty from now on. */
  private void giveUp() {
    round = ROUNDS;
    markedLastPick = false;
  }

  /** Whether this draw should prefer a quote with no author. */
  public boolean isAnonymousTurn() {
    return anonymousTurn;
  }

  /**
   * Adds a recorded quote to the filters, unless they marked it already or are not in use. The draw
   * doesn't wait, since a late mark costs at most a refused write.
   */
  public void markShown(Quote quote) {
    if (skipped) {
      // A viewer's filters would only cost a trip. The console shows a shared history's.
      if (target.history().isShared()) {
        picker.filters.markLater(target.channel(), target.history(), quote);
      }
    } else if (!markedLastPick && !isUnfiltered()) {
      picker.filters.mark(target.channel(), target.history(), quote).subscribe().with(marked -> {});
    }
  }

  /** Drops the filters after a failed draw, or an outage would fill them with unseen quotes. */
  public void dropUnconfirmedMarks() {
    if (markedAny) {
      picker.filters.drop(target.history()).subscribe().with(dropped -> {});
    }
  }

  private Uni<Optional<Pick>> none() {
    giveUp();
    return Uni.createFrom().item(Optional.empty());
  }

  private static Uni<Optional<Pick>> free(Quote quote) {
    return Uni.createFrom().item(Optional.of(Pick.free(quote)));
  }
}
