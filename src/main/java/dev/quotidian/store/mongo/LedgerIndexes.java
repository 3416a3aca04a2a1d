package dev.quotidian.store.mongo;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Filters.exists;
import static com.mongodb.client.model.Filters.gt;
import static dev.quotidian.store.mongo.EntryDocuments.AUTHOR;
import static dev.quotidian.store.mongo.EntryDocuments.DAY;
import static dev.quotidian.store.mongo.EntryDocuments.HISTORY;
import static dev.quotidian.store.mongo.EntryDocuments.SHOWN_AT;
import static dev.quotidian.store.mongo.EntryDocuments.TICK;
import static dev.quotidian.store.mongo.EntryDocuments.UNTIMED;

import com.mongodb.client.model.Aggregates;
import com.mongodb.client.model.IndexModel;
import com.mongodb.client.model.IndexOptions;
import com.mongodb.client.model.Indexes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.bson.BsonNull;
import org.bson.conversions.Bson;

/**
 * The ledger's indexes, and how a query reaches them.
 *
 * <p>Each index is a random write for every showing. So a viewer's entry that claims its author,
 * and is thus in the index of claims, stays out of the index of times. A query by history must name
 * one of the two, or MongoDB scans the whole collection.
 */
final class LedgerIndexes {
  static final String COLLECTION = "ledger";

  /** The entries in the index of times, which has all of a shared history's. */
  static final Bson TIMED = eq(UNTIMED, BsonNull.VALUE);

  /** Those in the index of claims. With {@code $exists} in its place, each would be fetched. */
  static final Bson CLAIMED = gt(DAY, 0);

  private LedgerIndexes() {}

  static List<IndexModel> all() {
    return List.of(
        new IndexModel(
            Indexes.ascending(HISTORY, SHOWN_AT),
            new IndexOptions().name("times").partialFilterExpression(TIMED)),
        uniqueWherePresent(DAY, Indexes.ascending(HISTORY, DAY, AUTHOR)),
        uniqueWherePresent(TICK, Indexes.ascending(HISTORY, TICK)));
  }

  /** A pipeline that runs the stages on each index's matches. An entry can be in both. */
  static List<Bson> onBoth(Bson filter, Bson... stages) {
    List<Bson> pipeline = matching(and(filter, TIMED), stages);
    pipeline.add(Aggregates.unionWith(COLLECTION, matching(and(filter, CLAIMED), stages)));
    return pipeline;
  }

  private static List<Bson> matching(Bson filter, Bson... stages) {
    List<Bson> pipeline = new ArrayList<>(List.of(Aggregates.match(filter)));
    Collections.addAll(pipeline, stages);
    return pipeline;
  }

  private static IndexModel uniqueWherePresent(String field, Bson keys) {
    return new IndexModel(
        keys, new IndexOptions().unique(true).partialFilterExpression(exists(field)));
  }
}
