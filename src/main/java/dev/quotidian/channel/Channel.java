package dev.quotidian.channel;

import java.time.Instant;

/**
 * A named set of rules.
 *
 * @param id what its histories are filed under: kept when the rules change, and never reused
 * @param authorRuleSince when the author rule or its zone last changed. Earlier showings hold no
 *     claim on their author that the ledger could enforce, so the draw looks them up.
 */
public record Channel(String name, long id, Rules rules, Instant authorRuleSince) {}
