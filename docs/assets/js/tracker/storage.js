// The tracker's rows, in IndexedDB. It knows one key, the head, which every event changes.

/** @typedef {Record<string, string | null>} Rows */

const HEAD = "head";
const STORE = "rows";

/** Another tab has written since this one last read. */
export class Overtaken extends Error {}

/** @type {Promise<IDBDatabase> | null} */
let opening = null;

function database() {
  opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("mettle");
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onclose = request.result.onversionchange = () => {
        request.result.close();
        opening = null;
      };
      resolve(request.result);
    };
  });
  return opening;
}

/**
 * Run `work` in one transaction, provided that the head is still `expected`. Undefined accepts any head.
 * @param {IDBTransactionMode} mode @param {string | null | undefined} expected
 * @param {(store: IDBObjectStore) => void} work @returns {Promise<string | null>} The head that was found.
 */
async function transact(mode, expected, work) {
  try {
    const transaction = (await database()).transaction(STORE, mode);
    const store = transaction.objectStore(STORE);
    const head = store.get(HEAD);
    return await new Promise((resolve, reject) => {
      head.onsuccess = () => {
        try {
          if (expected !== undefined && (head.result ?? null) !== expected) throw new Overtaken();
          work(store);
        } catch (error) {
          reject(error);
          transaction.abort();
        }
      };
      transaction.oncomplete = () => resolve(head.result ?? null);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    if (!(error instanceof Overtaken)) opening = null;
    throw error;
  }
}

export class Storage {
  /** @type {string | null | undefined} The stored head that this tab's rows go with. */
  #head;
  /** @type {Rows} What could not be stored. It is offered again with each later write. */
  #unsaved = {};
  #unreadable = false;

  get isBehind() {
    return Object.keys(this.#unsaved).length > 0;
  }

  get isFailing() {
    return this.isBehind || this.#unreadable;
  }

  /** Take up whatever is stored now, unless that would drop play that is not stored. */
  forget() {
    if (!this.isBehind) this.#head = undefined;
  }

  /** @param {string[]} keys @returns {Promise<Rows>} */
  async read(keys) {
    /** @type {IDBRequest[]} */
    let requests = [];
    try {
      const expected = this.isBehind ? undefined : this.#head;
      const head = await transact("readonly", expected, (store) => {
        requests = keys.map((key) => store.get(key));
      });
      if (!this.isBehind) this.#head = head;
      this.#unreadable = false;
    } catch (error) {
      // Storage that was never readable is taken as empty. A later write cannot overwrite it: its head will differ.
      if (error instanceof Overtaken || this.#head) throw error;
      [requests, this.#head, this.#unreadable] = [[], null, true];
    }
    /** @param {string} key @param {number} index */
    const row = (key, index) => (key in this.#unsaved ? this.#unsaved[key] : (requests[index]?.result ?? null));
    return Object.fromEntries(keys.map((key, index) => [key, row(key, index)]));
  }

  /** @param {Rows} writes */
  async write(writes) {
    const rows = { ...this.#unsaved, ...writes };
    try {
      await transact("readwrite", this.#head, (store) => {
        for (const [key, text] of Object.entries(rows)) text === null ? store.delete(key) : store.put(text, key);
      });
      [this.#head, this.#unsaved, this.#unreadable] = [rows[HEAD], {}, false];
    } catch (error) {
      if (error instanceof Overtaken && !this.isBehind) throw error;
      this.#unsaved = rows;
    }
  }
}
