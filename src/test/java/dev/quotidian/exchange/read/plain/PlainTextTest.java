package dev.quotidian.exchange.read.plain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quotidian.catalog.model.Draft;
import dev.quotidian.exchange.read.Reading;
import dev.quotidian.exchange.read.row.FileFormat;
import dev.quotidian.exchange.read.value.ValueCleaner;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the reading of fortune files and typed lists. */
class PlainTextTest {

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"Slow rivers - deep thoughts.\" - Mira Vell",
        "“Slow rivers - deep thoughts.” ― Mira Vell, Tides End",
        "12. Slow rivers - deep thoughts. -- Mira Vell",
        "- Slow rivers - deep thoughts.—Mira Vell",
        "\"Slow rivers - deep thoughts.\" (Mira Vell)",
        "«Slow rivers - deep thoughts.» by Mira Vell.",
        "Mira Vell: \"Slow rivers - deep thoughts.\"",
        "> Slow rivers - deep thoughts.\n>\n> — Mira Vell",
        "\"Slow rivers - deep thoughts.\"\nMira Vell",
        "Slow rivers - deep thoughts.\n\t\t-- Mira Vell",
      })
  void anAuthorIsFoundWhereverItWasTyped(String entry) {
    Reading reading = Reading.of("Favourites\n\n" + entry + "\n\n" + entry + "\n");
    assertThat(reading.format())
        .isEqualTo(entry.startsWith(">") ? FileFormat.MARKDOWN : FileFormat.LIST);
    assertThat(reading.summary()).hasSize(2).containsOnly("Slow rivers - deep thoughts.|Mira Vell");
  }

  @Test
  void aListLosesNoLineAndInventsNoAuthor() {
    Reading reading =
        Reading.of(
            """
            Go slowly. - words on the door of a shed
            "Ask twice." - note on a fridge in a shared kitchen
            # Work
            First Principle: Never sharpen a spoon.
            -- Kit Rowe
            "Salt &amp; rain." &mdash; Jo Quill [Chess] [01-02-2024]
            """);
    assertThat(reading.summary())
        .containsExactly(
            "Go slowly. - words on the door of a shed|",
            "Ask twice.|note on a fridge in a shared kitchen",
            "First Principle: Never sharpen a spoon.|Kit Rowe",
            "Salt & rain.|Jo Quill");
    assertThat(reading.lines()).containsExactly(1, 2, 4, 6);
    assertThat(reading.skipped()).containsExactly("3: a heading or a comment");
    assertThat(Reading.of("Mira Vell: Go slowly, then stop.\nJo Quill: Ask twice a day.").summary())
        .containsExactly("Go slowly, then stop.|Mira Vell", "Ask twice a day.|Jo Quill");
  }

  @Test
  void aFortuneFilesCommentsAreSkipped() {
    Reading reading = Reading.of("%% Mine.\n%\nOne &amp; all.\n%% Later ones\n\nTwo.\n%\n");
    assertThat(reading.summary()).containsExactly("One &amp; all.|", "Two.|");
    assertThat(reading.lines()).containsExactly(3, 6);
    assertThat(reading.skipped()).containsExactly("1: a comment", "4: a comment");
  }

  @Test
  void onlyAKindlesHighlightsAreQuotes() {
    Reading reading =
        Reading.of(
            """
            Tides End (2015) (Mira Vell)
            - Your Highlight on page 3 | Added on Monday

            Slow rivers run deep.
            ==========
            \uFEFFTides End (2015) (Mira Vell)
            - Your Note on page 3 | Added on Monday

            Ask Jo about this highlight.
            ==========
            Tides End (2015) (Mira Vell)
            - Your Bookmark on page 4 | Added on Monday


            ==========
            Kleine Stunden (1999)
            - Ihre Markierung bei Position 7-8 | Hinzugefügt am Montag

            Der Kessel kennt dich.
            ==========
            Small Hours (Jo Quill)
            - Your Highlight on page 9 | Added on Monday

             <You have reached the clipping limit for this item>
            ==========
            """);
    assertThat(reading.summary())
        .hasSize(3)
        .startsWith("Slow rivers run deep.|Mira Vell", "Der Kessel kennt dich.|");
    assertThat(reading.summary().get(2)).contains("clipping limit").startsWith("!");
    assertThat(reading.drafts())
        .extracting(Draft::source)
        .containsExactly("Tides End (2015)", "Kleine Stunden (1999)");
    assertThat(reading.skipped()).containsExactly("6: a note", "11: a bookmark");
  }

  @Test
  void aQuoteMayRunOverSeveralLines() {
    assertThat(
            Reading.of(
                    "\"One line,\nAnd another.\" - Mira Vell\n\nNobody signed this.\n\nWrapped.\nBy an editor. - Jo Quill")
                .summary())
        .containsExactly(
            "One line,\nAnd another.|Mira Vell",
            "Nobody signed this.|",
            "Wrapped.\nBy an editor.|Jo Quill");
  }

  @Test
  void runningTextIsNotTakenForAListUnlessAsked() {
    String prose =
        "It was late when the boat\ncame in, and nobody on the\nquay looked up from the nets\n";
    assertThat(Reading.refusal(prose)).contains("format=list");
    assertThat(Reading.of("Go slowly, then stop.\nAsk twice; listen once.\n").summary())
        .containsExactly("Go slowly, then stop.|", "Ask twice; listen once.|");
    assertThat(Reading.of("go slowly\nask twice\n", "format=list").summary())
        .containsExactly("go slowly|", "ask twice|");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Mira Vell, \"Tides End\"|Mira Vell|Tides End",
        "\"Tides End\", Mira Vell|Mira Vell|Tides End",
        "\"Tides End\"||Tides End",
        "Kit Rowe, Jr., 1950|Kit Rowe, Jr.|1950",
        "Vell, Mira|Vell, Mira|",
        "Mira Vell. (1901-1980) Poeta.|Mira Vell|",
        "Jo \"Inky\" Quill|Jo \"Inky\" Quill|",
      })
  void anAttributionIsTakenApart(String attribution, String author, String source) {
    Draft draft = Reading.of("Go slowly.\n\t\t-- " + attribution + "\n%\n").drafts().get(0);
    assertThat(Arrays.asList(draft.text(), draft.author(), draft.source()))
        .containsExactly("Go slowly.", author, source);
  }

  @Test
  void fortunesLoseTheirTerminalCodesAndKeepTheirDashes() {
    String file =
        "%\nIt ___\b\b\bwas b\bbold.\n%\nWater -- pure water\n%\n-- Who?\n-- Me.\n%\n"
            + "\033[32m《山》\033[m\n\033[33m作者：无名氏\033[m\n山高水长。\n%\n\n%\nLast.\n\t-- Jo Quill, \"Small\n\t   Hours\"";
    assertThat(Reading.of(file).summary())
        .containsExactly(
            "It was bold.|",
            "Water -- pure water|",
            "-- Who?\n-- Me.|",
            "山高水长。|无名氏",
            "Last.|Jo Quill");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "\"He said \"no\" twice.\"|He said \"no\" twice.",
        "“A “small” thing.”|A “small” thing.",
        "'It's so.'|It's so.",
        "„So ist es.“|So ist es.",
        "\"Yes,\" she said, \"go.\"|\"Yes,\" she said, \"go.\"",
        "'Tis the season.|'Tis the season.",
      })
  void onlyMarksRoundTheWholeTextAreRemoved(String raw, String text) {
    assertThat(ValueCleaner.unquoted(raw)).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"\"Ready?\" \"No, not yet.\"", "\"Ready!\"--so cried the cook, and slept."})
  void whatFollowsAnOpeningSpeechIsNoAuthor(String text) {
    assertThat(Reading.of(text + " - Mira Vell\nAsk twice. - Jo Quill").summary())
        .containsExactly(text + "|Mira Vell", "Ask twice.|Jo Quill");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#1: Go slowly. [Chess] [01/02/2024]\n#2: Ask twice. [Chess] [01/03/2024]",
        "Quote #1: Go slowly.\nQuote #2: Ask twice.",
        "%% 2020-01-02\n%\nGo slowly.\n%\nAsk twice.",
        "%% mine\nGo slowly.\n%% hers\nAsk twice."
      })
  void numbersAndCommentsAreNeitherTextNorAuthor(String file) {
    assertThat(Reading.of(file).summary()).containsExactly("Go slowly.|", "Ask twice.|");
  }

  @Test
  void speakersAreFoundWithAndWithoutQuotationMarks() {
    String file =
        "Mira Vell: “Go slowly.”\nJo Quill: “Ask twice.”\nKit Rowe: Oh, do go on a while.\n";
    assertThat(Reading.of(file).summary())
        .containsExactly(
            "Go slowly.|Mira Vell", "Ask twice.|Jo Quill", "Oh, do go on a while.|Kit Rowe");
  }
}
