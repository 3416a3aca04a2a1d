package dev.quotidian.exchange.read.plain;

import dev.quotidian.exchange.read.row.Attribution;
import dev.quotidian.exchange.read.value.ValueClassifier;
import dev.quotidian.exchange.read.value.ValueCleaner;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.Block;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;

/** The words of a Markdown block, without their markup. */
final class MarkdownText {
  private static final Pattern STYLING =
      Pattern.compile("(?is)</?(?:cite|footer|p|i|b|em|strong|small|sub|sup)>|\\A<!--.*-->\\z");

  /** A task's box, a footnote's mark, a block's id, and Readwise's link back to the book. */
  private static final Pattern APP_MARKS =
      Pattern.compile(
          "(?m)\\A\\[[ xX]\\] |\\[\\^\\w++\\](?!:)| \\^[a-z0-9]{6}$| \\((?:Location \\d+|View Highlight)\\)$");

  private static final Pattern WIKI_LINK =
      Pattern.compile("\\[\\[(?:[^\\[\\]|]*+\\|)?([^\\[\\]]++)\\]\\]");

  private MarkdownText() {}

  static String of(Node block) {
    StringBuilder text = new StringBuilder();
    children(block).forEach(child -> append(child, text));
    String words = WIKI_LINK.matcher(APP_MARKS.matcher(text).replaceAll("")).replaceAll("$1");
    return ValueCleaner.clean(words.replaceAll("\n{3,}", "\n\n"));
  }

  private static void append(Node node, StringBuilder text) {
    if (node instanceof Text words) {
      text.append(words.getLiteral());
    } else if (node instanceof Code code) {
      text.append(code.getLiteral());
    } else if (node instanceof IndentedCodeBlock code) {
      text.append(code.getLiteral());
    } else if (node instanceof FencedCodeBlock code) {
      text.append(code.getLiteral());
    } else if (node instanceof HtmlInline html) {
      boolean startsLine = !text.isEmpty() && text.charAt(text.length() - 1) == '\n';
      text.append(startsLine && html.getLiteral().equals("<cite>") ? "— " : "");
      text.append(withoutStyling(html.getLiteral()));
    } else if (node instanceof HtmlBlock html) {
      text.append(withoutStyling(html.getLiteral()));
    } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
      text.append('\n');
    } else if (node instanceof ListItem) {
      // A list inside a quote is mostly its "- Author".
      text.append("- ").append(of(node)).append('\n');
    } else if (!(node instanceof Image)) {
      children(node).forEach(child -> append(child, text));
      text.append(node instanceof Block ? "\n\n" : "");
    }
  }

  private static String withoutStyling(String html) {
    return ValueCleaner.decodeHtml(STYLING.matcher(html).replaceAll(""));
  }

  /** Whether the block is a list item that only links to somewhere, as in a table of contents. */
  static boolean isOnlyLink(Node block) {
    Node line = block instanceof ListItem ? block.getFirstChild() : null;
    return line != null
        && line.getFirstChild() instanceof Link link
        && link.getNext() == null
        && (link.getDestination().startsWith("#") || ValueClassifier.isLabel(of(block)));
  }

  /** The blocks in which to look for quotes: lists give their items, and groups their members. */
  static List<Node> blocks(Node parent) {
    return children(parent).stream()
        .flatMap(
            node ->
                node instanceof ListBlock || isGroup(node)
                    ? blocks(node).stream()
                    : Stream.of(node))
        .toList();
  }

  /**
   * Whether the block is a list item that names a topic or a person, with quotes listed under it.
   */
  private static boolean isGroup(Node block) {
    if (!(block instanceof ListItem
        && block.getFirstChild() instanceof Paragraph title
        && title.getNext() instanceof ListBlock list)) {
      return false;
    }
    Node member = list.getFirstChild();
    String words = member.getFirstChild() == null ? "" : of(member.getFirstChild());
    return ValueClassifier.isLabel(of(title))
        && !ValueClassifier.endsSentence(of(title))
        && (ValueClassifier.isProse(words)
            || Attribution.split(words, false) != null
            || isGroup(member));
  }

  static List<Node> children(Node parent) {
    return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext).toList();
  }
}
