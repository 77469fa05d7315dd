// Runs the package's functions off the page's thread.

export type Package = typeof import("../package/index.js");
export type Request = [name: keyof Package, parameters: unknown[]];
export type Reply = { value: unknown } | { error: string };

const loading = import("../package/index.js").catch(() => {
  throw new Error("the engine did not start. Reload the page, in a browser with WebAssembly SIMD");
});

async function answer([name, parameters]: Request): Promise<Reply> {
  try {
    const call = (await loading)[name] as (...parameters: unknown[]) => unknown;
    return { value: call(...parameters) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

onmessage = ({ data }: MessageEvent<Request>) =>
  void answer(data).then((reply) => postMessage(reply));
