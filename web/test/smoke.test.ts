// Firefox and WebKitGTK play a little. No driver is needed: a page round the real one does it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { serve } from "../scripts/serve.js";
import { program } from "./programs.js";

/** Firefox then looks up no host, and shows no welcome. */
const PREFERENCES = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "browser.aboutwelcome.enabled": false,
};

const BROWSERS: Record<string, (folder: string) => [string, ...string[]]> = {
  Firefox(folder) {
    const lines = Object.entries(PREFERENCES).map(
      ([name, value]) => `user_pref("${name}", ${String(value)});`,
    );
    writeFileSync(join(folder, "user.js"), lines.join("\n"));
    return [
      program("FIREFOX", ["firefox-esr", "firefox"]),
      "--headless",
      "--no-remote",
      "--profile",
      folder,
    ];
  },
  WebKitGTK() {
    const folders = ["x86_64", "aarch64"].map((cpu) => `/usr/lib/${cpu}-linux-gnu/webkit2gtk-4.1`);
    return ["xvfb-run", "--auto-servernum", program("MINIBROWSER", ["MiniBrowser"], folders)];
  },
};

for (const [name, command] of Object.entries(BROWSERS)) {
  test(
    `${name} opens, plays, hints, sets and keeps a game`,
    { timeout: 300_000 },
    async (context) => {
      const folder = mkdtempSync(join(tmpdir(), "pencilmark-"));
      const root = join(folder, "site");
      cpSync("dist", join(root, "page"), { recursive: true });
      buildSync({ entryPoints: ["test/smoke.ts"], outdir: root, format: "esm" });
      const frame = `<iframe src="page/" width="390" height="720"></iframe>`;
      writeFileSync(
        join(root, "index.html"),
        `<!doctype html>${frame}<script type="module" src="smoke.js"></script>`,
      );
      const [path, ...words] = command(folder);
      const { server, address } = await serve(root);
      const env = { PATH: process.env.PATH, HOME: folder };
      // In a group of its own, so that its helpers end with it.
      const browser = spawn(path, [...words, address], { env, detached: true, stdio: "ignore" });
      context.after(() => {
        if (browser.pid && browser.exitCode === null) process.kill(-browser.pid);
        server.close();
        server.closeAllConnections();
        rmSync(folder, { recursive: true, maxRetries: 20 });
      });
      const outcome = await new Promise((resolve, reject) => {
        browser.on("error", reject).on("exit", (code) => resolve(`it ended with ${String(code)}`));
        server.on("request", ({ url = "" }) => {
          const told = new URL(url, address).searchParams.get("outcome");
          if (told !== null) resolve(told);
        });
      });
      assert.equal(outcome, "done");
    },
  );
}
