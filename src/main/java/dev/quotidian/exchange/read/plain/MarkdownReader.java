package dev.quotidian.exchange.read.plain;

import dev.quotidian.exchange.read.row.Attribution;
import dev.quotidian.exchange.read.row.JsonTrees;
import dev.quotidian.exchange.read.row.LineReader;
import dev.quotidian.exchange.read.row.Remedy;
import dev.quotidian.exchange.read.row.RowCollector;
import dev.quotidian.exchange.read.row.UnreadableFile;
import dev.quotidian.exchange.read.value.ValueClassifier;
import dev.quotidian.exchange.read.value.ValueCleaner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Heading;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * Reads Markdown's blockquotes and list items as quotes. An author follows a dash, in the quote or
 * just below it, or is a heading under it. commonmark holds all that it parses, so it is given the
 * file in pieces.
 */
public final class MarkdownReader {
  /** A piece ends at the first line after this many characters that starts a quote. */
  private static final int PIECE_LENGTH = 50_000;

  private static final Pattern ITEM = Pattern.compile("(?:[-*+]|\\d{1,9}[.)]) ");

  private static final Pattern FRONT_MATTER = Pattern.compile("(?s)\\A---\n[\\w-]+:.*?\n---\n");

  /** A box such as {@code > [!WARNING]}, which looks like a blockquote. */
  private static final Pattern CALLOUT = Pattern.compile("(?i)\\[!(?!quote|cite)\\w+\\]");

  private static final Parser PARSER =
      Parser.builder()
          .includeSourceSpans(IncludeSourceSpans.BLOCKS)
          .maxOpenBlockParsers(JsonTrees.MAX_DEPTH)
          .maxInlineNesting(JsonTrees.MAX_DEPTH)
          .build();

  private final RowCollector collector;

  /** A top-level block or list item, with its words and its lines in the file. */
  private record Block(Node node, String text, String source, int first) {}

  /** The level of the headings that name the author of the quote above them, or 0. */
  private final int authorLevel;

  /** A quote whose author may yet follow. */
  private @Nullable Block quote;

  private MarkdownReader(RowCollector collector, int authorLevel) {
    this.collector = collector;
    this.authorLevel = authorLevel;
  }

  /** Headings are authors if each quote has about one below it, and the first has none above. */
  private static int authorLevel(String sample) {
    List<Node> blocks = MarkdownText.children(PARSER.parse(sample));
    List<Integer> levels =
        blocks.stream()
            .filter(block -> block instanceof Heading || block instanceof BlockQuote)
            .map(block -> block instanceof Heading heading ? heading.getLevel() : 0)
            .toList();
    int first = levels.indexOf(0);
    int level = levels.stream().skip(first + 1L).filter(it -> it > 0).findFirst().orElse(0);
    double perQuote =
        Collections.frequency(levels, level) / (double) Collections.frequency(levels, 0);
    // A long sample may stop between a quote and its heading.
    boolean belowLast =
        levels.lastIndexOf(level) > levels.lastIndexOf(0) || sample.length() > PIECE_LENGTH;
    return levels.indexOf(level) > first && belowLast && perQuote >= 0.8 && perQuote < 2
        ? level
        : 0;
  }

  public static void read(LineReader lines, String sample, RowCollector collector)
      throws IOException {
    Matcher matter = FRONT_MATTER.matcher(sample);
    String head = matter.lookingAt() ? matter.group() : "";
    MarkdownReader reader =
        new MarkdownReader(collector, authorLevel(sample.substring(head.length())));
    int first = 1 + (int) head.lines().count();
    if (first > 1) {
      collector.skip(1, head, "front matter");
    }
    List<String> piece = new ArrayList<>();
    int length = 0;
    for (LineReader.TextLine line; (line = lines.next()) != null; ) {
      if (line.number() < first) {
        continue;
      }
      String text = line.text().replace("\0", "");
      if (length > PIECE_LENGTH && startsQuote(text, piece.get(piece.size() - 1))) {
        reader.parse(piece, first);
        piece.clear();
        length = 0;
        first = line.number();
      }
      piece.add(text);
      length += text.length() + 1;
      if (length > LineReader.MAX_LENGTH) {
        throw new UnreadableFile(
            Remedy.FORMAT.after(
                "At line %s, a Markdown block is far too long for a quote."
                    .formatted(line.number())));
      }
    }
    reader.parse(piece, first);
    reader.settle();
  }

