// Serves the built page on loopback.

import { after } from "node:test";
import { preview } from "vite";

const server = await preview({ preview: { host: "127.0.0.1", port: 0 }, logLevel: "silent" });
export const [address] = server.resolvedUrls.local;
after(() => server.close());
