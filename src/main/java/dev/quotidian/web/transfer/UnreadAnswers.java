package dev.quotidian.web.transfer;

import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundBuffer;
import io.netty.channel.ChannelPipeline;
import io.netty.handler.codec.http2.Http2ConnectionHandler;
import io.netty.handler.codec.http2.Http2Error;
import io.netty.handler.codec.http2.Http2Exception;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpVersion;
import io.vertx.core.net.impl.ConnectionBase;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Tells {@link SlowClients} how much of a connection's output the client has not taken. It sits in
 * Netty's pipeline, since Vert.x counts an answer as sent once it is queued.
 */
public final class UnreadAnswers extends ChannelDuplexHandler {
  private final SlowClients slowClients;
  private @Nullable UnreadStreams streams;
  private long unread;
  private boolean polling;

  private UnreadAnswers(SlowClients slowClients) {
    this.slowClients = slowClients;
  }

  public static void watch(HttpServerRequest request, SlowClients slowClients) {
    if (request.connection() instanceof ConnectionBase connection) {
      ChannelPipeline pipeline = connection.channel().pipeline();
      UnreadAnswers answers = pipeline.get(UnreadAnswers.class);
      if (answers == null) {
        answers = new UnreadAnswers(slowClients);
        pipeline.addFirst(answers);
      }
      if (request.version() == HttpVersion.HTTP_2) {
        answers.streams(pipeline).watch(request);
      }
    }
  }

  /** Ends an answer at once, and drops what is queued of it. Call it on the event loop. */
  static void cutOff(HttpServerRequest request) {
    if (request.response().closed()) {
      return;
    }
    if (request.version() == HttpVersion.HTTP_2) {
      request.response().reset(Http2Error.CANCEL.code());
    } else if (request.connection() instanceof ConnectionBase connection) {
      var unused = connection.channel().pipeline().firstContext().close();
    }
  }

  private UnreadStreams streams(ChannelPipeline pipeline) {
    if (streams == null) {
      streams = new UnreadStreams(pipeline.context(Http2ConnectionHandler.class), slowClients);
    }
    return streams;
  }

  @Override
  public void flush(ChannelHandlerContext context) {
    context.flush();
    measure(context);
  }

  /**
   * When a cancelled stream's writes fail, Vert.x would close the connection with all its others.
   */
  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
    if (!(failure instanceof Http2Exception.StreamException)) {
      context.fireExceptionCaught(failure);
    }
  }

  private void measure(ChannelHandlerContext context) {
    ChannelOutboundBuffer queue = context.channel().unsafe().outboundBuffer();
    long now = queue == null ? 0 : queue.totalPendingWriteBytes() - queue.currentProgress();
    long before = unread;
    unread = now;
    if (now == 0 && before > 0) {
      slowClients.done(this);
    } else if (now > 0 && now != before) {
      // Closing from here skips Vert.x, which would first wait for the client to read.
      slowClients.progress(
          this,
          now,
          () -> {
            var unused = context.close();
          });
    }
    boolean heldBack = streams != null && streams.measure();
    if ((now > 0 || heldBack) && !polling) {
      polling = true;
      var unused = context.executor().schedule(() -> poll(context), 250, TimeUnit.MILLISECONDS);
    }
  }

  private void poll(ChannelHandlerContext context) {
    polling = false;
    measure(context);
  }
}
