import { request } from "../api/http.js";
import { go } from "./router.js";

/** Where a link with a channel's short code leads. @type {import("./router.js").Screen} */
export async function codeScreen(_root, signal, code) {
  const { channel } = await request("GET", `/v1/codes/${code}`, { signal, token: null });
  go(`/channel/${channel}`, { replace: true });
}
