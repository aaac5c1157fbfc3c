// Comes between a page and its room, in the same way for a WebSocket and for WebRTC's channels.

/** Runs in the page. "silent" loses all traffic, and "down" also ends each connection. */
function tapLine() {
  const line = { state: "up" };
  window.line = line;
  const isRoomSocket = (socket) => socket.url.includes("/ws?room=");
  const { send: sendOnSocket } = WebSocket.prototype;
  const { send: sendOnChannel } = RTCDataChannel.prototype;
  const { createDataChannel } = RTCPeerConnection.prototype;
  const deafen = (target) =>
    target.addEventListener("message", (event) => {
      if (line.state !== "up" && event.isTrusted) event.stopImmediatePropagation();
    });
  const pass = (message) => {
    if (line.state === "down") setTimeout(line.cut);
    if (line.state === "up") line.send(message);
  };

  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      if (isRoomSocket(this)) deafen(this);
    }

    send(message) {
      if (!isRoomSocket(this)) return sendOnSocket.call(this, message);
      line.send = (bytes) => sendOnSocket.call(this, bytes);
      line.cut = () => this.close();
      pass(message);
    }
  };

  RTCPeerConnection.prototype.createDataChannel = function (label, options) {
    const channel = createDataChannel.call(this, label, options);
    if (!options?.negotiated) return channel;
    deafen(channel);
    channel.send = (frame) => {
      const number = frame.slice(0, 1);
      line.send = (bytes) => sendOnChannel.call(channel, Uint8Array.of(...number, ...bytes));
      line.cut = () => {
        line.send([]);
        channel.dispatchEvent(new MessageEvent("message", { data: number.buffer }));
      };
      if (frame.length > 1) pass(frame.slice(1));
      else line.send([]);
    };
    return channel;
  };
}

/** For a guest's page, before it is opened. */
export async function unreliableLine(page) {
  await page.addInitScript(tapLine);
  return {
    setNetwork: (state) =>
      page.evaluate((state) => {
        window.line.state = state;
        if (state === "down") window.line.cut();
      }, state),
    /** Sends these bytes to the room, as if the page had. */
    inject: (bytes, times = 1) =>
      page.evaluate(
        ([bytes, times]) => {
          for (let sent = 0; sent < times; sent += 1) window.line.send(Uint8Array.from(bytes));
        },
        [bytes, times],
      ),
  };
}
