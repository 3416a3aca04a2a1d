package dev.quotidian.draw;

import dev.quotidian.catalog.Selection;
import dev.quotidian.channel.Channel;
import dev.quotidian.draw.ledger.History;

/**
 * What a draw is for.
 *
 * @param selection the channel's own, or narrower
 */
public record Target(Channel channel, History history, Selection selection) {

  /** The channel's shared history, over all its quotes. */
  public static Target shared(Channel channel) {
    return new Target(channel, History.shared(channel), channel.rules().selection());
  }
}
