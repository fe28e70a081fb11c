/** The page's connection to the API. */
import { signal } from "@preact/signals";
import { Client } from "@quince/client";
import { translateNames } from "../messages/names.ts";
import { player } from "../state/session.ts";

/** The page's own address, with the server's path if it has one. It ends with a slash. */
export const SITE = new URL(".", location.href).href;

/** The address that other people reach the server by. */
export const PUBLIC_SITE =
  document.querySelector<HTMLLinkElement>("link[rel=canonical]")?.href ?? SITE;

export const api = new Client({
  baseUrl: SITE,
  token: () => player.peek()?.token,
  transform: translateNames,
});

export const reachable = signal(true);
api.reachability.on((value) => (reachable.value = value));
