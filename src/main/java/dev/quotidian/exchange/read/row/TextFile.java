package dev.quotidian.exchange.read.row;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/** A file of text, its encoding, and a sample of its first lines. */
public final class TextFile {
  /** Enough characters for a header and a few hundred rows, or for a very long first row. */
  private static final int SAMPLE_LENGTH = 128 * 1024;

  /** The library misses UTF-16 without a byte-order mark. Its spaces or line ends give it away. */
  private static final Pattern UNMARKED_UTF_16 =
      Pattern.compile("(?s)(?!\\xFF|\\xFE|\\x00\\x00)(?:..)*?(\\x00\\s|\\s\\x00)(?:..)*?\\1");

  private final Path path;
  private final Charset charset;
  private final boolean given;
  private final String sample;
  private boolean strays;

  public TextFile(Path path, @Nullable Charset given) throws IOException {
    this.path = path;
    this.given = given != null;
    this.charset = given == null || given.name().equals("UTF-16") ? detect(path) : given;
    StringBuilder start = new StringBuilder();
    try (Reader reader = open()) {
      LineReader lines = new LineReader(reader);
      for (LineReader.TextLine line;
          start.length() < SAMPLE_LENGTH && (line = lines.next()) != null; ) {
        // A long line is cut, so that it cannot fill the sample.
        start
            .append(line.text(), 0, Math.min(line.text().length(), SAMPLE_LENGTH / 2))
            .append('\n');
      }
    }
    this.sample = start.toString();
  }

  private static Charset detect(Path path) throws IOException {
    try (InputStream in = Files.newInputStream(path)) {
      Matcher wide = UNMARKED_UTF_16.matcher(new String(in.readNBytes(1000), ISO_8859_1));
      if (wide.lookingAt()) {
        return wide.group(1).startsWith("\0") ? UTF_16BE : UTF_16LE;
      }
    }
    String name = UniversalDetector.detectCharset(path);
    return name == null || name.equals("US-ASCII") || !Charset.isSupported(name)
        ? UTF_8
        : Charset.forName(name);
  }

  /** The text, without a byte-order mark. Invalid bytes of a given encoding are an error. */
  public Reader open() throws IOException {
    CharsetDecoder decoder =
        given || !charset.equals(UTF_8) ? charset.newDecoder() : new Utf8WithStrays();
    CodingErrorAction onError = given ? CodingErrorAction.REPORT : CodingErrorAction.REPLACE;
    BufferedReader reader =
        new BufferedReader(
            new InputStreamReader(
                Files.newInputStream(path),
                decoder.onMalformedInput(onError).onUnmappableCharacter(onError)) {
              @Override
              public int read(char[] buffer, int from, int length) throws IOException {
                try {
                  return super.read(buffer, from, length);
                } catch (CharacterCodingException e) {
                  throw new UnreadableFile(
                      Remedy.ENCODING.after(
                          "The file is not valid %s, as which it was to be read."
                              .formatted(encoding())),
                      e);
                }
              }
            });
    try {
      reader.mark(1);
      if (reader.read() != '\uFEFF') {
        reader.reset();
      }
      return reader;
    } catch (IOException | UnreadableFile e) {
      reader.close();
      throw e;
    }
  }

  public String sample() {
    return sample;
  }

  public String encoding() {
    return charset.name().toLowerCase(Locale.ROOT);
  }

  /** Warns if what has been read so far rests on a guess. */
  public void warn(RowCollector collector) {
    if (strays) {
      collector.warn(
          Remedy.ENCODING.after(
              "The file is UTF-8 but for some bytes, which were read as windows-1252."));
    } else if (!given && !charset.name().startsWith("UTF")) {
      collector.warn(
          Remedy.ENCODING.after(
              "The file is not UTF-8, and was read as %s.".formatted(encoding())));
    }
  }

  /** No library reads UTF-8 into which a line of Windows-1252 was pasted. */
  private final class Utf8WithStrays extends CharsetDecoder {
    private final CharsetDecoder utf8 = UTF_8.newDecoder();

    Utf8WithStrays() {
      super(UTF_8, 1, 1);
    }

    @Override
    protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
      CoderResult result = utf8.decode(in, out, false);
      while (result.isError() && out.hasRemaining()) {
        out.put(new String(new byte[] {in.get()}, Charset.forName("windows-1252")));
        strays = true;
        result = utf8.decode(in, out, false);
      }
      return result.isError() ? CoderResult.OVERFLOW : result;
    }
  }
}
