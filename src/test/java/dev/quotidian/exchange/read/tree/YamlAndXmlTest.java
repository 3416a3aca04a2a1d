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
