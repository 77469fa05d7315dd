// The package's functions, each run in a worker of its own so that any of them can be ended.

import type { Package, Reply, Request } from "./worker.js";

type Functions = Omit<Package, "PencilmarkError">;

const MOST_IDLE = 2;
const idle: Worker[] = [];

/** Rejects with the signal's reason if that is aborted first. */
export async function call<Name extends keyof Functions>(
  name: Name,
  parameters: Parameters<Functions[Name]>,
  signal?: AbortSignal,
): Promise<ReturnType<Functions[Name]>> {
  signal?.throwIfAborted();
  const worker =
    idle.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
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
    worker.onerror = () => finish({ error: "the engine could not be loaded. Reload the page" });
    worker.postMessage(request);
  });
}
