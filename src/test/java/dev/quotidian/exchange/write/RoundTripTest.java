package dev.quotidian.exchange.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.node.TextNode;
import de.siegmar.fastcsv.reader.CsvReader;
import dev.quotidian.catalog.model.Draft;
import dev.quotidian.catalog.model.Quote;
import dev.quotidian.catalog.model.Status;
import dev.quotidian.exchange.read.Reading;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Exports quotes in each format, and checks that an import reads them back unchanged. */
class RoundTripTest {
  /** Strings that are special in one of the formats, or that an import's cleaning would change. */
  private static final List<String> PIECES =
      List.of(
          "word",
          "Mira Vell",
          " ",
          "\"",
          "'",
          ",",
          ";",
          "|",
          "\t",
          "\n",
          "\r\n",
          "\n%\n",
          "\n\t\t-- ",
          "=",
          "+",
          "-",
          "@",
          "#",
          "[",
          "{",
          "(",
          ".",
          "“",
          "”",
          "\\",
          "â€™",
          "山",
          "😀",
          "\u2060",
          "```",
          "text");

  @ParameterizedTest
  @EnumSource(names = "XLSX", mode = EnumSource.Mode.EXCLUDE)
  void anExportIsReadBackToTheLetter(ExportFormat format) throws IOException {
    for (int seed = 0; seed < 400; seed++) {
      Random random = new Random(seed);
      List<Quote> quotes =
          Stream.generate(() -> anyQuote(random)).limit(1 + random.nextInt(4)).toList();
      String file = export(format, quotes);
      List<Draft> read = Reading.of(file).drafts();
      assertThat(read)
          .as("seed %d:%n%s", seed, file)
          .map(d -> tuple(d.text(), d.author(), d.source()))
          .isEqualTo(quotes.stream().map(q -> tuple(q.text(), q.author(), q.source())).toList());
      if (format != ExportFormat.FORTUNE) {
        assertThat(read)
            .as("seed %d:%n%s", seed, file)
            .map(d -> tuple(d.tags(), d.extra()))
            .isEqualTo(quotes.stream().map(q -> tuple(q.tags(), q.extra())).toList());
      }
    }
  }

  @ParameterizedTest
  @EnumSource(
      names = {"FORTUNE", "XLSX"},
      mode = EnumSource.Mode.EXCLUDE)
  void familiesAndStatusesTravelWithTheRows(ExportFormat format) throws IOException {
    List<Quote> quotes =
        Stream.of(Status.ACTIVE, Status.ACTIVE, Status.DUPLICATE, Status.REVIEW)
            .map(s -> quote("Go.", s, Map.of()))
            .toList();
    assertThat(Reading.of(export(format, quotes)).drafts())
        .map(Draft::exportedStatus)
        .containsExactly(
            new Draft.ExportedStatus(1, Status.ACTIVE, 0),
            new Draft.ExportedStatus(2, Status.ACTIVE, 0),
            new Draft.ExportedStatus(3, Status.DUPLICATE, 2),
            new Draft.ExportedStatus(4, Status.REVIEW, 0));
  }

  @ParameterizedTest
  @EnumSource(
      names = {"FORTUNE", "XLSX"},
      mode = EnumSource.Mode.EXCLUDE)
  void extraFieldsNamedLikeTheLanguageComeBackWhole(ExportFormat format) throws IOException {
    Map<String, String> name = Map.of("language", "\"English\"");
    Map<String, String> others = Map.of("language", "\"en_us\"", "lang", "\"fr\"");
    List<Quote> quotes =
        List.of(
            inLanguage(null, name),
            inLanguage(null, others),
            inLanguage(null, Map.of("language", "\"de\"")),
            inLanguage("en", name),
            inLanguage("en", Map.of("language", "\"a\"", "extra.language", "\"b\"")));
    assertThat(Reading.of(export(format, quotes)).drafts())
        .map(Draft::language, Draft::extra)
        .containsExactly(
            tuple(null, name),
            tuple(null, others),
            tuple("de", Map.of()),
            tuple("en", Map.of("extra.language", "\"English\"")),
            tuple("en", Map.of("extra.language", "\"a\"", "extra.extra.language", "\"b\"")));
  }

