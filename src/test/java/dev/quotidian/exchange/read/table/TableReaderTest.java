package dev.quotidian.exchange.read.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quotidian.catalog.model.Draft;
import dev.quotidian.exchange.read.Reading;
import dev.quotidian.exchange.read.row.LineReader;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the reading of CSV and TSV, well-formed or not. */
class TableReaderTest {
  private static final List<String> TWO =
      List.of("Slow rivers, deep thoughts.|Mira Vell", "The kettle knows your name.|Jo Quill");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "text,author\n\"Slow rivers, deep thoughts.\",Mira Vell\nThe kettle knows your name.,Jo Quill",
        "AUTHOR NAME;Quote_Text\rMira Vell;Slow rivers, deep thoughts.\r;\r\rJo Quill;The kettle knows your name.\r",
        "Quotes,\nAuthor,Somebody Else\n\nQuote,Author\n\"Slow rivers, deep thoughts.\", \"Mira Vell\"\n\"The kettle knows your name.\" , \"–Jo Quill\"\n",
        "sep=~\nquote~by\nSlow rivers, deep thoughts.~Mira Vell,\n“The kettle knows your name.”~Jo Quill",
        "```csv\ntext|author\nSlow rivers, deep thoughts.|Mira Vell\ntext|author\nThe kettle knows your name.|Jo Quill\n```",
        "-- mine\n--An old one, left out.;Kit Rowe\nMira Vell;Slow rivers, deep thoughts.;2020-01-02\nJo Quill;The kettle knows your name.;2020-01-03",
        "My favourites\n\n1\tSlow rivers, deep thoughts.\tLife\tMira Vell\n2\tThe kettle knows your name.\tHome\tJo Quill",
        "mondat,szerzo\n\"Slow rivers, deep thoughts.\",Mira Vell\nThe kettle knows your name.,Jo Quill",
        "text,author\nSlow rivers, deep thoughts.,Mira Vell\nThe kettle knows your name.,Jo Quill",
        "Slow rivers, deep thoughts., Mira Vell\nThe kettle knows your name., Jo Quill\n",
        "| Quote | Author |\n|---|---|\n| Slow rivers, deep thoughts. | Mira Vell |\n| The kettle knows your name. | Jo Quill |",
        "\"text,author\"\n\"\"\"Slow rivers, deep thoughts.\"\",Mira Vell\"\n\"The kettle knows your name.,Jo Quill\"",
        "Zitat;Autor\nSlow rivers, deep thoughts.;Mira Vell;;\nThe kettle knows your name.;Jo Quill;;",
      })
  void tablesOfEveryShapeGiveTheSameQuotes(String file) {
    assertThat(Reading.of(file).summary()).isEqualTo(TWO);
  }

  @Test
  void aGuessedLayoutIsReportedAndCanBeOverruled() {
    String file = "Mira Vell;Water;Slow rivers run deep.\nJo Quill;Home;The kettle knows you.";
    assertThat(Reading.of(file).warningText())
        .contains("column 3 as the text", "column 1 as the author", "columns=");
    Reading told = Reading.of(file, "columns=source,author,text");
    assertThat(told.summary()).startsWith("Slow rivers run deep.|Water");
    assertThat(told.warnings()).isEmpty();
    assertThat(Reading.of(file, "columns=text:column 3,author:").summary())
        .startsWith("Slow rivers run deep.|");
  }

  @Test
  void twoColumnsOfNamesAreNotGuessedBetweenUnlessOneHoldsTitles() {
    String file =
        "Tides End;Mira Vell;Slow rivers run deep.\nSmall Hours;Jo Quill;The kettle knows you.";
    assertThat(Reading.refusal(file)).contains("Columns 1 and 2 could each be the author");
    Draft titled = Reading.of(file.replace("Tides", "The").replace("Small", "The")).drafts().get(0);
    assertThat(List.of(titled.author(), titled.source())).containsExactly("Mira Vell", "The End");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Highlight,Book Author,Amazon Book ID",
        "What's your favourite quote?,Who said it?,Your name",
        "Quote (English),Author / Speaker,Name",
        "Please enter the quote:,Name of the author,Who are you?",
        "Which words moved you most?,Whose are they?,When did you hear them?"
      })
  void aHeaderNeverBecomesAQuote(String header) {
    String rows =
        "\n\"Slow rivers, deep thoughts.\",Mira Vell,7\nThe kettle knows your name.,Jo Quill,8";
    assertThat(Reading.of(header + rows).summary()).isEqualTo(TWO);
  }

  @Test
  void nothingVanishes() {
    Reading reading =
        Reading.of(
            """
            My favourites

            text,author
            #1 rule of life: go slowly.
            # a comment
            #N/A,#N/A
            #REF!
            Ask twice.,#REF!
            text,author
            "Two
            lines.",Jo Quill
            #blessed are the slow.
            """);
    assertThat(reading.summary())
        .containsExactly(
            "#1 rule of life: go slowly.|",
            "!the text is a spreadsheet's error, #N/A",
            "!the text is a spreadsheet's error, #REF!",
            "!the author is a spreadsheet's error, #REF!",
            "Two\nlines.|Jo Quill",
            "#blessed are the slow.|");
    assertThat(reading.lines()).containsExactly(4, 6, 7, 8, 10, 12);
    assertThat(reading.skipped())
        .containsExactly("1: above the table", "5: a comment", "9: the header again");
  }

  @ParameterizedTest
  @ValueSource(strings = {"|", ";", ","})
  void dittoMarksNeverJoinTheirRows(String separator) {
    String file = "text~author\nGo.~Mira Vell\nAsk twice.~\"\nStop.~Jo Quill\nWait.~\"\n";
    assertThat(Reading.of(file.replace("~", separator)).summary())
        .hasSize(4)
        .contains("Go.|Mira Vell", "Stop.|Jo Quill");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "var quotes = [1]",
        "#include <hope>",
        "DROP TABLE IF EXISTS plans",
        "\\begin{again}"
      })
  void codeInAQuoteDoesNotMakeTheFileAProgram(String code) {
    assertThat(Reading.of("text,author\n\"Never write\n" + code + "\",Jo Quill\n").summary())
        .containsExactly("Never write\n" + code + "|Jo Quill");
  }

  @Test
  void punctuationInMostRowsIsNoColumn() {
    String file =
        "Mira Vell;Go slowly; then stop.\nJo Quill;Ask twice; pay once.\nKit Rowe;Wait for it.";
    assertThat(Reading.of(file).summary())
        .containsExactly(
            "Go slowly; then stop.|Mira Vell",
            "Ask twice; pay once.|Jo Quill",
            "Wait for it.|Kit Rowe");
  }

  @Test
  void quotationMarksInsideQuotedCellsStillShowATable() {
    assertThat(
            Reading.of("Mira Vell,\"\"\"Go slowly.\"\"\"\nJo Quill,\"\"\"Ask twice.\"\"\"")
                .summary())
        .containsExactly("Go slowly.|Mira Vell", "Ask twice.|Jo Quill");
  }

  @Test
  void tablesThatWerePastedTogetherAreNoticed() {
    assertThat(Reading.refusal("text,by\nGo.,Jo Quill\nby,text\nMira Vell,Ask twice."))
        .contains("line 3", "another order");
    assertThat(Reading.of("text,by\nGo.,Jo Quill\nMira Vell,Ask twice.").warnings())
        .containsExactly("Line 3: the text looks like a name, and the author like a text.");
    assertThat(Reading.of("text,by,text,by\nGo.,Jo Quill,Ask twice.,Mira Vell").warningText())
        .contains("Only the first of the columns called \"text\"");
  }

  @Test
  void aRowOfTotalsIsSkipped() {
    Reading reading = Reading.of("text,author,likes\nTotal,Jo Quill,1\nGo.,Jo Quill,2\nTotal,,3\n");
    assertThat(reading.summary()).containsExactly("Total|Jo Quill", "Go.|Jo Quill");
    assertThat(reading.skipped()).containsExactly("4: a total");
  }

  @ParameterizedTest
  @ValueSource(strings = {"|", "\t", ";", ","})
  void twoStrayMarksNeverJoinTheirRows(String separator) {
    String file =
        "text~author\n\"Go, slowly.~Mira Vell\nAsk twice.~Jo Quill\nHe said no.\"~Kit Rowe\n";
    assertThat(Reading.of(file.replace("~", separator)).summary())
        .containsExactly(
            separator.equals(",")
                ? "!a quotation mark is opened and never closed"
                : "\"Go, slowly.|Mira Vell",
            "Ask twice.|Jo Quill",
            "He said no.\"|Kit Rowe");
  }

  @ParameterizedTest
  @ValueSource(strings = {"|", ";", ","})
  void aLineWrappedWholeInQuotationMarksIsSplitAgain(String separator) {
    String file = "text~author\n\"He said \"\"no\"\" twice.~Mira Vell\"\nAsk twice.~Jo Quill\n";
    assertThat(Reading.of(file.replace("~", separator)).summary())
        .containsExactly("He said \"no\" twice.|Mira Vell", "Ask twice.|Jo Quill");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Go slowly.,quillz,Stamps, Please|Go slowly.|quillz",
        "Go,and go slowly.,Jo Quill,Chess|Go,and go slowly.|Jo Quill",
        "Go.,Stop.,Jo Quill,Chess||",
        "Hello,World,Jo Quill,Chess||",
        "Hello,World, Jo Quill,Chess||"
      })
  void aCellTooManyIsMendedOrRejectedAndNeverShiftsTheAuthor(
      String row, String text, String author) {
    assertThat(Reading.of("text,author,game\n" + row).summary())
        .singleElement()
        .asString()
        .startsWith(text == null ? "!4 cells for 3 columns" : text + "|" + author);
  }

  @Test
  void htmlIsDecodedUnlessTurnedOff() {
    String text = "Salt &amp; rain<br/>at AT&T, &copyleft; <b>1 < 2</b>&#8212;&amp;lt;";
    String file = "text,author,tags\n\"" + text + "\",Zo&euml; Tal,this &amp; that";
    Reading reading = Reading.of(file);
    assertThat(reading.summary())
        .containsExactly("Salt & rain\nat AT&T, &copyleft; <b>1 < 2</b>—&lt;|Zoë Tal");
    assertThat(reading.drafts().get(0).tags()).containsExactly("this & that");
    assertThat(reading.warningText()).contains("html=false");
    assertThat(Reading.of(file, "html=false").summary()).containsExactly(text + "|Zo&euml; Tal");
  }

  @Test
  void aBotsStampBecomesFields() {
    List<Draft> drafts =
        Reading.of(
                "id,quote\n1,\"\"\"Go slowly.\"\" [Chess] [01/02/2024]\"\n2,He said it [sic] [1999]")
            .drafts();
    assertThat(drafts)
        .extracting(Draft::text)
        .containsExactly("Go slowly.", "He said it [sic] [1999]");
    assertThat(drafts.get(0).extra())
        .containsEntry("game", "\"Chess\"")
        .containsEntry("date", "\"01/02/2024\"");
  }

  @Test
  void twoColumnsOfSentencesAreNotGuessedBetween() {
    String file =
        "Slow rivers run deep.\tLes eaux calmes sont profondes.\nThe kettle knows you.\tLa bouilloire te connaît.";
    assertThat(Reading.refusal(file)).contains("could each be the text", "columns=");
    assertThat(Reading.of(file, "columns=text,french").drafts().get(1).extra())
        .containsEntry("french", "\"La bouilloire te connaît.\"");
  }

  @Test
  void headerParameterSettlesWhatTheFirstRowIs() {
    String file =
        "Onward;Vell\nThe kettle knows your name.;Jo Quill\nA short road is still a road.;Kit Rowe";
    assertThat(Reading.of(file).warningText()).contains("header=false");
    assertThat(Reading.of(file, "header=false").summary()).hasSize(3).startsWith("Onward|Vell");
  }

  @Test
  void aStrayQuotationMarkCostsOnlyItsOwnRow() {
    assertThat(
            Reading.of(
                    """
        text,author
        "Never closed,Mira Vell
        Plain.,Jo Quill
        "He said "no", twice.",Kit Rowe
        "Two
        lines.",Ada Finch
        ,Ada Finch
        """)
                .summary())
        .containsExactly(
            "!a quotation mark is opened and never closed",
            "Plain.|Jo Quill",
            "He said \"no\", twice.|Kit Rowe",
            "Two\nlines.|Ada Finch",
            "!no text");
  }

  @Test
  void quotationMarksInTabSeparatedTextAreText() {
    assertThat(Reading.of("text\tauthor\n\"Go,\" she said, \"now.\"\tMira Vell\n").summary())
        .containsExactly("\"Go,\" she said, \"now.\"|Mira Vell");
  }

  @Test
  void raggedRowsLoseNothingAndAreNamed() {
    Reading reading = Reading.of("text,author\nOne.,Kit Rowe, Jr.\nTwo.,Jo Quill,1999\nThree.\n");
    assertThat(reading.summary()).containsExactly("One.|Kit Rowe, Jr.", "Two.|Jo Quill", "Three.|");
    assertThat(reading.drafts().get(1).extra()).containsEntry("column 3", "\"1999\"");
    assertThat(reading.warningText()).contains("Line 2:", "Line 3:", "Line 4:");
  }

  @Test
  void tagsMayBeAListInAnyNotation() {
    assertThat(Reading.of("text,tags\nOne.,\"a, b\"\nTwo.,a|b\nThree.,\"['a', 'b']\"\n").drafts())
        .hasSize(3)
        .allSatisfy(draft -> assertThat(draft.tags()).containsExactly("a", "b"));
  }

  @Test
  void aGiantRowIsOneBadRow() {
    assertThat(
            Reading.of("text,author\n" + "x".repeat(3_000_000) + ",A\nShort.,Jo Quill").summary())
        .containsExactly("!" + LineReader.TOO_LONG.reason(), "Short.|Jo Quill");
  }

  @Test
  void endlessOpenQuotesAreRefusedRatherThanRereadForEver() {
    assertThat(Reading.refusal("text,author\n" + "a\",\"b\n".repeat(200_000)))
        .contains("never close");
  }
}
