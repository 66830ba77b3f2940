// Talks to the server. A judgement stays in the browser's storage until the server says that it is on disk.

const PATIENCE_MS = 20000, RETRY_MS = 500;

export class Failure extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;  // 0 where the server did not answer.
  }
}

export async function ask(path, body) {
  const sending = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  let response, reply;
  try {
    response = await fetch(path, { ...sending, signal: AbortSignal.timeout(PATIENCE_MS) });
    reply = await response.json();
  } catch {
    throw new Failure(0, "");
  }
  if (!response.ok) throw new Failure(response.status, reply.error);
  return reply;
}

// Storage can be switched off or full. Each item has its own entry, so that two tabs never overwrite each other.
export class Shelf {
  constructor(prefix) {
    this.prefix = `corpusqa ${prefix} `;
    this.works = true;
  }

  attempt(action) {
    try {
      return action();
    } catch {
      this.works = false;
    }
  }

  get(name) { return this.attempt(() => JSON.parse(localStorage.getItem(this.prefix + name))); }
  put(name, value) { this.attempt(() => localStorage.setItem(this.prefix + name, JSON.stringify(value))); }
  remove(name) { this.attempt(() => localStorage.removeItem(this.prefix + name)); }

  all() {
    const names = this.attempt(() => Object.keys(localStorage)) ?? [];
    return names.filter(name => name.startsWith(this.prefix)).map(name => this.get(name.slice(this.prefix.length))).filter(Boolean);
  }
}

// The server often shares the processor, so it gets its work once the next case is on the screen. A hidden tab never paints.
export const afterPaint = action => document.hidden ? action() : requestAnimationFrame(() => setTimeout(action));

// crypto.randomUUID is missing on plain HTTP.
export const newKey = () => Array.from(crypto.getRandomValues(new Uint8Array(16)), byte => byte.toString(16).padStart(2, "0")).join("");

export class Outbox {
  constructor(desk, path, { changed, refused, saved }) {
    this.path = path;
    this.sent = 0;  // How many the server has answered.
    this.shelf = new Shelf(`${desk} outbox`);
    this.waiting = this.shelf.all().sort((a, b) => a.order - b.order);
    this.changed = changed;
    this.refused = refused;
    this.saved = saved;
    this.failure = null;
    this.sending = null;
  }

  add(judgement) {
    const entry = { ...judgement, key: newKey(), order: Math.max(Date.now(), (this.waiting.at(-1)?.order ?? 0) + 1) };
    this.shelf.put(entry.key, entry);
    this.waiting.push(entry);
    afterPaint(() => this.flush());
    return entry;
  }

  // Resolves when nothing is waiting.
  flush() {
    return this.sending ??= this.sendAll().finally(() => { this.sending = null; });
  }

  // In order, since a later judgement of a case replaces an earlier one. The key makes sending twice harmless.
  async sendAll() {
    while (this.waiting.length) {
      const entry = this.waiting[0];
      try {
        this.saved(await ask(this.path, entry));
      } catch (failure) {
        if (failure.status !== 422) {
          this.failure = failure;
          this.changed();
          await new Promise(resolve => setTimeout(resolve, RETRY_MS));
          continue;
        }
        this.refused(entry, failure.message);
      }
      this.failure = null;
      this.sent++;
      this.waiting.shift();
      this.shelf.remove(entry.key);
      this.changed();
    }
  }
}
