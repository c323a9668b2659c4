// The tracker's rows, in IndexedDB. It knows one key, the head, which every event changes.

/** @typedef {Record<string, string | null>} Rows */
/** @typedef {Record<string, Record<string, string>>} Found The rows under each prefix. */

/** Each site on a host has a database of its own. */
export const NAME = `mettle ${new URL(METTLE.root).pathname}`;

/** In format 1 they all shared this one. It is only read, as the rows under `OLDER`. */
const SHARED = "mettle";
const OLDER = "older/";

const HEAD = "head";
const STORE = "rows";

/** Another tab has written since this one last read. */
export class Overtaken extends Error {}

/** @param {string} name @param {boolean} create @returns {Promise<IDBDatabase>} */
function open(name, create) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => (create ? request.result.createObjectStore(STORE) : request.transaction?.abort());
    request.onsuccess = () => resolve(request.result);
    request.onerror = (event) => {
      event.preventDefault();
      reject(request.error);
    };
  });
}

/** @type {Promise<IDBDatabase> | null} */
let opening = null;

function database() {
  opening ??= open(NAME, true).then((opened) => {
    opened.onclose = opened.onversionchange = () => {
      opened.close();
      opening = null;
    };
    return opened;
  });
  return opening;
}

/** @param {IDBTransaction} transaction */
const finished = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

/** Gives a function that has the rows once the transaction is over.
 * @param {IDBObjectStore} store @param {string} prefix @returns {() => [string, string][]} */
function under(store, prefix) {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const [keys, texts] = [store.getAllKeys(range), store.getAll(range)];
  return () => keys.result.map((key, index) => [String(key), texts.result[index]]);
}

/** @param {string} prefix @returns {Promise<Record<string, string>>} */
async function readOlder(prefix) {
  const shared = await open(SHARED, false).catch(() => null);
  try {
    if (!shared?.objectStoreNames.contains(STORE)) return {};
    const transaction = shared.transaction(STORE);
    const rows = under(transaction.objectStore(STORE), prefix.slice(OLDER.length));
    await finished(transaction);
    return Object.fromEntries(rows().map(([key, text]) => [OLDER + key, text]));
  } finally {
    shared?.close();
  }
}

/**
 * Run `work` in one transaction, provided that the head is still `expected`. Undefined accepts any head.
 * @param {IDBTransactionMode} mode @param {string | null | undefined} expected
 * @param {(store: IDBObjectStore) => void} work @returns {Promise<string | null>} The head that was found.
 */
async function transact(mode, expected, work) {
  /** @type {unknown} */
  let cause;
  try {
    const transaction = (await database()).transaction(STORE, mode);
    const store = transaction.objectStore(STORE);
    const head = store.get(HEAD);
    head.onsuccess = () => {
      try {
        if (expected !== undefined && (head.result ?? null) !== expected) throw new Overtaken();
        work(store);
        transaction.commit();
      } catch (error) {
        cause = error;
        transaction.abort();
      }
    };
    await finished(transaction);
    return head.result ?? null;
  } catch (error) {
    if (!(cause instanceof Overtaken)) opening = null;
    throw cause ?? error;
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

  /** @param {string[]} prefixes @returns {Promise<Found>} */
  async read(prefixes) {
    const found = await this.#readOwn(prefixes.filter((prefix) => !prefix.startsWith(OLDER)));
    for (const prefix of prefixes) found[prefix] ??= await readOlder(prefix);
    return found;
  }

  /** @param {string[]} prefixes @returns {Promise<Found>} */
  async #readOwn(prefixes) {
    /** @type {ReturnType<typeof under>[]} */
    let stored = [];
    try {
      const head = await transact("readonly", this.isBehind ? undefined : this.#head, (store) => {
        stored = prefixes.map((prefix) => under(store, prefix));
      });
      if (!this.isBehind) this.#head = head;
      this.#unreadable = false;
    } catch (error) {
      // Storage that was never readable is taken as empty. A later write cannot overwrite it: its head will differ.
      if (error instanceof Overtaken || this.#head) throw error;
      [stored, this.#head, this.#unreadable] = [[], null, true];
    }
    /** @param {string} prefix @param {number} index */
    const latest = (prefix, index) => {
      const rows = Object.fromEntries(stored[index]?.() ?? []);
      for (const [key, text] of Object.entries(this.#unsaved)) {
        if (text === null) delete rows[key];
        else if (key.startsWith(prefix)) rows[key] = text;
      }
      return [prefix, rows];
    };
    return Object.fromEntries(prefixes.map(latest));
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
