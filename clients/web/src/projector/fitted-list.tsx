import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Type sizes, in em. */
const LARGEST = 1.9;
const PRECISION = 0.02;

/** Finds the largest type in which the whole list fits its box, by bisection. */
function fit(box: HTMLElement) {
  const list = box.firstElementChild as HTMLElement;
  let [fits, spills] = [0, LARGEST];
  while (spills - fits > PRECISION) {
    const size = (fits + spills) / 2;
    list.style.fontSize = `${size}em`;
    if (list.offsetWidth > box.clientWidth || list.offsetHeight > box.clientHeight) spills = size;
    else fits = size;
  }
  list.style.fontSize = `${fits}em`;
}

/** As many columns as make a list of these texts about square. */
export function columnsFor(texts: string[]) {
  const letters = texts.join("").length / texts.length;
  return Math.ceil(Math.sqrt((3 * texts.length) / (letters + 3)));
}

/** A list whose type is as large as its box allows with nothing cut short. */
export function FittedList(props: { columns?: number; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    // It reports once at the start too, so each render is fitted before it is painted.
    const observer = new ResizeObserver(() => fit(element));
    observer.observe(element);
    return () => observer.disconnect();
  });
  return (
    <div class="projector-fit" ref={box}>
      <ul style={{ "--columns": props.columns ?? 1 }}>{props.children}</ul>
    </div>
  );
}
