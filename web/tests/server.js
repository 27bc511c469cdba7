// A plain static server, without CORS headers unless asked for.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".xml": "application/xml",
  ".json": "application/json",
};

/**
 * Serves each folder under its prefix, and `pages` from memory, on a free port.
 * @param {Record<string, string>} folders
 * @param {{ cors?: string, gzip?: boolean, headers?: Record<string, string> }} options `cors` is the prefix that allows it.
 */
export async function serve(folders, { cors, gzip, headers: always } = {}) {
  /** @type {Map<string, { body: string | Buffer, headers?: Record<string, string> }>} */
  const pages = new Map();
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(request.url ?? "", "http://localhost").pathname).replace(/\/$/, "/index.html");
    const prefix = Object.keys(folders).find((prefix) => path.startsWith(prefix));
    const file = prefix && (await readFile(join(folders[prefix], path.slice(prefix.length))).catch(() => undefined));
    const body = pages.get(path)?.body ?? file;
    if (!body) return void response.writeHead(path === "/favicon.ico" ? 204 : 404).end();
    response.writeHead(200, {
      "content-type": TYPES[/** @type {keyof typeof TYPES} */ (extname(path))] ?? "application/octet-stream",
      ...(cors && path.startsWith(cors) && { "access-control-allow-origin": "*" }),
      ...(gzip && { "content-encoding": "gzip" }),
      ...always,
      ...pages.get(path)?.headers,
    });
    response.end(gzip ? gzipSync(body, { level: 9 }) : body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { origin: `http://127.0.0.1:${port}`, pages, close };
}

/** For a server that cannot choose its own. */
export async function freePort() {
  const { origin, close } = await serve({});
  close();
  return new URL(origin).port;
}
