package dev.quotidian.web.transfer;

import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.http2.Http2ConnectionHandler;
import io.netty.handler.codec.http2.Http2Error;
import io.netty.handler.codec.http2.Http2Exception;
import io.netty.handler.codec.http2.Http2FrameListenerDecorator;
import io.netty.handler.codec.http2.Http2RemoteFlowController;
import io.netty.handler.codec.http2.Http2Stream;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import java.util.HashMap;
import java.util.Map;

/**
 * Tells {@link SlowClients} how much of each answer HTTP/2's flow control holds back. Those bytes
 * never reach the socket's queue, and a proxy's one connection may have many clients behind it.
 */
final class UnreadStreams extends Http2FrameListenerDecorator {
  private final Http2ConnectionHandler connection;
  private final ChannelHandlerContext context;
  private final SlowClients slowClients;
  private final Map<Integer, StreamAnswer> answers = new HashMap<>();

  UnreadStreams(ChannelHandlerContext context, SlowClients slowClients) {
    super(((Http2ConnectionHandler) context.handler()).decoder().frameListener());
    this.connection = (Http2ConnectionHandler) context.handler();
    this.context = context;
    this.slowClients = slowClients;
    connection.decoder().frameListener(this);
  }

  void watch(HttpServerRequest request) {
    Http2Stream stream = connection.connection().stream(request.streamId());
    if (stream != null) {
      answers.computeIfAbsent(stream.id(), id -> new StreamAnswer(stream, request.response()));
    }
  }

  @Override
  public void onWindowUpdateRead(ChannelHandlerContext context, int stream, int increment)
      throws Http2Exception {
    StreamAnswer answer = answers.get(stream);
    if (answer != null) {
      answer.granted += increment;
    }
    super.onWindowUpdateRead(context, stream, increment);
  }

  /** Returns whether anything is held back. */
  boolean measure() {
    boolean held = false;
    for (StreamAnswer answer : answers.values().toArray(StreamAnswer[]::new)) {
      held |= answer.measure();
    }
    return held;
  }

  private Http2RemoteFlowController flow() {
    return connection.encoder().flowController();
  }

  private final class StreamAnswer {
    private final Http2Stream stream;
    private final HttpServerResponse response;

    /** What the client has allowed beyond the first window. */
    private long granted;

    private long unread;
    private long sent;

    StreamAnswer(Http2Stream stream, HttpServerResponse response) {
      this.stream = stream;
      this.response = response;
      granted = (long) flow().windowSize(stream) - flow().initialWindowSize();
    }

    boolean measure() {
      if (stream.state() == Http2Stream.State.CLOSED) {
        answers.remove(stream.id());
      }
      long sentNow = flow().initialWindowSize() + granted - flow().windowSize(stream);
      long unreadNow = flow().hasFlowControlled(stream) ? response.bytesWritten() - sentNow : 0;
      if (unreadNow <= 0 && unread > 0) {
        slowClients.done(this);
      } else if (unreadNow > 0 && (unread <= 0 || sentNow != sent)) {
        slowClients.progress(this, unreadNow, () -> context.executor().execute(this::cancel));
      }
      unread = unreadNow;
      sent = sentNow;
      return unread > 0;
    }

    private void cancel() {
      // Quarkus's handler closes the whole connection.
      response.exceptionHandler(null);
      var unused =
          connection.resetStream(
              context, stream.id(), Http2Error.CANCEL.code(), context.newPromise());
      connection.flush(context);
    }
  }
}
