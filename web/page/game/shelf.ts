// Values that outlast the page, in IndexedDB. What the browser will not store is held in memory.

import * as database from "idb-keyval";
import { notify } from "../status.js";

let hasWarned = false;

export class Shelf {
  #store: database.UseStore;
  #unstored = new Map<string, unknown>();

  constructor(name: string) {
    this.#store = database.createStore(`pencilmark.${name}`, name);
  }

  async get(key: string): Promise<unknown> {
    return (
      this.#unstored.get(key) ??
      (await orElse(() => database.get<unknown>(key, this.#store), undefined))
    );
  }

  async entries(): Promise<[string, unknown][]> {
    const stored = await orElse(() => database.entries<string, unknown>(this.#store), []);
    return [...new Map([...stored, ...this.#unstored])];
  }

  async keys(): Promise<string[]> {
    const stored = await orElse(() => database.keys<string>(this.#store), []);
    return [...stored, ...this.#unstored.keys()];
  }

  async set(key: string, value: unknown): Promise<void> {
    try {
      await database.set(key, value, this.#store);
      this.#unstored.delete(key);
    } catch {
      this.#unstored.set(key, value);
      if (!hasWarned)
        notify("This browser will not store your games. To keep them, choose Games, then Export.");
      hasWarned = true;
    }
  }

  async delete(key: string): Promise<void> {
    this.#unstored.delete(key);
    await orElse(() => database.del(key, this.#store), undefined);
  }
}

/** A browser that forbids storage has nothing stored. */
export async function orElse<T>(read: () => T | Promise<T>, nothing: T): Promise<T> {
  try {
    return await read();
  } catch {
    return nothing;
  }
}
