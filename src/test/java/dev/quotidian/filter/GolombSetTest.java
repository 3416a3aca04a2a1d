package dev.quotidian.filter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GolombSetTest {
  private static final GolombCode ONE_PERCENT = GolombCode.forRate(0.01);
  private static final SipHash HASH = new SipHash(1, 2);

  @Test
  void writesEachGapAsOnesAZeroAndItsLowBits() {
    RiceWriter writer = new RiceWriter(2, 0);
    writer.write(1);
    writer.write(1);
    writer.write(11);

    // Gaps 1, 0 and 10: 0|01, 0|00, 110|10.
    assertThat(writer.toBytes()).containsExactly(0b0010_0011, 0b0100_0000);
  }

  @ParameterizedTest
  @CsvSource({
    "0,6,100",
    "1,6,100",
    "511,6,100",
    "512,6,100",
    "513,6,100",
    "5000,6,100",
    "3000,0,1",
    "3000,1,2",
    "9000,19,784931"
  })
  void answersExactlyAsAPlainSetOfItsValuesWould(int n, int p, long m) {
    GolombSet set = build(new GolombCode(p, m), n);
    Set<Long> values =
        IntStream.range(0, n).mapToObj(i -> value(i, n * m)).collect(Collectors.toSet());

    assertThat(set.size()).isEqualTo(n);
    for (int i = 0; i < n + 5_000; i++) {
      assertThat(set.mightContain(key(i))).isEqualTo(values.contains(value(i, n * m)));
    }
  }

  @Test
  void takesUnder8Point2BitsAKeyAtOnePercent() {
    int n = 100_000;
    GolombSet set = build(ONE_PERCENT, n);
    long passed = IntStream.range(n, 2 * n).filter(i -> set.mightContain(key(i))).count();

    assertThat(ONE_PERCENT).isEqualTo(new GolombCode(6, 100));
    assertThat(8.0 * set.data().remaining() / n)
        .isLessThan(8.2)
        .isCloseTo(ONE_PERCENT.bitsPerKey(), within(0.01));
    double expected = n * ONE_PERCENT.fpr();
    assertThat((double) passed).isCloseTo(expected, within(4 * Math.sqrt(expected)));
  }

  @Test
  void dataOfAnyOtherLengthIsRefused() {
    byte[] data = Bip158Check.bytes(build(ONE_PERCENT, 600));
    for (int length = 0; length < data.length; length++) {
      byte[] cut = Arrays.copyOf(data, length);
      assertThatIllegalArgumentException()
          .isThrownBy(() -> new GolombSet(ONE_PERCENT, HASH, 600, cut))
          .withMessageContaining("truncated");
    }
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> new GolombSet(ONE_PERCENT, HASH, 600, Arrays.copyOf(data, data.length + 1)))
        .withMessageContaining("data after");
  }

  @Test
  void hashesComeBackInUnsignedOrderWithoutRepeatsAcrossRuns() {
    Random random = new Random(2);
    List<Long> pool = new ArrayList<>(List.of(0L, -1L, Long.MIN_VALUE, Long.MAX_VALUE));
    random.longs(300).forEach(pool::add);
    for (int runLength : new int[] {1, 2, 7, 100, 5_000}) {
      DistinctHashes hashes = new DistinctHashes(runLength);
      Set<Long> expected = new TreeSet<>(Long::compareUnsigned);
      for (int i = 0; i < 2_000; i++) {
        long hash = pool.get(random.nextInt(pool.size()));
        hashes.add(hash);
        expected.add(hash);
      }
      List<Long> seen = new ArrayList<>();

      assertThat(hashes.forEach(seen::add)).isEqualTo(expected.size());
      assertThat(seen).containsExactlyElementsOf(expected);
    }
  }

  /** Adds every member twice. */
  private static GolombSet build(GolombCode code, int n) {
    GolombSet.Builder builder = new GolombSet.Builder(code, HASH);
    IntStream.range(0, 2 * n).forEach(i -> builder.add(key(i % n)));
    return builder.build();
  }

  private static long value(int i, long range) {
    BigInteger hash = new BigInteger(Long.toUnsignedString(HASH.hash(key(i))));
    return hash.multiply(BigInteger.valueOf(range)).shiftRight(64).longValueExact();
  }

  private static byte[] key(int i) {
    return ("key " + i).getBytes(UTF_8);
  }
}
