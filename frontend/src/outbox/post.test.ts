import { afterEach, expect, test, vi } from "vitest";
import { isFinal, post } from "./post";

const WRITE = { key: "k", campaign: "c", method: "post", path: "actions/remember/", body: {} } as const;
const problem = (status: number, code: string) => Response.json({ status, code, detail: "No." }, { status });

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["a fault of the server's", problem(500, "server_error"), false],
  ["a proxy with no server behind it", new Response("Bad Gateway", { status: 502 }), false],
  ["a proxy's own 404", new Response("Not Found", { status: 404 }), false],
  ["a Wi-Fi's sign-in page", new Response("<h1>Welcome</h1>"), false],
  ["an expired sign-in", problem(401, "signed_out"), false],
  ["a stale CSRF token", problem(403, "csrf_failed"), false],
  ["too many requests", problem(429, "too_often"), false],
  ["a rule of the game", problem(409, "dead"), true],
  ["a proxy's limit on size", new Response("Too Large", { status: 413 }), true],
])("whether a change is given up after %s", async (_, response, final) => {
  vi.stubGlobal("fetch", async () => response);
  expect(await post(WRITE, 1000).catch(isFinal)).toBe(final);
});
