package dev.quotidian.exchange.read.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quotidian.catalog.model.Draft;
import dev.quotidian.exchange.read.Reading;
import dev.quotidian.exchange.read.row.FileFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the reading of JSON and JSON Lines, in many shapes. */
class TreeReaderTest {

  /** Single quotes stand for double ones. */
  private static Reading read(String json, String... parameters) {
    return Reading.of(json.replace('\'', '"'), parameters);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[{'quoteText':'Slow rivers run deep.','quoteAuthor':'Mira Vell'}]",
        "{'text':'Slow rivers run deep.','author':'Mira Vell'}",
        "{'message':'ok','errors':[],'result':{'page':1,'items':[{'Quote':'Slow rivers run deep.','By':'Mira Vell'}]}}",
        "{'authors':[{'name':'Mira Vell'}],'quotes':[{'body':'Slow rivers run deep.','author':{'name':'Mira Vell'}}]}",
        "[{'content':'Slow rivers run deep.','author':{'first_name':'Mira','last_name':'Vell'}}]",
        "{'a1':{'text':'Slow rivers run deep.','author':'Mira Vell'}}",
        "{'edges':[{'node':{'text':'Slow rivers run deep.','authors':['Mira Vell']}}]}",
        "[{'quotes':['Slow rivers run deep.'],'name':'Mira Vell'}]",
        "[{'quote':{'en':'Slow rivers run deep.','fr':'Autre.'},'author':'Mira Vell'}]",
        "{'Mira Vell':['Slow rivers run deep.']}",
        "{'author':'Mira Vell','quotes':[{'text':'Slow rivers run deep.'}],'count':1}",
        "['Slow rivers run deep. — Mira Vell']",
        "[['Mira Vell','Slow rivers run deep.']]",
        "// mine\n[{text:'“Slow rivers run deep.”',author:'Mira Vell,'},]",
        "'use strict';\n/* mine */\nconst quotes = [{text:'Slow rivers run deep.',author:'Mira Vell'}];\nmodule.exports = quotes;",
        "import type { Q } from './q';\r\n\r\nexport const all: Q[] =\r\n  [{text:'Slow rivers run deep.',author:'Mira Vell'}]",
        "export default {quotes: [{text:'Slow rivers run deep.',author:'Mira Vell'}]}",
        "const inks = ['#fff'];\nlet quote = {};\nconst allQuotes = [{text:'Slow rivers run deep.',author:'Mira Vell'}];",
        "const b = document.body;\nfunction pick() {\n  var quotes = [['Slow rivers run deep.','Mira Vell']];\n}",
        "{'range':'A1:C2','values':[['By','Id','Quote'],['Mira Vell','1','Slow rivers run deep.']]}",
        "window.QUOTES=['Slow rivers run deep. — Mira Vell']",
        "```json\n[\n{'q':'Slow rivers run deep.','a':'Mira Vell'}\n]\n```\n",
      })
  void recordsAreFoundInAnyEnvelope(String json) {
    assertThat(read(json).summary()).containsExactly("Slow rivers run deep.|Mira Vell");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'entries':[{'text':'Go.'}],'title':'Tides End','author':'Mira Vell'}",
        "{'documents':[{'author':'Mira Vell','entries':[{'text':'Go.'}],'title':'Tides End'}]}"
      })
  void aBooksTitleIsTheSource(String json) {
    Draft draft = read(json).drafts().get(0);
    assertThat(List.of(draft.author(), draft.source())).containsExactly("Mira Vell", "Tides End");
  }

  @Test
  void oneBooksAuthorIsNotGivenToTheNext() {
    String book = "{\n'title':'Tides End','author':'Mira Vell','entries':[{'text':'Go.'}]}\n";
    assertThat(read(book + "{\n'entries':[{'text':'Stop.'}]}").summary())
        .containsExactly("Go.|Mira Vell", "Stop.|");
  }

  @Test
  void aGroupsTitleIsNoSource() {
    assertThat(
            read("[{'title':'Water','quotes':[{'text':'Go.','author':'Jo'}]}]")
                .drafts()
                .get(0)
                .source())
        .isNull();
  }

  @Test
  void aScriptsOtherLinesAreReported() {
    Reading reading =
        read("\n// mine\nlet a = [\n{text:'Go.'},\n{text:'Stop.'}\n];\nlet b = ['Wait.'];");
    assertThat(reading.lines()).containsExactly(4, 5);
    assertThat(reading.skipped()).hasSize(2).allMatch(it -> it.matches("[27]: outside.*"));
  }

  @Test
  void aKeyedRecordWithAMisspeltFieldIsShownAsSkipped() {
    Reading reading = read("{\n'q1':{'text':'Go.'},'q2':{'txet':'Ask twice.'},'meta':{'page':1}}");
    assertThat(reading.skipped()).containsExactly("2: no quotes were found in it");
  }

  @Test
  void recordsThatRanTogetherAreNamed() {
    String file =
        "[{'text':'Go.','id':1,'id':1},\n{'text':'Ask.','by':'Jo','text':'Stop.','by':'Kit'}]";
    assertThat(read(file).warnings())
        .containsExactly("Line 2: a field is given twice, and only its last value was read.");
  }

  @Test
  void fieldsWithoutARoleAreKept() {
    Draft draft =
        read("[{'id':7,'text':'Go.','author':{'name':'Jo Quill','born':1901},'rating':4.50,'tags':[{'name':'a'}]}]")
            .drafts()
            .get(0);
    assertThat(draft.extra()).isEqualTo(Map.of("id", "7", "author.born", "1901", "rating", "4.50"));
    assertThat(draft.tags()).containsExactly("a");
  }

  @Test
  void aLanguageIsChosenWithAWarningOrByParameter() {
    String json = "[{'sr':'Idi.','en':'Go.','author':null}]";
    assertThat(read(json).summary()).containsExactly("Go.|");
    assertThat(read(json).warningText()).contains("columns=text:NAME");
    assertThat(read(json, "columns=text:sr").summary()).containsExactly("Idi.|");
  }

  @Test
  void unknownFieldNamesAreListedWithTheFix() {
    assertThat(Reading.refusal("{\"rows\":[{\"mondat\":\"Menj.\"}]}"))
        .contains("mondat", "columns=text:NAME");
  }

  @Test
  void aBadLineIsOneBadRow() {
    Reading reading =
        read(
            "{'text':'cut\n\n{'text':'Go.'}\n{'author':'Jo'}\n17\n{'text':5}\n{'a':"
                + "[".repeat(99)
                + "}\n");
    assertThat(reading.format()).isEqualTo(FileFormat.JSONL);
    assertThat(reading.summary().get(0)).startsWith("!not valid JSON");
    assertThat(reading.summary())
        .hasSize(6)
        .endsWith(
            "Go.|",
            "!no text",
            "!not an object with a text",
            "!the text is not a string",
            "!not valid JSON: it is nested more than 64 deep");
  }

  @Test
  void aBrokenDocumentIsRefusedByLine() {
    assertThat(Reading.refusal("[\n{\"text\":\"Go.\"},\n{\"text\":\"St"))
        .contains("line 3")
        .doesNotContain("Source");
    assertThat(Reading.refusal("[".repeat(100_000))).contains("nested more than 64");
    assertThat(Reading.refusal("[{\"text\":\"" + "x".repeat(2_000_000) + "\"}]"))
        .contains("too large");
    assertThat(Reading.refusal("[{\"tags\":[" + "1,".repeat(300_000) + "1]}]"))
        .contains("too large");
  }

  @Test
  void anEmptyCollectionHasNoRows() {
    assertThat(read("[]").rows()).isEmpty();
    assertThat(read("{'count':0,'data':[]}").rows()).isEmpty();
  }
}
