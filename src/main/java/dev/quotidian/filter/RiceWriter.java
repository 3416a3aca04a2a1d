package dev.quotidian.filter;

import java.util.Arrays;

/**
 * Writes ascending unsigned values as Rice-coded gaps: the gap's high part as that many ones and a
 * zero, then its low {@code p} bits. Bit 0 is the top bit of byte 0.
 */
final class RiceWriter {
  private final int p;
  private byte[] bytes;
  private long position;
  private long previous;

  RiceWriter(int p, long expectedBits) {
    this.p = p;
    this.bytes = new byte[Math.toIntExact(expectedBits / Byte.SIZE + 1)];
  }

  void write(long value) {
    long gap = value - previous;
    previous = value;
    for (long ones = gap >>> p; ones > 0; ones--) {
      append(1, 1);
    }
    append(gap & ((1L << p) - 1), p + 1);
  }

  /** The bits so far, padded with zeros to a whole byte. */
  byte[] toBytes() {
    return Arrays.copyOf(bytes, (int) ((position + 7) / Byte.SIZE));
  }

  private void append(long bits, int count) {
    int left = count;
    while (left > 0) {
      int at = (int) (position >>> 3);
      if (at == bytes.length) {
        bytes = Arrays.copyOf(bytes, at + at / 8 + 1);
      }
      int room = Byte.SIZE - (int) (position & 7);
      int taken = Math.min(room, left);
      left -= taken;
      bytes[at] |= (byte) (((bits >>> left) & ((1 << taken) - 1)) << (room - taken));
      position += taken;
    }
  }
}
