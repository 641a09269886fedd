// The socket to the teacher's computer, which comes back by itself.

import { CODE } from "./dom.js";

const PING_MS = 5000;
// Lost Wi-Fi closes no socket, so only silence shows it.
const SILENCE_MS = 8000;
const FIRST_RETRY_MS = 200;
const SLOWEST_RETRY_MS = 2500;
// A finished page only looks out for the next lesson, which should not drain a phone.
const DONE_RETRY_MS = 6000;

export class Link {
  /**
   * `owner` has `key()`, `isDone()` and `wanted()`, which says whether to connect again, and is
   * told of `viewed(view, isFirst)`, `lost()` and `refused()`.
   */
  constructor(owner) {
    this.owner = owner;
    this.socket = null;
    this.ready = false;
    this.failures = 0;
    this.lastId = 0;
    this.waiting = new Map();
    setInterval(() => this.send({ do: "ping" }), PING_MS);
    addEventListener("online", () => this.wake());
    addEventListener("pageshow", () => this.wake());
    document.addEventListener("visibilitychange", () => this.wake());
  }

  connect() {
    this.close();
    const address = `${location.origin.replace("http", "ws")}/${CODE}/socket`;
    const socket = this.socket = new WebSocket(address);
    socket.onopen = () => this.write({ do: "hello", key: this.owner.key() }, () => this.drop());
    socket.onmessage = (event) => this.hear(JSON.parse(event.data));
    socket.onclose = () => this.drop();
    this.expect();
  }

  /** Sends a message if it can. `failed` gets the server's sentence if that is refused. */
  send(message, failed) {
    if (this.ready) this.write(message, failed);
  }

  write(message, failed) {
    const id = ++this.lastId;
    this.waiting.set(id, failed);
    this.socket.send(JSON.stringify({ id, ...message }));
    this.expect();
  }

  hear(message) {
    clearTimeout(this.silence);
    this.silence = null;
    if (message.refused === "code") {
      this.close();
      this.owner.refused();
    } else if (message.view) {
      const isFirst = !this.ready;
      this.ready = true;
      this.failures = 0;
      this.owner.viewed(message.view, isFirst);
    } else {
      const failed = this.waiting.get(message.reply);
      this.waiting.delete(message.reply);
      if (message.error) failed?.(message.error);
    }
    if (this.socket && (!this.ready || this.waiting.size)) this.expect();
  }

  expect() {
    this.silence ??= setTimeout(() => this.drop(), SILENCE_MS);
  }

  /** After a locked phone or a change of network, finds out at once whether the socket works. */
  wake() {
    if (document.hidden) return;
    if (this.socket) this.send({ do: "ping" });
    else if (this.owner.wanted()) this.connect();
  }

  drop() {
    this.close();
    this.owner.lost();
    if (!this.owner.wanted()) return;
    const wait = this.owner.isDone()
      ? DONE_RETRY_MS
      : Math.min(FIRST_RETRY_MS * 2 ** this.failures++, SLOWEST_RETRY_MS);
    // At random, so that a whole class does not come back in the same instant.
    this.retry = setTimeout(() => this.connect(), wait * (1 + Math.random()) / 2);
  }

  close() {
    clearTimeout(this.retry);
    clearTimeout(this.silence);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = this.silence = null;
    this.ready = false;
    this.waiting.clear();
  }
}
