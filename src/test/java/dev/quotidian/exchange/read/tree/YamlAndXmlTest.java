package dev.quotidian.exchange.read.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quotidian.exchange.read.Reading;
import dev.quotidian.exchange.read.row.FileFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class YamlAndXmlTest {

  @ParameterizedTest
  @ValueSource(
      strings = {
        "- quote: Go slowly.\n  author: Mira Vell\n- quote: >\n    Ask\n    twice.\n  author: Mira Vell",
        "# mine\nquotes:\n  - {text: Go slowly., by: &v Mira Vell}\n  - {text: Ask twice., by: *v}",
        "---\ntext: Go slowly.\nauthor: Mira Vell\n---\ntext: Ask twice.\nauthor: Mira Vell\n---\n",
        "Mira Vell:\n  - Go slowly.\n  - Ask twice.",
        "```yaml\n- quote: Go slowly.\n  by: Mira Vell\n- quote: Ask twice.\n  by: Mira Vell\n```\n",
        "\r\n```\r\ntext: Go slowly.\r\nby: Mira Vell\r\n---\r\ntext: Ask twice.\r\nby: Mira Vell\r\n```",
        "- text: Go slowly.\n  by: &v Mira Vell\n  base: &b {by: *v}\n- <<: *b\n  text: Ask twice.",
        "- !!java.io.File {text: Go slowly., by: Mira Vell}\n- {text: !x Ask twice., by: Mira Vell}",
        "<all><q><text>Go <i>slowly</i>.</text><by>Mira Vell</by></q><q><text><![CDATA[Ask twice.]]></text><by born='1901'>Mira Vell</by></q></all>",
        "<?xml version='1.0'?>\n<quotes><quote author='Mira Vell'>Go slowly.</quote><quote>Ask twice.<author>Mira Vell</author></quote></quotes>",
        "<all><author name='Mira Vell'><quote>Go slowly.</quote><quote>Ask twice.</quote></author></all>",
        "<all><author name='Mira Vell'><quote>Go slowly.</quote></author><author name='Mira Vell'><quote>Ask twice.</quote></author></all>",
        "<all><slow><quote text='Go slowly.' by='Mira Vell'/></slow><quick><quote text='Ask twice.' by='Mira Vell'/></quick></all>",
        "<db><table name='q'><column name='quote'>Go slowly.</column><column name='author'>Mira Vell</column></table><table name='q'><column name='quote'>Ask twice.</column><column name='author'>Mira Vell</column></table></db>",
        "<plist><array><dict><key>quote</key><string>Go slowly.</string><key>author</key><string>Mira Vell</string></dict><dict><key>author</key><string>Mira Vell</string><key>quote</key><string>Ask twice.</string></dict></array></plist>",
        "<all><quote>Go <a href='x'>slowly</a>.<by>Mira Vell</by><year>1901</year></quote><quote><text><w>Ask</w> <hi rend='x'>twice</hi>.</text><by>Mira Vell</by></quote></all>",
        "<all><quote by='Mira Vell'><id>1</id> Go slowly.</quote><quote><text><q>Ask</q> twice.</text><by>Mira Vell</by></quote></all>",
        "<all><quote><q>Go slowly.</q><a>Mira Vell</a></quote><quote><q>Ask twice.</q><a>Mira Vell</a></quote></all>",
        "<resources><string name='a'>Go slowly. - Mira Vell</string><string name='b'>Ask twice. - Mira Vell</string></resources>",
        "<!DOCTYPE all SYSTEM 'all.dtd'><all><quote>Go slowly.</quote><quote>Ask twice.</quote><author>Mira Vell</author></all>"
      })
  void everyShapeGivesTheSameQuotes(String file) {
    Reading reading = Reading.of(file, file.contains("!!") ? "format=yaml" : "format=");
    assertThat(reading.format()).isEqualTo(file.startsWith("<") ? FileFormat.XML : FileFormat.YAML);
    assertThat(reading.summary()).containsExactly("Go slowly.|Mira Vell", "Ask twice.|Mira Vell");
  }

  @ParameterizedTest
  @CsvSource({
    "'<all>~','<quote><text>A line that goes on for a while.</text></quote>~','</all>'",
    "'all:~','- text: A line that goes on for a good while longer still.~',''"
  })
  void aLongListIsStreamedAndKeepsItsLines(String head, String record, String tail) {
    Reading reading = Reading.of((head + record.repeat(70_000) + tail).replace('~', '\n'));
    assertThat(reading.lines()).hasSize(70_000).startsWith(2, 3).endsWith(70_001);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-~quote:~Go slowly.\n~~by:~Mira Vell\n-~quote:~Ask twice.\n~~by:~Mira Vell",
        "- quote: Go slowly.\n~ by: Mira Vell\n- quote: Ask twice.\n~ by: Mira Vell",
        "- quote: Go slowly.\n  by: Mira Vell\n- quote:~Ask twice.\n  by:~Mira Vell",
        "Mira Vell:\n~~- Go slowly.\n~~- Ask~twice."
      })
  void noBreakSpacesFromAWebPageCountAsSpaces(String file) {
    assertThat(Reading.of(file.replace('~', '\u00A0')).summary())
        .containsExactly("Go slowly.|Mira Vell", "Ask twice.|Mira Vell");
  }

  @Test
  void aNoBreakSpaceInATextStartsNoCommentAndEndsNoKey() {
    String file = "Mira Vell:\n  - Rule~#1 is to go slowly.\n  - La règle~:~demandez deux fois.";
    assertThat(Reading.of(file.replace('~', '\u00A0')).summary())
        .containsExactly(
            "Rule #1 is to go slowly.|Mira Vell", "La règle : demandez deux fois.|Mira Vell");
  }

  @Test
  void backticksInFencedYamlAreText() {
    assertThat(Reading.of("```yaml\n- text: |\n    `rm` forgets.\n  by: Jo Quill\n```").summary())
        .containsExactly("`rm` forgets.|Jo Quill");
  }

  @Test
  void aHashInYamlDoesNotCutATextInSilence() {
    for (int padding = 990; padding < 1030; padding++) {
      String file = "- text: " + "o".repeat(padding) + " are #1 in town.\n  by: Jo Quill\n";
      assertThat(Reading.refusal(file)).contains("line 1", "quotation marks");
    }
    assertThat(Reading.of("- text: 'We are #1.' #2\n  by: Jo Quill # checked\n").summary())
        .containsExactly("We are #1.|Jo Quill");
  }

  @Test
  void aControlCharacterInYamlIsDropped() {
    assertThat(Reading.of("- text: Go\u009D slowly.\u0007\n  by: Jo Quill").summary())
        .containsExactly("Go slowly.|Jo Quill");
  }

  @Test
  void aTableWhoseFirstQuoteStartsAsYamlDoesIsATable() {
    assertThat(Reading.of("dusk: The day's receipt.;Mira Vell\nAsk twice.;Jo Quill\n").summary())
        .containsExactly("dusk: The day's receipt.|Mira Vell", "Ask twice.|Jo Quill");
  }

  @Test
  void numbersInYamlKeepTheirSpelling() {
    assertThat(Reading.of("- text: Go.\n  by: 007\n- text: Stop.\n  by: 1_0").summary())
        .containsExactly("Go.|007", "Stop.|1_0");
  }

  @Test
  void aListOfNamesBesideTheQuotesIsShownAsSkipped() {
    String file =
        "<all><array><item>Go slowly.</item><item>Ask twice.</item></array>\n"
            + "<array><item>Mira Vell</item><item>Jo Quill</item></array></all>";
    assertThat(Reading.of(file).skipped()).containsExactly("2: no quotes were found in it");
  }

  @Test
  void wrappedTagsAreKept() {
    String file = "<all><q><text>Go.</text><tags><tag>a</tag><tag>b</tag></tags></q></all>";
    assertThat(Reading.of(file).drafts().get(0).tags()).containsExactly("a", "b");
  }

  @Test
  void aBrokenFileIsRefusedByLine() {
    assertThat(Reading.refusal("- text: Go.\n  by: Jo\n- text: a: b\n")).contains("YAML", "line 3");
    assertThat(Reading.refusal("text: Go.\nby: Jo\ntext: Stop.\nby: Kit\n"))
        .contains("line 3", "Duplicate");
    assertThat(Reading.refusal("<all>\n<quote>Salt & rain</quote></all>"))
        .contains("XML", "line 2");
    assertThat(
            Reading.refusal(
                "<all><quote>Go.</quote><by>Jo</by><quote>Stop.</quote><by>Kit</by></all>"))
        .contains("side by side");
  }

  @Test
  void xmlResolvesNoEntity(@TempDir Path folder) throws IOException {
    Path secret = Files.writeString(folder.resolve("secret"), "Hidden words.");
    String file = "<!DOCTYPE all [<!ENTITY x SYSTEM '%s'>]><all><quote>&x;</quote></all>";
    assertThat(Reading.refusal(file.formatted(secret.toUri())))
        .contains("XML")
        .doesNotContain("Hidden");
  }

  @Test
  void whatExpandsOrNestsWithoutEndIsRefused() {
    StringBuilder laughs = new StringBuilder("a0: &a0 [ha]\n");
    for (int i = 1; i < 12; i++) {
      laughs.append("a%d: &a%d [%s]\n".formatted(i, i, ("*a" + (i - 1) + ",").repeat(9)));
    }
    assertThat(Reading.refusal(laughs.toString())).containsAnyOf("expand too far", "too large");
    String wide = "- text: &t " + "go ".repeat(30_000) + "\n" + "- text: *t\n".repeat(10_000);
    assertThat(Reading.refusal(wide)).contains("expand too far");
    assertThat(Reading.refusal("text: " + "go ".repeat(500_000))).contains("too large");
    assertThat(Reading.refusal("text: " + "[".repeat(5000))).contains("nested");
    assertThat(Reading.refusal("<all><quote>" + "go ".repeat(500_000))).contains("too large");
    assertThat(Reading.refusal("<a>".repeat(5000))).contains("nested");
  }
}
