package dev.quotidian.store.mongo;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Filters.exists;
import static com.mongodb.client.model.Filters.gt;
import static com.mongodb.client.model.Filters.gte;
import static com.mongodb.client.model.Filters.in;
import static com.mongodb.client.model.Filters.lt;
import static com.mongodb.client.model.Filters.lte;
import static com.mongodb.client.model.Filters.ne;
import static com.mongodb.client.model.Filters.not;
import static com.mongodb.client.model.Filters.or;
import static dev.quotidian.store.mongo.EntryDocuments.AUTHOR;
import static dev.quotidian.store.mongo.EntryDocuments.DAY;
import static dev.quotidian.store.mongo.EntryDocuments.HISTORY;
import static dev.quotidian.store.mongo.EntryDocuments.ID;
import static dev.quotidian.store.mongo.EntryDocuments.SHOWN_AT;
import static dev.quotidian.store.mongo.EntryDocuments.TICK;
import static dev.quotidian.store.mongo.EntryDocuments.id;
import static dev.quotidian.store.mongo.EntryDocuments.key;

import com.mongodb.ErrorCategory;
import com.mongodb.MongoBulkWriteException;
import com.mongodb.ReadConcern;
import com.mongodb.bulk.BulkWriteError;
import com.mongodb.client.model.Aggregates;
import com.mongodb.client.model.BulkWriteOptions;
import com.mongodb.client.model.Filters;
import com.mongodb.client.model.IndexModel;
import com.mongodb.client.model.IndexOptions;
import com.mongodb.client.model.Indexes;
import com.mongodb.client.model.InsertOneModel;
import com.mongodb.client.model.ReplaceOneModel;
import com.mongodb.client.model.ReplaceOptions;
import com.mongodb.client.model.Sorts;
import com.mongodb.client.model.WriteModel;
import com.mongodb.reactivestreams.client.FindPublisher;
import com.mongodb.reactivestreams.client.MongoCollection;
import dev.quotidian.draw.ledger.Claim;
import dev.quotidian.draw.ledger.Entry;
import dev.quotidian.draw.ledger.History;
import dev.quotidian.draw.ledger.Ledger;
import io.smallrye.mutiny.Uni;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.bson.BsonBinary;
import org.bson.BsonDocument;
import org.bson.conversions.Bson;
import org.jspecify.annotations.Nullable;

/** The ledger as one collection, whose unique indexes refuse a repeat. */
public final class MongoLedger implements Ledger {
  /** For what a draw waits on: past it, that draw has given up. */
  private static final Duration QUICK = Duration.ofSeconds(2);

  /** For what grows with a history, or with the whole ledger. */
  private static final Duration LONG = Duration.ofSeconds(30);

  /** For each batch of such a read: the draws that share it must not wait on a lost primary. */
  private static final Duration SILENCE = Duration.ofSeconds(4);

  private static final Duration UPKEEP = Duration.ofMinutes(10);

  /** Documents are decoded on an event loop, so this many at a time. */
  private static final int BATCH = 4_000;

  private final Mongo mongo;
  private final MongoCollection<BsonDocument> entries;
  private volatile boolean indexed;

  public MongoLedger(Mongo mongo) {
    this.mongo = mongo;
    entries = mongo.collection("ledger");
  }

  /**
   * Inserts first, which is nearly twice as fast as upserts, and replaces only what was refused.
   */
  @Override
  public Uni<List<Boolean>> record(List<Claim> claims) {
    return write(claims.stream().map(MongoLedger::insertion).toList())
        .chain(
            granted -> {
              List<Integer> again =
                  IntStream.range(0, claims.size())
                      .filter(i -> !granted.get(i) && claims.get(i).mayReplace())
                      .boxed()
                      .toList();
              return write(again.stream().map(i -> replacement(claims.get(i))).toList())
                  .map(
                      replaced -> {
                        for (int i = 0; i < again.size(); i++) {
                          granted.set(again.get(i), replaced.get(i));
                        }
                        return granted;
                      });
            });
  }

  private static WriteModel<BsonDocument> insertion(Claim claim) {
    return new InsertOneModel<>(EntryDocuments.write(claim.entry()));
  }

  /**
   * As an upsert, a failed condition is a duplicate key: a batch reports no other result singly.
   */
  private static WriteModel<BsonDocument> replacement(Claim claim) {
    Entry entry = claim.entry();
    return new ReplaceOneModel<>(
        and(
            eq(id(entry.history(), entry.family())),
            lte(SHOWN_AT, claim.shownBy()),
            not(gt(DAY, claim.dayEndedBy())),
            ne(TICK, entry.tick())),
        EntryDocuments.write(entry),
        new ReplaceOptions().upsert(true));
  }

  private Uni<List<Boolean>> write(List<WriteModel<BsonDocument>> writes) {
    List<Boolean> granted = new ArrayList<>(Collections.nCopies(writes.size(), true));
    if (writes.isEmpty()) {
      return Uni.createFrom().item(granted);
    }
    return call(
        writes.size() > 1_000 ? LONG : QUICK,
        () ->
            Mongo.first(entries.bulkWrite(writes, new BulkWriteOptions().ordered(false)))
                .replaceWith(granted)
                .onFailure(MongoLedger::onlyDuplicates)
                .recoverWithItem(
                    failure -> {
                      for (BulkWriteError e :
                          ((MongoBulkWriteException) failure).getWriteErrors()) {
                        granted.set(e.getIndex(), false);
                      }
                      return granted;
                    })
                .plug(mongo::durably));
  }

