package dev.quotidian.exchange;

import dev.quotidian.web.Problem;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A received file, kept on disk until it is closed. */
public final class Upload implements Closeable {
  private final Path path;

  private Upload(Path path) {
    this.path = path;
  }

  static Upload spool(InputStream body, long declaredLength, long limit) throws IOException {
    if (declaredLength > limit) {
      throw tooLarge(limit);
    }
    Upload upload;
    try {
      upload = new Upload(Files.createTempFile("quotidian-import-", null));
    } catch (IOException e) {
      throw noRoom(e);
    }
    try {
      upload.fill(body, limit);
      return upload;
    } catch (IOException | RuntimeException e) {
      upload.close();
      throw e;
    }
  }

  private void fill(InputStream body, long limit) throws IOException {
    byte[] buffer = new byte[1 << 16];
    long size = 0;
    try (OutputStream out = Files.newOutputStream(path)) {
      for (int count; (count = body.read(buffer)) >= 0; ) {
        size += count;
        if (size > limit) {
          throw tooLarge(limit);
        }
        try {
          out.write(buffer, 0, count);
        } catch (IOException e) {
          throw noRoom(e);
        }
      }
    }
  }

  Path path() {
    return path;
  }

  /** Deletes the file. */
  @Override
  public void close() {
    try {
      Files.deleteIfExists(path);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Problem tooLarge(long limit) {
    return new Problem(
        413,
        "too-large",
        "The file is over the limit of "
            + limit
            + " bytes. Split it, or raise QUOTIDIAN_MAX_IMPORT_SIZE.");
  }

  private static Problem noRoom(IOException cause) {
    return Problem.unavailable(
        "The file could not be written to the server's temporary folder. Make room there.", cause);
  }
}
