import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** It knows nothing of WebAssembly, as an older host would not. */
const TYPES = { ".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** Serves a folder under a prefix, and no more. While `isOff`, it answers 503 as a provider does. */
export async function serveFiles(folder, prefix) {
  const server = createServer(async ({ url }, response) => {
    if (host.isOff) return response.writeHead(503, { "Content-Type": "text/html" }).end("Asleep");
    const path = url.slice(prefix.length).split("?")[0].replace(/\/$/, "/index.html");
    const bytes = url.startsWith(prefix) && (await readFile(join(folder, path)).catch(() => undefined));
    if (!bytes) return response.writeHead(404).end();
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-store" }).end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    url: `http://127.0.0.1:${server.address().port}${prefix}`,
    isOff: false,
    kill() {
      server.closeAllConnections();
      server.close();
    },
  };
  server.unref();
  return host;
}
