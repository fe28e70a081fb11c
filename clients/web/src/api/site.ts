/** Whose server this is, and whether it is by invitation. */
import { computed, signal } from "@preact/signals";
import { t } from "../messages/text.ts";
import { player } from "../state/session.ts";
import { api } from "./client.ts";

const inPage = (name: string) =>
  document.querySelector<HTMLMetaElement>(`meta[name=${name}]`)?.content;

const site = signal({ name: inPage("application-name"), access: inPage("access") });

/** For after a change. The page came with what was true then. */
export async function readSite() {
  site.value = await api.get("/v1/server");
}

/** Undefined if its administrators have given it none. */
export const ownName = computed(() => {
  const { name } = site.value;
  return name && name !== t("shell.quince") ? name : undefined;
});

export const byInvitation = computed(() => site.value.access === "invited");

/** A visitor has solo play, their groups, and the channels whose code they have shown. */
export const isVisitor = computed(
  () => byInvitation.value && !player.value?.invited && !player.value?.managed,
);

/** Where a link to a channel should lead. On an invited server, only its code lets a newcomer in. */
export const wayInto = (id: string, code?: string) =>
  byInvitation.value && code ? `/code/${code}` : `/channel/${id}`;
