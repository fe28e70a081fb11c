import type { ComponentChildren } from "preact";
import { t } from "../messages/text.ts";
import { type Page, usePages } from "../record/use-pages.ts";
import { useQuery } from "../state/query.ts";
import { Button } from "../ui/button.tsx";
import { Problem } from "../ui/fields.tsx";
import { messageOf } from "../ui/format.ts";
import { notifyOf } from "../ui/notices.tsx";

interface Props<T> {
  read: (after?: string) => Promise<Page<T>>;
  /** What to say if there is nothing. */
  empty: string;
  /** Draws one item. `reload` is for after an action that changes the list. */
  children: (item: T, reload: () => void) => ComponentChildren;
}

/** One of the administrators' lists, a page at a time. */
export function Listing<T extends { id: string }>(props: Props<T>) {
  const { data, error, reload } = useQuery(() => props.read(), []);
  return (
    <>
      {Boolean(error) && <Problem>{messageOf(error)}</Problem>}
      {data && <Items {...props} first={data} reload={reload} />}
    </>
  );
}

function Items<T extends { id: string }>(props: Props<T> & { first: Page<T>; reload: () => void }) {
  const { items, hasMore, readMore } = usePages(props.first, props.read);
  return (
    <>
      <ul class="admin-list">
        {items.map((item) => (
          <li key={item.id} class="panel">
            {props.children(item, props.reload)}
          </li>
        ))}
      </ul>
      {!items.length && !hasMore && <p class="panel empty">{props.empty}</p>}
      {hasMore && <Button onClick={() => readMore().catch(notifyOf)}>{t("record.more")}</Button>}
    </>
  );
}
