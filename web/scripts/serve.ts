// Serves a directory to this computer alone.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".xz": "application/x-xz",
};

export interface Site {
  server: Server;
  address: string;
}

/** With port 0, on any that is free. */
export async function serve(directory: string, port = 0): Promise<Site> {
  const server = createServer((request, response) => {
    // Parsing resolves every "..", so the path stays inside the directory.
    const path = new URL(`http://localhost${request.url ?? "/"}`).pathname.replace(
      /\/$/,
      "/index.html",
    );
    readFile(join(directory, path)).then(
      (bytes) => {
        const etag = `"${createHash("sha256").update(bytes).digest("hex")}"`;
        const headers = { etag, "content-type": TYPES[extname(path)] ?? "text/plain" };
        if (request.headers["if-none-match"] === etag) response.writeHead(304, headers).end();
        else response.writeHead(200, headers).end(bytes);
      },
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((resolve) => server.listen(port, "127.0.0.1", resolve));
  return { server, address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}
