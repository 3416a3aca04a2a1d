package dev.quotidian.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.quotidian.catalog.BulkUpdater.BulkCounts;
import dev.quotidian.catalog.imports.RowOutcome;
import dev.quotidian.catalog.model.Decision;
import dev.quotidian.catalog.model.Draft;
import dev.quotidian.catalog.model.Draft.ExportedStatus;
import dev.quotidian.catalog.model.Quote;
import dev.quotidian.catalog.model.QuoteUpdate;
import dev.quotidian.catalog.model.Selection;
import dev.quotidian.catalog.model.Status;
import dev.quotidian.web.error.Problem;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BlockingTest extends OnEachLog {
  private static final String TEXT =
      "A patient gardener always outlives the stubborn winter frost.";
  private static final Draft FIRST = Draft.of(TEXT, null);
  private static final Draft TWIN = Draft.of(TEXT.replace(".", "!"), null);
  private static final Draft MISTYPED = Draft.of(TEXT.replace("gardener", "gardner"), "Somebody");
  private static final Draft OPPOSITE = Draft.of(TEXT.replace("always", "never"), null);
  private static final Draft OWLS = Draft.of("Owls audit the night.", null);
  private static final Draft MOLES = Draft.of("Moles survey the cellar.", null);

  private CatalogFixture fixture;

  @BeforeEach
  void open() {
    fixture = CatalogFixture.on(log);
    fixture.importDrafts(FIRST, TWIN);
  }

  @Test
  void blockingAnyWordingHidesTheFamilyUntilAnyWordingIsMadeActive() {
    fixture.quotes().update(2, QuoteUpdate.block());

    assertThat(statuses()).containsExactly(Status.BLOCKED, Status.BLOCKED);
    assertThat(fixture.catalog().findSuccessor(2)).isNull();
    assertThat(fixture.quotes().check(FIRST, false).matches()).isEmpty();
    assertRefusedEverywhere(FIRST, TWIN, MISTYPED);
    assertBlocked(() -> fixture.quotes().add(MISTYPED, true));
    assertThat(CatalogFixture.on(log).all()).isEqualTo(fixture.all()).hasSize(2);

    fixture.quotes().update(2, QuoteUpdate.activate());
    assertThat(statuses()).containsExactly(Status.ACTIVE, Status.DUPLICATE);
    assertThat(fixture.importDrafts(MISTYPED).get(0).type()).isEqualTo(RowOutcome.Type.DUPLICATE);
  }

  @Test
  void neitherDeletingNorEditingNorMergingLiftsABlock() {
    Quote other = fixture.add("Owls audit the night.", null);
    fixture.quotes().update(1, QuoteUpdate.block());

    assertBlocked(() -> fixture.quotes().update(1, QuoteUpdate.mergeInto(other.id())));
    fixture.quotes().update(1, QuoteUpdate.mergeInto(2));
    fixture.quotes().update(1, QuoteUpdate.mergeInto(Quote.NONE));
    fixture.quotes().update(1, new QuoteUpdate("Struck out.", null, null, null, null, null, null));
    fixture.quotes().delete(2);

    assertThat(fixture.catalog().active(Selection.ALL)).containsExactly(other);
    assertRefusedEverywhere(FIRST, TWIN, MISTYPED);
    assertThat(fixture.quotes().add(TWIN, true).quote().status()).isEqualTo(Status.ACTIVE);
  }

  @Test
  void anotherQuoteCannotBeRewordedIntoABlockedOne() {
    Quote other = fixture.add(OWLS.text(), null);
    fixture.quotes().update(1, QuoteUpdate.block());

    assertBlocked(() -> fixture.quotes().update(other.id(), rewording(TEXT)));
    assertBlocked(() -> fixture.quotes().update(other.id(), rewording(MISTYPED.text())));
    FamilyService asInTheConsole = new FamilyService(fixture.catalog());
    assertBlocked(
        () ->
            asInTheConsole.update(
                snapshot -> List.of(new FamilyService.UpdateStep(other.id(), rewording(TEXT)))));
    assertThat(fixture.catalog().active(Selection.ALL)).containsExactly(other);
    assertThat(fixture.quotes().update(other.id(), rewording(OPPOSITE.text())).status())
        .isEqualTo(Status.ACTIVE);
  }

  @Test
  void aWordingThatWasSplitOffABlockedFamilyCanStillBeMended() {
    long id = fixture.importDrafts(MISTYPED).get(0).storedAs();
    fixture.quotes().update(1, QuoteUpdate.block());
    fixture
        .quotes()
        .update(id, new QuoteUpdate(null, null, null, null, null, Status.ACTIVE, Quote.NONE));

    String mended = MISTYPED.text().replace("frost.", "frost...");
    assertThat(fixture.quotes().update(id, rewording(mended)).text()).isEqualTo(mended);
  }

  private static QuoteUpdate rewording(String text) {
    return new QuoteUpdate(text, null, null, null, null, null, null);
  }

  @Test
  void rejectingBlocksThatWordingAloneAndIsUndone() {
    long held = fixture.quotes().submit(OPPOSITE).quote().id();
    fixture.reviews().decide(List.of(held), Decision.REJECT);

    assertRefusedEverywhere(OPPOSITE);
    assertThat(fixture.importDrafts(MISTYPED).get(0).type()).isEqualTo(RowOutcome.Type.DUPLICATE);

    assertThat(CatalogFixture.on(log).reviews().undo(List.of(held)).done()).containsExactly(held);
    assertThat(fixture.catalog().refresh().find(held).status()).isEqualTo(Status.REVIEW);
  }

  @Test
  void heldCopyOfARejectedTextIsApprovedByNoRouteUntilTheRejectionIsUndone() {
    long rejected = fixture.quotes().submit(OPPOSITE).quote().id();
    long copy = fixture.quotes().submit(OPPOSITE).quote().id();
    long innocent = fixture.quotes().submit(OWLS).quote().id();
    fixture.reviews().decide(List.of(rejected), Decision.REJECT);

    assertBlocked(() -> fixture.quotes().update(copy, QuoteUpdate.activate()));
    assertBlocked(() -> fixture.quotes().update(copy, QuoteUpdate.mergeInto(1)));
    for (Decision decision : List.of(Decision.KEEP_BOTH, Decision.MERGE, Decision.PREFER_NEW)) {
      assertThat(fixture.reviews().decide(List.of(copy), decision).skipped())
          .singleElement()
          .matches(it -> it.reason().contains("quote " + rejected + ", which is blocked"));
    }
    BulkChange approve = new BulkChange(List.of(), List.of(), Status.ACTIVE, null, null);
    assertThat(
            new BulkUpdater(fixture.catalog()).apply(it -> List.of(copy, innocent), approve, false))
        .isEqualTo(new BulkCounts(2, 1, 1));
    assertThat(activeTexts()).containsExactly(TEXT, OWLS.text());

    assertThat(fixture.reviews().undo(List.of(rejected)).done()).containsExactly(rejected);
    assertThat(fixture.reviews().decide(List.of(copy), Decision.KEEP_BOTH).done())
        .containsExactly(copy);
  }

  @Test
  void olderCopyInReviewDoesNotHideABlock() {
    fixture.quotes().submit(OWLS);
    fixture.reviews().decide(List.of(fixture.quotes().submit(OWLS).quote().id()), Decision.REJECT);

    assertBlocked(() -> fixture.quotes().submit(OWLS));
    assertBlocked(() -> fixture.quotes().add(OWLS, true));
  }

  @Test
  void rejectingSparesTheDeletedQuoteThatItResemblesAndKeepsItsShowings() {
    long shownAs = fixture.catalog().find(1).family();
    deleteBothWordings();
    long held = fixture.quotes().submit(OPPOSITE).quote().id();
    fixture.reviews().decide(List.of(held), Decision.REJECT);

    assertRefusedEverywhere(OPPOSITE);
    assertThat(fixture.importDrafts(FIRST).get(0).type())
        .as("it only resembles what is blocked")
        .isEqualTo(RowOutcome.Type.REVIEW);
    fixture.quotes().update(fixture.all().get(1).id(), QuoteUpdate.activate());
    assertThat(activeTexts()).containsExactly(TEXT);

    assertThat(fixture.reviews().undo(List.of(held)).done()).containsExactly(held);
    assertThat(fixture.all())
        .hasSize(2)
        .allMatch(it -> fixture.catalog().formerFamilies(it.family()).contains(shownAs));
  }

  @Test
  void deletedBlockOutlastsASimilarQuoteAndOnlyForceLiftsIt() {
    fixture.quotes().update(1, QuoteUpdate.block());
    deleteBothWordings();

    assertThat(fixture.importDrafts(OPPOSITE).get(0).type()).isEqualTo(RowOutcome.Type.ADDED);
    assertRefusedEverywhere(FIRST, TWIN, MISTYPED);

    fixture.quotes().delete(fixture.quotes().add(FIRST, true).quote().id());
    assertThat(fixture.quotes().submit(TWIN).quote().status()).isEqualTo(Status.REVIEW);
  }

  @Test
  void wordingIsSplitOffAsActiveAndTheRestStaysBlocked() {
    fixture.quotes().update(1, QuoteUpdate.block());

    fixture
        .quotes()
        .update(2, new QuoteUpdate(null, null, null, null, null, Status.ACTIVE, Quote.NONE));

    assertThat(statuses()).containsExactly(Status.BLOCKED, Status.ACTIVE);
  }

  @Test
  void mergeIntoABlockedFamilyBlocksEarlierWordingsToo() {
    long id = fixture.add(OWLS.text(), null).id();
    fixture.quotes().update(id, new QuoteUpdate(MOLES.text(), null, null, null, null, null, null));
    fixture.quotes().update(1, QuoteUpdate.block());

    fixture.quotes().update(id, QuoteUpdate.mergeInto(1));

    assertRefusedEverywhere(OWLS, MOLES);
  }

  @Test
  void rowWithARepeatedOrMissingNumberKeepsItsStatus() {
    fixture.importDrafts(
        row(OWLS, 1, Status.ACTIVE, 0),
        row(MOLES, 1, Status.BLOCKED, 0),
        row(OWLS, 2, Status.BLOCKED, 0),
        row(OPPOSITE, 0, Status.BLOCKED, 0),
        row(Draft.of("Kettles hum.", null), 0, Status.REVIEW, 0));

    assertThat(activeTexts()).containsExactly(TEXT);
    assertRefusedEverywhere(OWLS, MOLES, OPPOSITE);
  }

  @Test
  void blockRefusesEveryRowOfAnExportAndTheirDuplicates() {
    fixture.quotes().update(1, QuoteUpdate.block());
    Draft[] export = {
      row(FIRST, 1, Status.ACTIVE, 0),
      row(OWLS, 2, Status.DUPLICATE, 1),
      row(TWIN, 3, Status.ACTIVE, 0),
      row(MISTYPED, 4, Status.ACTIVE, 0)
    };

    assertThat(fixture.importDrafts(export)).allMatch(it -> it.type() == RowOutcome.Type.REJECTED);
    deleteBothWordings();
    assertThat(fixture.importDrafts(export)).allMatch(it -> it.type() == RowOutcome.Type.REJECTED);
    assertThat(fixture.all()).isEmpty();
  }

  @Test
  void importedBlockTakesDownItsTextUnderAnyAuthorUnlessTheFileHasItActive() {
    fixture.add(TEXT, "Ada Quillfeather");

    fixture.importDrafts(
        row(OWLS, 1, Status.ACTIVE, 0),
        row(Draft.of(OWLS.text(), "Somebody"), 2, Status.BLOCKED, 0),
        row(Draft.of(TEXT, "Somebody"), 3, Status.BLOCKED, 0));

    assertThat(activeTexts()).containsExactly(OWLS.text());
  }

  @Test
  void deletedBlockIsExportedAndImportingItBackAddsNothing() {
    fixture.quotes().update(1, QuoteUpdate.block());
    deleteBothWordings();

    assertThat(fixture.catalog().snapshot().exportOrder())
        .allMatch(it -> it.status() == Status.BLOCKED && it.duplicateOf() == Quote.NONE)
        .map(Quote::text)
        .containsExactly(TEXT, TWIN.text());
    fixture.importDrafts(row(FIRST, 1, Status.BLOCKED, 0), row(TWIN, 2, Status.BLOCKED, 0));
    assertThat(fixture.all()).isEmpty();
  }

  /** The draft as a row of an export. */
  private static Draft row(Draft draft, long number, Status status, long duplicateOf) {
    ExportedStatus exported = new ExportedStatus(number, status, duplicateOf);
    return new Draft(draft.text(), draft.author(), List.of(), null, null, Map.of(), exported);
  }

  private void deleteBothWordings() {
    fixture.quotes().delete(2);
    fixture.quotes().delete(1);
  }

  private List<String> activeTexts() {
    return fixture.catalog().active(Selection.ALL).stream().map(Quote::text).toList();
  }

  private void assertRefusedEverywhere(Draft... drafts) {
    assertThat(fixture.importDrafts(drafts))
        .allMatch(
            row -> row.type() == RowOutcome.Type.REJECTED && row.detail().contains("blocked"));
    for (Draft draft : drafts) {
      assertBlocked(() -> fixture.quotes().add(draft, false));
      assertBlocked(() -> fixture.quotes().submit(draft));
    }
  }

  private static void assertBlocked(ThrowingCallable call) {
    assertThatThrownBy(call)
        .isInstanceOfSatisfying(Problem.class, it -> assertThat(it.code()).isEqualTo("blocked"));
  }

  private List<Status> statuses() {
    return fixture.all().stream().map(Quote::status).toList();
  }
}
