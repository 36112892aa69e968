export const SAMPLE_RATE = 16000;

const RETRY_MILLIS = [250, 500, 1000, 2000, 3000];

/** A connection that says nothing for this long is taken to be broken. */
const PATIENCE_MILLIS = 15000;

/**
 * @typedef {object} TakeListener
 * @property {() => void} connected must send the cursor
 * @property {(message: SpeechMessage) => void} received
 * @property {() => void} troubled
 * @property {(failure?: {code: string, message: string}) => void} ended
 */

/**
 * One recording on its way to the server. It keeps all audio until the server has it on disk, and
 * connects again for as long as it takes. See docs/live.md.
 */
export class Take {
  name = crypto.randomUUID();
  /** The last segment that has been acted on. */
  applied = 0;
  samples = 0;
  stopped = false;
  /** Why there is no connection just now: "lost", "busy" or "disk-full". */
  trouble = "";

  /** @type {{first: number, pcm: Int16Array}[]} */
  #unsaved = [];
  #sent = 0;
  #heard = 0;
  /** How far the audio may run ahead of recognition; 0 until the server is ready. */
  #window = 0;
  #stopSent = false;
  #segments = Infinity;
  #failures = 0;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #connect;
  #listener;

  /**
   * @param {() => WebSocket} connect
   * @param {TakeListener} listener
   */
  constructor(connect, listener) {
    this.#connect = connect;
    this.#listener = listener;
  }

  get unheardSeconds() {
    return (this.samples - this.#heard) / SAMPLE_RATE;
  }

  /** @param {Int16Array} pcm */
  add(pcm) {
    this.#unsaved.push({ first: this.samples, pcm });
    this.samples += pcm.length;
    this.#pump();
  }

  stop() {
    this.stopped = true;
    this.#pump();
  }

  /** Until this is called, the audio only waits. */
  open() {
    const socket = this.#connect();
    this.#socket = socket;
    socket.onopen = () => {
      this.send({ type: "start", take: this.name, sampleRate: SAMPLE_RATE });
      this.#listener.connected();
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#retry("lost");
    this.#after(PATIENCE_MILLIS, () => this.#retry("lost"));
  }

  /**
   * Sends a message if there is a connection.
   * @param {object} message
   */
  send(message) {
    const socket = this.#socket;
    if (socket && socket.readyState === socket.OPEN) {
      socket.send(JSON.stringify(message));
    }
  }

  close() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = undefined;
    this.#window = 0;
    this.#stopSent = false;
    this.#segments = Infinity;
  }

  /** @param {LiveMessage} message */
  #receive(message) {
    this.#after(PATIENCE_MILLIS, () => this.#retry("lost"));
    switch (message.type) {
      case "ready":
        this.#sent = this.#heard = message.saved;
        this.#window = message.window;
        // A full disk takes the connection, and fails only at the audio.
        this.#become(this.trouble === "disk-full" ? this.trouble : "");
        break;
      case "ack":
        this.#failures = 0;
        this.#become("");
        this.#heard = message.heard;
        this.#unsaved = this.#unsaved.filter(
          ({ first, pcm }) => first + pcm.length > message.saved,
        );
        break;
      case "done":
        this.#segments = message.segments;
        break;
      case "error":
        return message.retry ? this.#retry(message.code) : this.#end(message);
      default:
        this.#listener.received(message);
    }
    return this.applied >= this.#segments ? this.#end() : this.#pump();
  }

  #pump() {
    if (this.#window === 0) {
      return;
    }
    for (const { first, pcm } of this.#unsaved) {
      const end = first + pcm.length;
      if (end > this.#heard + this.#window) {
        return;
      }
      if (end > this.#sent) {
        this.#socket?.send(frame(first, pcm));
        this.#sent = end;
      }
    }
    if (this.stopped && !this.#stopSent) {
      this.#stopSent = true;
      this.send({ type: "stop", samples: this.samples });
    }
  }

  /** @param {string} trouble */
  #become(trouble) {
    if (trouble !== this.trouble) {
      this.trouble = trouble;
      this.#listener.troubled();
    }
  }

  /** @param {string} code */
  #retry(code) {
    this.close();

    const wait = RETRY_MILLIS[Math.min(this.#failures++, RETRY_MILLIS.length - 1)];
    this.#after(wait, () => this.open());
    this.#become(["busy", "disk-full"].includes(code) ? code : "lost");
  }

  /** @param {{code: string, message: string}} [failure] */
  #end(failure) {
    this.close();
    this.#listener.ended(failure);
  }

  /**
   * @param {number} millis
   * @param {() => void} action
   */
  #after(millis, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, millis);
  }
}

/**
 * @param {number} first
 * @param {Int16Array} pcm
 */
function frame(first, pcm) {
  const bytes = new DataView(new ArrayBuffer(4 + pcm.byteLength));
  bytes.setUint32(0, first, true);
  pcm.forEach((sample, at) => bytes.setInt16(4 + 2 * at, sample, true));
  return bytes.buffer;
}