  private static boolean startsQuote(String line, String previous) {
    return ITEM.matcher(line).lookingAt()
        || (previous.isBlank() && !line.startsWith(" "))
        || (line.matches("> ?[\\p{Lu}\"“].*")
            && !previous.endsWith(",")
            && Attribution.splitAtDash(previous, false) != null);
  }

  private void parse(List<String> lines, int first) {
    for (Node node : MarkdownText.blocks(PARSER.parse(String.join("\n", lines)))) {
      List<SourceSpan> spans = node.getSourceSpans();
      int from = spans.get(0).getLineIndex();
      int to = spans.get(spans.size() - 1).getLineIndex();
      String source = String.join("\n", lines.subList(from, to + 1));
      accept(new Block(node, MarkdownText.of(node), source, first + from));
    }
  }

  private void accept(Block block) {
    if (quote != null && isByline(block, quote)) {
      add(Attribution.parse(block.text), quote.text, quote.source + "\n\n" + block.source, quote);
    } else {
      settle();
      open(block);
    }
  }

  /** Whether the block names the quote's author. Markdown takes {@code - Name} for a list. */
  private boolean isByline(Block block, Block quote) {
    boolean hyphen = block.node instanceof ListItem && quote.node instanceof BlockQuote;
    String name = Objects.toString(ValueCleaner.cleanAuthor(block.text), "");
    if (block.node instanceof Heading heading) {
      return heading.getLevel() == authorLevel && !ValueClassifier.isProse(name);
    }
    return (hyphen || (block.node instanceof Paragraph && !block.text.startsWith(name)))
        && ValueClassifier.isName(name)
        && !name.matches("\\S+: .*")
        && Attribution.split(name, false) == null;
  }

  /** Adds the waiting quote, which has no author. */
  private void settle() {
    if (quote != null) {
      add(Attribution.NONE, quote.text, quote.source, quote);
    }
  }

  private void open(Block block) {
    if (block.node instanceof Heading
        || (block.node instanceof Paragraph && block.node.getParent() instanceof ListItem)) {
      collector.skip(block.first, block.source, "a heading");
    } else if (MarkdownText.isOnlyLink(block.node)) {
      collector.skip(block.first, block.source, "a link");
    } else if (CALLOUT.matcher(block.text).lookingAt()) {
      collector.skip(block.first, block.source, "a callout");
    } else if (block.text.isEmpty() && !(block.node instanceof ThematicBreak)) {
      collector.skip(block.first, block.source, "no words");
    } else {
      addParts(block);
    }
  }

  private void addParts(Block block) {
    boolean isQuote = block.node instanceof BlockQuote || block.node instanceof ListItem;
    List<String> source = block.source.lines().toList();
    int[] filled =
        IntStream.range(0, source.size())
            .filter(i -> i == source.size() - 1 || !source.get(i).matches("[>\\s]*"))
            .toArray();
    int before = collector.count();
    List<BlockPart> parts = BlockPart.of(block.text);
    for (BlockPart part : parts) {
      int line = block.first + filled[Math.min(part.offset(), filled.length - 1)];
      String own = parts.size() == 1 ? block.source : part.text().replaceAll("(?m)^", "> ");
      Block piece = new Block(block.node, part.text(), own, line);
      // Where headings name the authors, a dash inside a line is the text's own.
      boolean awaitsHeading = authorLevel > 0 && parts.size() == 1 && !part.text().contains("\n");
      Attribution.AttributedText split = part.isNote() || awaitsHeading ? null : part.attributed();
      if (split != null) {
        settle();
        add(split.attribution(), split.text(), own, piece);
      } else if (part.isNote() || quote != null || collector.count() > before) {
        collector.skip(line, part.text(), "a note");
      } else if (isQuote || ValueCleaner.isQuoted(part.text())) {
        quote = piece;
      } else {
        collector.skip(line, own, "not a blockquote or a list item");
      }
    }
  }

  private void add(Attribution attribution, String text, String source, Block block) {
    collector.add(attribution.toRow(ValueCleaner.unquoted(text)), block.first, source);
    quote = null;
  }
}
