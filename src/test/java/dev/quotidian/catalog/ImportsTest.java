package dev.quotidian.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.quotidian.catalog.Outcome.Kind;
import dev.quotidian.text.Verdict;
import dev.quotidian.web.Problem;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ImportsTest extends OnBothStores {
  static final String OPENING =
      "The harbour forgets every ship that ever sheltered behind its wall.";
  static final String LONG =
      OPENING + " Yet sailors grow old describing one particular lamp on the quay.";

  private Replica with(String setting, String value) {
    return Replica.on(log, Clock.systemUTC(), Map.of("quotidian." + setting, value));
  }

  @Test
  void wordingsThatDifferInPunctuationAreOneFamilyAndBothKept() {
    Replica replica = Replica.on(log);

    assertThat(replica.take(Draft.of("Go on, then.", null), Draft.of("Go on then", null)))
        .extracting(Outcome::kind)
        .containsExactly(Kind.ADDED, Kind.DUPLICATE);
    assertThat(replica.catalog().snapshot().wordings(2))
        .extracting(Quote::text)
        .containsExactly("Go on, then.", "Go on then");
  }

  @Test
  void oneTextUnderTwoNamesIsOneFamilyAndAnAliasProposed() {
    Replica replica = Replica.on(log);
    replica.take(Draft.of(OPENING, "Lao Tzu"), Draft.of(OPENING, "Laozi"));

    assertThat(replica.catalog().active(Selection.ALL)).hasSize(1);
    Alias alias = replica.authors().proposals().get(0);
    assertThat(List.of(alias.author().name(), alias.into().name()))
        .containsExactly("Laozi", "Lao Tzu");
    assertThat(alias.shared()).extracting(Quote::text).containsExactly(OPENING);
  }

  @Test
  void firstSentenceUnderAnotherNameIsAnExcerptWithAnAuthorConflict() {
    Replica replica = Replica.on(log);
    replica.take(Draft.of(LONG, "Marina Quayside"));

    Resemblance match =
        replica.quotes().check(Draft.of(OPENING, "Tobias Inland"), true).matches().get(0);
    assertThat(match.verdict()).isEqualTo(Verdict.REVIEW);
    assertThat(match.reason()).isEqualTo("excerpt");
    assertThat(match.authorConflict()).isTrue();
    assertThat(replica.take(Draft.of(OPENING, "Tobias Inland")).get(0).detail())
        .contains("excerpt", "author conflict");
  }

  @Test
  void importingTwiceAddsOnlyTags() {
    Replica replica = Replica.on(log);
    Draft[] file = {
      Draft.of(LONG, "A. Writer", "sea"), Draft.of(OPENING, "Another"), Draft.of("?!", null)
    };
    replica.take(file);
    long revision = replica.catalog().revision();

    assertThat(replica.take(file)).extracting(Outcome::kind).containsOnly(Kind.DUPLICATE);
    assertThat(replica.catalog().revision()).isEqualTo(revision);
    replica.take(Draft.of(LONG, "A. Writer", "SEA", "memory"));
    assertThat(replica.all())
        .hasSize(3)
        .first()
        .extracting(Quote::tags)
        .isEqualTo(List.of("sea", "memory"));
  }

  @Test
  void dryRunReportsWhatTheRealOneDoesAndStoresNothing() {
    Replica replica = with("sample", "true");
    List<Draft> file = new ArrayList<>(Sample.drafts());
    Sample.drafts()
        .forEach(
            draft ->
                file.add(Draft.of(draft.text() + " Or so it was once thought.", "Somebody Else")));
    Sample.drafts()
        .forEach(
            draft -> file.add(Draft.of(draft.text().replace(".", "!"), "Dr. " + draft.author())));
    file.addAll(Sample.drafts());
    file.add(Draft.of(" ", null));
    List<Quote> before = replica.all();

    List<Outcome> dry = replica.imports().begin(true).take(file);
    assertThat(Replica.on(log).all()).isEqualTo(before);
    List<Outcome> real = replica.imports().begin(false).take(file);

    assertThat(dry).extracting(Outcome::kind).contains(Kind.values());
    assertThat(dry.stream().map(o -> o.kind() + o.detail()))
        .isEqualTo(real.stream().map(o -> o.kind() + o.detail()).toList());
  }

  @Test
  void dryRunIsUnmovedByWritesThatTakeItsIds() {
    Replica replica = Replica.on(log);
    Intake dry = replica.imports().begin(true);
    dry.take(List.of(Draft.of("Owls audit the night.", "Hoot")));
    replica.add("Moles survey the cellar.", "Digger");
    replica.quotes().check(Draft.of("Anything", null), true);

    assertThat(
            dry.take(
                List.of(
                    Draft.of("moles survey the cellar", "Digger"),
                    Draft.of("owls audit the night", "Hoot"))))
        .extracting(Outcome::kind)
        .containsExactly(Kind.ADDED, Kind.DUPLICATE);
  }

  @Test
  void sampleGoesAtTheFirstRealImportAndTheOwnersQuotesStay() {
    Replica replica = with("sample", "true");
    Quote own = replica.add("Owls audit the night.", "Hoot");
    replica.quotes().amend(own.id(), Amendment.mergeInto(1));
    Draft fromSample = Sample.drafts().get(5);

    replica.take(Draft.of("", null));
    assertThat(replica.quotes().check(fromSample, false).verdict()).isEqualTo(Verdict.DUPLICATE);
    assertThat(replica.take(fromSample).get(0).kind()).isEqualTo(Kind.ADDED);

    assertThat(with("sample", "true").catalog().active(Selection.ALL))
        .extracting(Quote::text)
        .containsExactly(own.text(), fromSample.text());
  }

  @Test
  void badRowIsRejectedAndTheRestGoIn() {
    List<Outcome> outcomes =
        with("max-quote-length", "5")
            .take(
                Draft.of("😀".repeat(5), "Unknown"),
                Draft.of("sixsix", null),
                Draft.of("\u00a0", null));

    assertThat(outcomes)
        .extracting(Outcome::detail)
        .containsExactly("", "text has 6 characters, and may have 5", "no text");
    assertThat(Replica.on(log).all()).singleElement().matches(quote -> quote.author() == null);
  }

  @Test
  void fullCatalogRefusesMoreButTakesRepeats() {
    Replica replica = with("max-quotes", "1");
    replica.take(Draft.of(LONG, null));

    assertThatThrownBy(() -> replica.take(Draft.of("Owls audit the night.", null)))
        .isInstanceOfSatisfying(Problem.class, e -> assertThat(e.status()).isEqualTo(409));
    assertThat(replica.take(Draft.of(LONG, null)).get(0).kind()).isEqualTo(Kind.DUPLICATE);
  }

  @Test
  void visitorsSubmissionsAreCapped() {
    Replica replica = with("max-submissions", "1");
    Quote first = replica.quotes().submit(Draft.of("Owls audit the night.", null)).quote();
    Draft second = Draft.of("Moles survey the cellar.", null);

    assertThatThrownBy(() -> replica.quotes().submit(second))
        .isInstanceOfSatisfying(
            Problem.class,
            e -> {
              assertThat(e.status()).isEqualTo(429);
              assertThat(e.retryAfterSeconds()).isEqualTo(3_600);
            });
    replica.reviews().decide(List.of(first.id()), Decision.KEEP_BOTH);
    assertThat(replica.quotes().submit(second).quote().status()).isEqualTo(Status.REVIEW);
  }
}
