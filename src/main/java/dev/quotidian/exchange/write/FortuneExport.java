package dev.quotidian.exchange.write;

import dev.quotidian.catalog.model.Quote;
import dev.quotidian.exchange.read.plain.FortuneReader;
import dev.quotidian.web.transfer.Parts;
import java.io.Writer;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes a fortune file, the input of {@code strfile}. The format holds only text, author and
 * source.
 */
final class FortuneExport {
  private static final String ATTRIBUTION_PREFIX = "\n\t\t-- ";
  private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

  private FortuneExport() {}

  static Parts open(Iterable<Quote> quotes, Writer out) {
    return Parts.each(
        quotes,
        quote -> {
          String plain = plain(quote);
          boolean safe = FortuneReader.readsAs(plain, quote.text(), quote.author(), quote.source());
          out.append(safe ? plain : literal(quote)).append("\n%\n");
        });
  }

  private static String plain(Quote quote) {
    String source = quote.source() == null ? null : '"' + quote.source() + '"';
    String attribution =
        Stream.of(quote.author(), source)
            .filter(Objects::nonNull)
            .collect(Collectors.joining(", "));
    return attribution.isEmpty() ? quote.text() : quote.text() + ATTRIBUTION_PREFIX + attribution;
  }

  /**
   * The entry escaped with {@link FortuneReader#LITERAL_MARK}, so that an import reads it back
   * exactly.
   */
  private static String literal(Quote quote) {
    String text = marked(quote.text());
    if (quote.author() == null && quote.source() == null) {
      return text;
    }
    String author =
        marked(Objects.requireNonNullElse(quote.author(), "")) + FortuneReader.LITERAL_MARK;
    String source = quote.source() == null ? "" : ", " + marked(quote.source()).substring(1);
    return text + ATTRIBUTION_PREFIX + author + source;
  }

  private static String marked(String value) {
    return FortuneReader.LITERAL_MARK
        + LINE_END.matcher(value).replaceAll("$0" + FortuneReader.LITERAL_MARK);
  }
}
