// The package's functions, each run in a worker of its own so that any of them can be ended.

import { XzReadableStream } from "xz-decompress";
import type { Package, Reply, Request } from "./worker.js";

type Functions = Omit<Package, "PencilmarkError" | "init">;

const MOST_IDLE = 3;
const idle: Worker[] = [];

/** All that a worker needs is held in memory, so that starting one never needs the network. */
const parts = Promise.all([script(), engine()]);

async function download(name: string): Promise<Blob> {
  const response = await fetch(name).catch(() => undefined);
  if (!response?.ok) throw new Error("the engine could not be loaded. Reload the page");
  return response.blob();
}

async function script(): Promise<string> {
  return URL.createObjectURL(await download("worker.js"));
}

/** It comes as xz, which is a quarter smaller than gzip, and asks nothing of the server. */
async function engine(): Promise<WebAssembly.Module> {
  const unpacked = new XzReadableStream((await download("engine.wasm.xz")).stream());
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer()).catch(() => {
    throw new Error("the engine did not start. It needs a browser with WebAssembly SIMD");
  });
}

async function newWorker(): Promise<Worker> {
  const [address, module] = await parts;
  const worker = new Worker(address, { type: "module" });
  worker.postMessage(module);
  return worker;
}

/** Rejects with the signal's reason if that is aborted first. */
export async function call<Name extends keyof Functions>(
  name: Name,
  parameters: Parameters<Functions[Name]>,
  signal?: AbortSignal,
): Promise<ReturnType<Functions[Name]>> {
  signal?.throwIfAborted();
  const worker = idle.pop() ?? (await newWorker());
  const reply = await exchange(worker, [name, parameters], signal);
  // After an error the engine's memory may be exhausted, so that worker is not used again.
  if ("value" in reply && idle.length < MOST_IDLE) idle.push(worker);
  else worker.terminate();
  signal?.throwIfAborted();
  if ("error" in reply) throw new Error(reply.error);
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
