/** Results, in either game: lists of words, beside a board that shows whichever is picked. */
import { type Signal, signal, useSignal } from "@preact/signals";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Results } from "../api/types.ts";
import { BoardControls, BoardView } from "../board/board.tsx";
import { t } from "../messages/text.ts";
import { type Picked, type WordItem, WordList } from "../ui/word-list.tsx";
import { isEntered } from "./sheets.ts";
import { WordCard } from "./word-card.tsx";

const Lists = createContext({
  language: "",
  picked: signal<Picked | null>(null),
});

interface Props {
  results: Results;
  /** For someone who may rule on words: the controls for the one that is picked. */
  judge?: (word: string) => ComponentChildren;
  /** The table in view, in a round that had several. */
  table?: number;
  class?: string;
  /** The panels. */
  children: ComponentChildren;
}

export function ResultsView({ results, judge, children, ...props }: Props) {
  const { language } = results;
  const picked = useSignal<Picked | null>(null);
  const lists = useMemo(() => ({ language, picked }), [language, picked]);
  return (
    <div class={`results ${props.class ?? ""}`}>
      <Exhibit results={results} picked={picked} judge={judge} table={props.table} />
      <div class="sheets">
        <Lists.Provider value={lists}>{children}</Lists.Provider>
      </div>
    </div>
  );
}

function Exhibit(
  props: Pick<Props, "results" | "judge" | "table"> & { picked: Signal<Picked | null> },
) {
  const { results, judge } = props;
  // A removed player's word goes with them.
  const isHere = ({ word }: WordItem) =>
    isEntered(results, word) || results.solution.some((each) => each.word === word);
  const picked = props.picked.value?.item;
  const item = picked && isHere(picked) ? picked : null;
  return (
    <div class="exhibit">
      <BoardView board={results.board} path={item?.path} />
      <div class="exhibit-side">
        <div class="word-card" aria-live="polite">
          {item ? (
            <WordCard results={results} item={item} table={props.table} />
          ) : (
            <p class="hint">{judge ? t("groups.pickToRule") : t("results.pick")}</p>
          )}
          {item && judge?.(item.word)}
        </div>
        <BoardControls board={results.board} />
      </div>
    </div>
  );
}

/** Within a `ResultsView`, a list whose words can be picked. */
export function Words({ label, items }: { label: string; items: WordItem[] }) {
  const { language, picked } = useContext(Lists);
  return (
    <WordList
      label={label}
      language={language}
      items={items}
      picked={picked}
      onPick={(choice) => (picked.value = choice)}
    />
  );
}

/** The same under a heading, or nothing if it has no words. */
export function WordGroup(props: {
  title: string;
  note?: string;
  class?: string;
  items: WordItem[];
}) {
  if (!props.items.length) return null;
  return (
    <div class={`sheet ${props.class ?? ""}`}>
      <h3>
        {props.title}
        {props.note && [" ", <span class="count">{props.note}</span>]}
      </h3>
      <Words label={props.title} items={props.items} />
    </div>
  );
}
