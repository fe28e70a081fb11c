import type { ComponentChildren } from "preact";

export function Card({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="projector-card" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Note({ children }: { children: string }) {
  return <p class="projector-note">{children}</p>;
}
