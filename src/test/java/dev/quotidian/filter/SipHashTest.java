package dev.quotidian.filter;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SipHashTest {
  private static final String KEY = "000102030405060708090a0b0c0d0e0f";

  @Test
  void matchesTheReferenceVectors() {
    byte[] counting = HexFormat.of().parseHex(KEY);
    SipHash sip = SipHash.keyed(counting);

    assertThat(sip.keyInHex()).isEqualTo(KEY);
    assertThat(sip.hash(new byte[0])).isEqualTo(0x726fdb47dd0e0e31L);
    assertThat(sip.hash(HexFormat.of().parseHex(KEY, 0, 30))).isEqualTo(0xa129ca6149be45e5L);
  }

  @Test
  void agreesWithGuavaAtEveryLength() {
    Random random = new Random(1);
    for (int length = 0; length < 600; length++) {
      SipHash sip = new SipHash(random.nextLong(), random.nextLong());
      byte[] message = new byte[length];
      random.nextBytes(message);

      assertThat(sip.hash(message))
          .isEqualTo(Hashing.sipHash24(sip.k0(), sip.k1()).hashBytes(message).asLong());
    }
  }
}
