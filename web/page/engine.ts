// The package's functions, each run in a worker of its own so that any of them can be ended.

import { XzReadableStream } from "xz-decompress";
import type { Remedy } from "../package/types.js";
import type { Package, Reply, Request } from "./worker.js";

type Functions = Omit<Package, "PencilmarkError" | "init">;

const MOST_IDLE = 3;

/** An error of the engine's, with the options that would get past it. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly remedies: Remedy[] = [],
  ) {
    super(message);
  }
}

/** A build of the engine, and its workers that are waiting. */
class Engine {
  readonly idle: Worker[] = [];
  #module?: Promise<WebAssembly.Module>;

  constructor(private file: string) {}

  /** It is held in memory from then on, so that starting a worker never needs the network. */
  load(): Promise<WebAssembly.Module> {
    return (this.#module ??= compiled(this.file).catch((error: unknown) => {
      this.#module = undefined;
      throw error;
    }));
  }

  async worker(): Promise<Worker> {
    const waiting = this.idle.pop();
    if (waiting) return waiting;
    const [address, module] = await Promise.all([script, this.load()]);
    const worker = new Worker(address, { type: "module" });
    worker.postMessage(module);
    return worker;
  }
}

const script = download("worker.js").then((blob) => URL.createObjectURL(blob));
const [everyday, scanner] = [new Engine("engine.wasm.xz"), new Engine("scan/engine.wasm.xz")];

async function download(name: string): Promise<Blob> {
  const response = await fetch(name).catch(() => undefined);
  if (!response?.ok) throw new Error("the engine could not be loaded. Reload the page");
  return response.blob();
}

/** It comes as xz, which is a quarter smaller than gzip, and asks nothing of the server. */
async function compiled(file: string): Promise<WebAssembly.Module> {
  const unpacked = new XzReadableStream((await download(file)).stream());
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer()).catch(() => {
    throw new Error("the engine did not start. It needs a browser with WebAssembly SIMD");
  });
}

/** Rejects with the signal's reason if that is aborted first. */
export async function call<Name extends keyof Functions>(
  name: Name,
  parameters: Parameters<Functions[Name]>,
  signal?: AbortSignal,
): Promise<ReturnType<Functions[Name]>> {
  signal?.throwIfAborted();
  const engine = name === "scan" ? scanner : everyday;
  const worker = await engine.worker();
  const reply = await exchange(worker, [name, parameters], signal);
  // After an error the engine's memory may be exhausted, so that worker is not used again.
  if ("value" in reply && engine.idle.length < MOST_IDLE) engine.idle.push(worker);
  else worker.terminate();
  signal?.throwIfAborted();
  if ("error" in reply) throw new Refusal(reply.error, reply.remedies);
  return reply.value as ReturnType<Functions[Name]>;
}

function exchange(worker: Worker, request: Request, signal?: AbortSignal): Promise<Reply> {
  return new Promise((resolve) => {
    const finish = (reply: Reply): void => {
      signal?.removeEventListener("abort", cancel);
      resolve(reply);
    };
    const cancel = (): void => finish({ error: "cancelled" });
    signal?.addEventListener("abort", cancel);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => finish(data);
    worker.onerror = () => finish({ error: "the engine stopped. Reload the page" });
    if (signal?.aborted) cancel();
    else worker.postMessage(request);
  });
}