  @ParameterizedTest
  @EnumSource(names = "XLSX", mode = EnumSource.Mode.EXCLUDE)
  void aLoneSurrogateFromAnOlderStoreIsMarkedAsDamage(ExportFormat format) throws IOException {
    assertThat(export(format, List.of(quote("Cut \ud83d short", Status.ACTIVE, Map.of()))))
        .contains("Cut \uFFFD short");
  }

  @Test
  void noCellIsAFormulaToASpreadsheet() throws IOException {
    List<Quote> quotes =
        Stream.of("=1+1", "+1", "-1", "@A1")
            .map(text -> quote(text, Status.ACTIVE, Map.of("=name", "\"=2\"")))
            .toList();
    try (var csv = CsvReader.builder().ofCsvRecord(export(ExportFormat.CSV, quotes).substring(1))) {
      assertThat(csv.stream().flatMap(record -> record.getFields().stream()))
          .contains("'=1+1", "'=name", "'=2")
          .noneMatch(cell -> cell.matches("[=+\\-@].*"));
    }
  }

  @Test
  void fieldsBeyondTheLastColumnStillTravel() throws IOException {
    List<Quote> quotes =
        IntStream.range(0, 150)
            .mapToObj(i -> quote("Go.", Status.ACTIVE, Map.of("f" + i, "\"x\"")))
            .toList();
    assertThat(Reading.of(export(ExportFormat.CSV, quotes)).drafts())
        .map(Draft::extra)
        .isEqualTo(quotes.stream().map(Quote::extra).toList());
  }

  @Test
  void anOrdinaryFortuneIsWrittenPlainly() throws IOException {
    Quote quote =
        quote("Go slowly.", "Mira Vell", List.of(), "Tides End", null, Status.ACTIVE, Map.of());
    assertThat(export(ExportFormat.FORTUNE, List.of(quote)))
        .isEqualTo("Go slowly.\n\t\t-- Mira Vell, \"Tides End\"\n%\n");
  }

  private static String export(ExportFormat format, List<Quote> quotes) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    format.open(quotes, false, out).writeAll();
    return out.toString(UTF_8);
  }

  private static Quote anyQuote(Random random) {
    return quote(
        anyText(random),
        random.nextBoolean() ? null : anyText(random).replace("\u2060", "x"),
        Stream.generate(() -> anyText(random)).limit(random.nextInt(3)).toList(),
        random.nextBoolean() ? null : anyText(random),
        null,
        Status.ACTIVE,
        Map.of("x" + anyText(random), TextNode.valueOf(anyText(random)).toString()));
  }

  private static String anyText(Random random) {
    String text =
        random
            .ints(1 + random.nextInt(7), 0, PIECES.size())
            .mapToObj(PIECES::get)
            .collect(Collectors.joining())
            .strip();
    return text.isEmpty() ? "word" : text;
  }

  private static Quote quote(String text, Status status, Map<String, String> extra) {
    return quote(text, null, List.of(), null, null, status, extra);
  }

  private static Quote inLanguage(String language, Map<String, String> extra) {
    return quote("Go.", null, List.of(), null, language, Status.ACTIVE, extra);
  }

  private static Quote quote(
      String text,
      String author,
      List<String> tags,
      String source,
      String language,
      Status status,
      Map<String, String> extra) {
    return new Quote(
        7,
        text,
        text.length(),
        0,
        false,
        language,
        author,
        0,
        tags,
        List.of(),
        source,
        status,
        0,
        7,
        extra,
        Instant.EPOCH,
        Instant.EPOCH);
  }
}
