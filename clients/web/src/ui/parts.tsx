/** Small parts that many screens share. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../messages/text.ts";
import { playerId } from "../state/session.ts";
import { Button } from "./button.tsx";

interface PanelProps {
  title: string;
  /** Small print beside the title. */
  note?: string;
  class?: string;
  children: ComponentChildren;
}

export function Panel({ title, note, children, ...props }: PanelProps) {
  return (
    <section class={`panel ${props.class ?? ""}`} aria-label={title}>
      <div class="panel-head">
        <h2>{title}</h2>
        <span class="count">{note}</span>
      </div>
      {children}
    </section>
  );
}

/** The big line at the top of results. */
export function Headline({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <section class="panel headline">
      <h2 dir="auto">{title}</h2>
      {children}
    </section>
  );
}

export function Bullets({ items }: { items: ComponentChildren[] }) {
  return <ul class="bullets">{items.map((item, at) => item && <li key={at}>{item}</li>)}</ul>;
}

export function Tags({ items, label }: { items: string[]; label?: string }) {
  return (
    <ul class="tags" aria-label={label}>
      {items.map((item) => (
        <li key={item} class="tag">
          {item}
        </li>
      ))}
    </ul>
  );
}

interface PersonProps {
  who: { id: string; name: string; bot?: boolean; team?: string | null };
  /** A further tag. */
  role?: string | false;
}

/** A player's name, with what marks them out. */
export function Person({ who: { id, name, bot, team }, role }: PersonProps) {
  const tag = id === playerId.value ? t("shell.you") : bot && t("shell.bot");
  return (
    <span class="person">
      <bdi>{name}</bdi>
      {tag && [" ", <span class="tag">{tag}</span>]}
      {role && <span class="tag">{role}</span>}
      {team && [" ", <bdi class="tag team">{team}</bdi>]}
    </span>
  );
}

interface TableProps {
  label: string;
  headings: string[];
  rows: { key?: string; cells: ComponentChildren[]; mine?: boolean }[];
}

/** A ranking. Its second column is the name, and takes the width that the others leave. */
export function Table({ label, headings, rows }: TableProps) {
  return (
    <table class="ranking" aria-label={label}>
      <thead>
        <tr>
          {headings.map((heading, at) => (
            <th key={at} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, cells, mine }, row) => (
          <tr key={key ?? row} class={mine ? "mine" : undefined}>
            {cells.map((cell, at) => (
              <td key={at}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface CappedProps<T> {
  people: T[];
  /** How many are shown at first. A list that is little longer is left whole. */
  most?: number;
  children: (shown: T[]) => ComponentChildren;
}

/** A long list of players, cut to its top and the player's own place until they ask for all. */
export function Capped<T extends { id: string }>({ people, most = 10, children }: CappedProps<T>) {
  const [whole, setWhole] = useState(false);
  if (people.length <= most * 1.5) return children(people);
  return (
    <div class="capped">
      {children(people.filter(({ id }, at) => whole || at < most || id === playerId.value))}
      <Button look="small" onClick={() => setWhole(!whole)}>
        {whole ? t("groups.showFewer") : t("groups.showAll", { count: people.length })}
      </Button>
    </div>
  );
}

/** A line over a scene: what the player is waiting for, and what they can do about it. */
export function Banner(props: {
  text: string;
  role?: "alert" | "status";
  children?: ComponentChildren;
}) {
  return (
    <div class="banner">
      <p role={props.role}>{props.text}</p>
      <div class="actions">{props.children}</div>
    </div>
  );
}