  /** A write-concern error leaves the whole batch unknown. */
  private static boolean onlyDuplicates(Throwable failure) {
    return failure instanceof MongoBulkWriteException bulk
        && bulk.getWriteConcernError() == null
        && bulk.getWriteErrors().stream()
            .allMatch(error -> error.getCategory() == ErrorCategory.DUPLICATE_KEY);
  }

  @Override
  public Uni<List<Boolean>> exist(List<History> histories) {
    List<BsonBinary> keys = histories.stream().map(EntryDocuments::key).toList();
    return call(
            QUICK, () -> Mongo.all(entries.distinct(HISTORY, in(HISTORY, keys), BsonBinary.class)))
        .map(found -> keys.stream().map(new HashSet<>(found)::contains).toList());
  }

  @Override
  public Uni<List<Entry>> read(History history) {
    return selectMany(entries.find(and(gte(ID, id(history, 0)), lte(ID, id(history, -1)))));
  }

  @Override
  public Uni<List<Entry>> find(
      History history, List<Long> families, List<Long> authors, long since) {
    Bson byFamily = in(ID, families.stream().map(family -> id(history, family)).toList());
    Bson byAuthor = and(eq(HISTORY, key(history)), gte(SHOWN_AT, since), in(AUTHOR, authors));
    return select(QUICK, entries.find(authors.isEmpty() ? byFamily : or(byFamily, byAuthor)));
  }

  @Override
  public Uni<List<Entry>> latest(History history, int limit) {
    return select(
        Duration.ofMillis(1_500),
        entries.find(eq(HISTORY, key(history))).sort(Sorts.descending(SHOWN_AT)).limit(limit));
  }

  @Override
  public Uni<Void> forget(History history) {
    return delete(LONG, eq(HISTORY, key(history)));
  }

  @Override
  public Uni<Void> sweep(long channel, long before) {
    return delete(
        UPKEEP,
        and(
            gte(HISTORY, key(History.first(channel))),
            lte(HISTORY, key(History.last(channel))),
            lt(SHOWN_AT, before)));
  }

  @Override
  public Uni<Long> viewers(long channel) {
    List<Bson> pipeline =
        List.of(
            Aggregates.match(
                and(
                    gt(HISTORY, key(History.first(channel))),
                    lte(HISTORY, key(History.last(channel))))),
            Aggregates.group("$" + HISTORY),
            Aggregates.count());
    return call(UPKEEP, () -> Mongo.first(entries.aggregate(pipeline).allowDiskUse(true)))
        .map(counted -> counted == null ? 0 : counted.getNumber("count").longValue());
  }

  @Override
  public Uni<Size> size() {
    List<Bson> pipeline = List.of(BsonDocument.parse("{$collStats: {storageStats: {}}}"));
    return call(
            LONG, () -> Mongo.all(entries.withReadConcern(ReadConcern.LOCAL).aggregate(pipeline)))
        .map(
            shards -> {
              long count = 0;
              long bytes = 0;
              for (BsonDocument shard : shards) {
                BsonDocument stats = shard.getDocument("storageStats");
                count += stats.getNumber("count").longValue();
                bytes += stats.getNumber("size").longValue();
                bytes += stats.getNumber("totalIndexSize").longValue();
              }
              return new Size(count, bytes);
            });
  }

  @Override
  public Uni<List<Entry>> scan(@Nullable Entry after, int limit) {
    Bson rest = after == null ? Filters.empty() : gt(ID, id(after.history(), after.family()));
    return selectMany(entries.find(rest).sort(Sorts.ascending(ID)).limit(limit));
  }

  @Override
  public Uni<Void> clear() {
    return delete(UPKEEP, Filters.empty());
  }

  private Uni<List<Entry>> select(Duration timeout, FindPublisher<BsonDocument> query) {
    return call(
        timeout,
        () -> Mongo.each(query.batchSize(BATCH)).map(EntryDocuments::read).collect().asList());
  }

  private Uni<List<Entry>> selectMany(FindPublisher<BsonDocument> query) {
    return call(
        LONG,
        () ->
            Mongo.each(query.batchSize(BATCH))
                .map(EntryDocuments::read)
                .group()
                .intoLists()
                .of(BATCH)
                .ifNoItem()
                .after(SILENCE)
                .failWith(Mongo::late)
                .collect()
                .<List<Entry>>in(ArrayList::new, List::addAll));
  }

  private Uni<Void> delete(Duration timeout, Bson filter) {
    return call(timeout, () -> mongo.durably(Mongo.first(entries.deleteMany(filter))))
        .replaceWithVoid();
  }

  /** Nothing is written before the indexes stand, since they are what keeps the promises. */
  private <T> Uni<T> call(Duration timeout, Supplier<Uni<? extends T>> call) {
    return mongo.call(timeout, () -> indexed ? call.get() : createIndexes().chain(call));
  }

  private Uni<List<String>> createIndexes() {
    return Mongo.all(
            entries.createIndexes(
                List.of(
                    new IndexModel(Indexes.ascending(HISTORY, SHOWN_AT)),
                    uniqueWherePresent(DAY, Indexes.ascending(HISTORY, DAY, AUTHOR)),
                    uniqueWherePresent(TICK, Indexes.ascending(HISTORY, TICK)))))
        .invoke(() -> indexed = true);
  }

  private static IndexModel uniqueWherePresent(String field, Bson keys) {
    return new IndexModel(
        keys, new IndexOptions().unique(true).partialFilterExpression(exists(field)));
  }
}
