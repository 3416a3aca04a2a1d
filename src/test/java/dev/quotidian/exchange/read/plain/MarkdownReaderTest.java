package dev.quotidian.exchange.read.plain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quotidian.exchange.read.Reading;
import dev.quotidian.exchange.read.row.FileFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MarkdownReaderTest {

  @ParameterizedTest
  @ValueSource(
      strings = {
        "> First Rule: *go* slowly.\n>\n> -- [Mira Vell](https://example.org/vell)",
        "> First Rule: go slowly.\n> <cite>— Mira Vell</cite>",
        "> First Rule: go slowly.\n\n— **Mira Vell**, _Tides End_",
        "> First Rule: go slowly.\n\n- Mira Vell",
        "> First Rule: go slowly.\n>\n> <cite>Mira Vell</cite>",
        "> [!quote] Rules\n> First Rule: go slowly.[^1] <!-- checked -->\n> — [[Vell|Mira Vell]] ^a1b2c3",
        "> First Rule: go slowly.\n> — Mira Vell\n> #rules #pace",
        "- [x] First Rule: go slowly. — Mira Vell",
        "- First Rule: go slowly.\n  - Mira Vell\n  - Source: Tides End\n  - Note: so true.",
        "> First Rule: go slowly.\n> Author: Mira Vell",
        "> First Rule: go slowly.\n#### Mira Vell",
        "> First Rule: go slowly.\n\n## Mira Vell",
        "> First Rule: go slowly.\n>\n> *Mira Vell*",
        "- “First Rule: go slowly.” — *Mira Vell*",
        "1. First Rule: go slowly.\n   - Mira Vell",
        "* > First Rule: go slowly. — Mira Vell"
      })
  void anAuthorIsFoundWhereverItIsWritten(String entry) {
    Reading reading = Reading.of("# Favourites\n\n" + entry + "\n\n" + entry + "\n");
    assertThat(reading.format()).isEqualTo(FileFormat.MARKDOWN);
    assertThat(reading.summary()).hasSize(2).containsOnly("First Rule: go slowly.|Mira Vell");
  }

  @Test
  void headingsAboveQuotesAndTheRestOfThePageAreSkipped() {
    Reading reading =
        Reading.of(
            """
            ---
            title: Mine
            ---
            Some that I like.

            - [Slow Things](#slow-things)

            ## Slow Things
            > Go slowly.
            >
            > Then stop.
            ## Quick Things
            > Second Rule: Ask twice a day.

            ## Last Things
            """);
    assertThat(reading.summary())
        .containsExactly("Go slowly.\n\nThen stop.|", "Second Rule: Ask twice a day.|");
    assertThat(reading.lines()).containsExactly(9, 13);
    assertThat(reading.skipped())
        .containsExactly(
            "1: front matter",
            "4: not a blockquote or a list item",
            "6: a link",
            "8: a heading",
            "12: a heading",
            "15: a heading");
  }

  @ParameterizedTest
  @ValueSource(strings = {"> Go slowly.\n\n— Mira Vell\n\n", "- Go *slowly*.\n  - Mira Vell\n"})
  void aLongFileIsReadInPiecesThatLoseNothing(String entry) {
    Reading reading = Reading.of(entry.repeat(6000));
    assertThat(reading.summary()).hasSize(6000).containsOnly("Go slowly.|Mira Vell");
    assertThat(reading.lines()).endsWith(5999 * (int) entry.lines().count() + 1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "> Go slowly. — Mira Vell~> Ask twice. — Jo Quill|1|2",
        "> Go slowly.~> — Mira Vell~> Ask twice.~> — Jo Quill|1|3",
        "> Go slowly.~> — Mira Vell.~> Ask twice.~> — Jo Quill.|1|3",
        "> Go slowly.~>~> -- *Mira Vell*~>~>~> Ask twice.~>~> -- Jo Quill|1|6",
        "# Mine~- Pace~  - Go slowly. — Mira Vell~  - Ask twice. — Jo Quill|3|4",
        "# Mine~- Life~  - Pace~    - Go slowly. — Mira Vell~    - Ask twice. — Jo Quill|4|5"
      })
  void quotesInOneBlockAreNotJoined(String file, int first, int second) {
    Reading reading = Reading.of(file.replace('~', '\n'));
    assertThat(reading.summary()).containsExactly("Go slowly.|Mira Vell", "Ask twice.|Jo Quill");
    assertThat(reading.lines()).containsExactly(first, second);
  }

  @Test
  void dialogueAndListsInsideAQuoteStayWhole() {
    Reading reading =
        Reading.of(
            """
            > — Are you there?
            > — Yes.
            > — Then go.
            > — Mira Vell

            > Three things last:
            > - Salt
            > - Slate
            > - Spite

            > He left. — Then Mary
            > came in.
            """);
    assertThat(reading.summary())
        .containsExactly(
            "— Are you there?\n— Yes.\n— Then go.|Mira Vell",
            "Three things last:\n\n- Salt\n- Slate\n- Spite|",
            "He left. — Then Mary\ncame in.|");
  }

  @Test
  void whatAppsPutBesideQuotesIsSkippedAndShown() {
    Reading reading =
        Reading.of(
            """
            ---
            tags:
              - reading
            ---
            - Full Title: Tides End
            - Category: #books
            - [Shelves](https://example.org)
            - Go slowly. ([Location 12](https://example.org/12))
                - Tags: [[favorite]]

            > [!WARNING]
            > These are not checked.

            > Ask twice.
            > — Jo Quill
            > I heard this on a train.
            """);
    assertThat(reading.summary()).containsExactly("Go slowly.|", "Ask twice.|Jo Quill");
    assertThat(reading.skipped())
        .containsExactly(
            "1: front matter",
            "5: a note",
            "6: a note",
            "7: a link",
            "9: a note",
            "11: a callout",
            "16: a note");
  }

  @Test
  void aHeadingThatNamesTheAuthorBeatsADashInTheText() {
    assertThat(Reading.of("> Go slowly. — Old Rule\n#### Mira Vell\n".repeat(2)).summary())
        .containsExactly("Go slowly. — Old Rule|Mira Vell", "Go slowly. — Old Rule|Mira Vell");
  }

  @Test
  void anEpigraphDoesNotShiftHeadingsOntoTheQuotesAboveThem() {
    String sections = "## Mira Vell\n> Go slowly.\n".repeat(9);
    assertThat(Reading.of("> Sayings that I like.\n" + sections).summary())
        .hasSize(10)
        .allMatch(row -> row.endsWith("|"));
    assertThat(Reading.of("> Go slowly.\n## Contents\n## Licence\n", "format=md").summary())
        .containsExactly("Go slowly.|");
  }

  @Test
  void aRunOfQuotesMayBeLongerThanAnyBlock() {
    assertThat(Reading.of("> Go slowly.\n> — Mira Vell\n".repeat(40_000)).summary())
        .hasSize(40_000)
        .containsOnly("Go slowly.|Mira Vell");
  }

  @Test
  void endlessNestingIsNoCrash() {
    assertThat(Reading.of(">".repeat(50_000) + " " + "*a ".repeat(9999) + "b*".repeat(9999)).rows())
        .hasSize(1);
    assertThat(Reading.refusal("> a\n".repeat(300_000))).contains("far too long");
  }
}
