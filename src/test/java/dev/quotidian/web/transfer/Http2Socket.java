package dev.quotidian.web.transfer;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.netty.handler.codec.http2.Http2FrameTypes;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.ByteBuffer;

/** Just enough of an HTTP/2 client to decide by hand how much each stream may be sent. */
final class Http2Socket implements AutoCloseable {
  private static final int END_STREAM_AND_HEADERS = 5;

  record Frame(byte type, int stream, int length) {}

  private final Socket socket;
  private int lastStream = -1;

  Http2Socket(int port) throws IOException {
    socket = new Socket(InetAddress.getLoopbackAddress(), port);
    socket.setSoTimeout(20_000);
    socket.getOutputStream().write("PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n".getBytes(US_ASCII));
    write(Http2FrameTypes.SETTINGS, 0, 0, new byte[0]);
    allow(0, 1 << 30);
  }

  /** Sends a request, and gives its stream. The path is shorter than 127 bytes. */
  int get(String path) throws IOException {
    // In HPACK: the method GET, the scheme http, the host "h", and then the path.
    byte[] start = {(byte) 0x82, (byte) 0x86, 1, 1, 'h', 4, (byte) path.length()};
    ByteBuffer headers = ByteBuffer.allocate(start.length + path.length());
    lastStream += 2;
    write(
        Http2FrameTypes.HEADERS,
        END_STREAM_AND_HEADERS,
        lastStream,
        headers.put(start).put(path.getBytes(US_ASCII)).array());
    return lastStream;
  }

  void allow(int stream, int bytes) throws IOException {
    write(Http2FrameTypes.WINDOW_UPDATE, 0, stream, ByteBuffer.allocate(4).putInt(bytes).array());
  }

  Frame read() throws IOException {
    DataInputStream in = new DataInputStream(socket.getInputStream());
    int lengthAndType = in.readInt();
    in.skipNBytes(1);
    Frame frame = new Frame((byte) lengthAndType, in.readInt(), lengthAndType >>> 8);
    in.skipNBytes(frame.length);
    return frame;
  }

  private void write(byte type, int flags, int stream, byte[] payload) throws IOException {
    ByteBuffer frame = ByteBuffer.allocate(9 + payload.length);
    frame.putInt(payload.length << 8 | type).put((byte) flags).putInt(stream).put(payload);
    socket.getOutputStream().write(frame.array());
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
