/** Whether this server keeps an archive. Without one there are no profiles, ratings or exports. */

import { observable } from "../state/observable.js";
import { hasCode, request } from "./http.js";

/** Null until the server has said. @type {{kept: boolean | null}} */
export const archive = observable({ kept: null });

export async function askAboutArchive() {
  if (archive.kept !== null) return;
  try {
    await request("GET", "/v1/leaderboard?limit=1", { token: null });
    archive.kept = true;
  } catch (error) {
    if (hasCode(error, "no_archive")) archive.kept = false;
  }
}
