package dev.quotidian.store.redis;

import dev.quotidian.draw.filters.FilterCodec;
import dev.quotidian.draw.filters.FilterStore;
import dev.quotidian.draw.filters.HistoryFilters;
import dev.quotidian.draw.filters.Offer;
import dev.quotidian.draw.filters.Offer.Candidate;
import dev.quotidian.draw.filters.Proposal;
import dev.quotidian.draw.ledger.History;
import dev.quotidian.filter.Key;
import dev.quotidian.filter.SlidingFilter.Layout;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.Request;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Optional;

/** Each history's filters as one Redis string, which a script tests and marks in place. */
public final class RedisFilters implements FilterStore {
  private static final int PROBE_BYTES = Key.PROBE_BITS / 8;

  private final RedisLink link;
  private final String prefix;
  private final byte[] script;
  private final String scriptHash;

  /** The namespace keeps apart the installations that share a Redis. */
  public RedisFilters(RedisLink link, String namespace) {
    this.link = link;
    prefix = namespace + ":filters:";
    try (InputStream in = RedisFilters.class.getResourceAsStream("/redis/propose.lua")) {
      script = Objects.requireNonNull(in).readAllBytes();
      scriptHash = HexFormat.of().formatHex(MessageDigest.getInstance("SHA-1").digest(script));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public Uni<Proposal> propose(History history, Offer offer) {
    return link.call(
            redis ->
                redis
                    .send(
                        withArguments(Request.cmd(Command.EVALSHA).arg(scriptHash), history, offer))
                    .recover(
                        failure ->
                            String.valueOf(failure.getMessage()).startsWith("NOSCRIPT")
                                ? redis.send(
                                    withArguments(
                                        Request.cmd(Command.EVAL).arg(script), history, offer))
                                : Future.failedFuture(failure)))
        .map(answer -> proposal(answer.toInteger()));
  }

  @Override
  public Uni<Optional<HistoryFilters>> load(History history) {
    return link.send(Request.cmd(Command.GET).arg(key(history)))
        .map(value -> value == null ? Optional.empty() : FilterCodec.decode(value.toBytes()));
  }

  @Override
  public Uni<Void> save(History history, HistoryFilters filters, Duration idle) {
    return link.send(
            Request.cmd(Command.SET)
                .arg(key(history))
                .arg(FilterCodec.encode(filters))
                .arg("PX")
                .arg(idle.toMillis()))
        .replaceWithVoid();
  }

  @Override
  public Uni<Void> drop(History history) {
    return link.send(Request.cmd(Command.DEL).arg(key(history))).replaceWithVoid();
  }

  private String key(History history) {
    return prefix + Base64.getUrlEncoder().encodeToString(history.bytes());
  }

  private Request withArguments(Request script, History history, Offer offer) {
    return script
        .arg(1)
        .arg(key(history))
        .arg(pack(offer))
        .arg(offer.plan().idle(history).toMillis());
  }

  /** The script's ARGV[1]. Hashing stays in Java, since Lua has no 64-bit integers. */
  private static byte[] pack(Offer offer) {
    Layout authors = offer.plan().authors();
    int quoteHashes = offer.plan().quotes().hashes();
    int authorHashes = authors == null ? 0 : authors.hashes();
    int stride = 1 + PROBE_BYTES * (quoteHashes + authorHashes);
    ByteBuffer out = ByteBuffer.allocate(18 + stride * offer.candidates().size());
    FilterCodec.put48(out, offer.plan().stamp());
    FilterCodec.put48(out, offer.now());
    out.put((byte) (offer.choice() == Offer.Choice.GIVEN ? 1 : 0));
    out.put((byte) (offer.mark() ? 1 : 0)).put((byte) quoteHashes).put((byte) authorHashes);
    out.putShort((short) offer.candidates().size());
    for (Candidate candidate : offer.candidates()) {
      Key author = candidate.author();
      out.put((byte) (author == null ? 0 : 1));
      for (int i = 0; i < quoteHashes; i++) {
        FilterCodec.put48(out, candidate.family().probe(i));
      }
      for (int i = 0; i < authorHashes; i++) {
        FilterCodec.put48(out, author == null ? 0 : author.probe(i));
      }
    }
    return out.array();
  }

  private static Proposal proposal(int answer) {
    if (answer < 0) {
      return Proposal.Untested.STALE;
    }
    int number = answer >>> 16;
    int turnedDown = answer & 0xffff;
    return number == 0
        ? new Proposal.Declined(turnedDown)
        : new Proposal.Chosen(number - 1, turnedDown);
  }
}
