import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';

const SMALLEST = 0.4;

function fit(box: HTMLElement): void {
  const child = box.firstElementChild;
  const overflows = (): boolean => child !== null && child.scrollHeight > child.clientHeight + 1;
  for (let scale = 1; scale >= SMALLEST; scale *= 0.92) {
    box.style.setProperty('--fit', String(scale));
    if (!overflows()) return;
  }
}

/** Sets `--fit` to the largest scale at which the box's child needs no scrolling, which a clicker cannot do. */
export function useFitted<E extends HTMLElement>(): RefObject<E> {
  const box = useRef<E>(null);
  const observer = useMemo(() => new ResizeObserver(([{ target }]) => fit(target as HTMLElement)), []);
  // A render may change what is in the box. Observing it afresh fits that too, once, before the next paint.
  useLayoutEffect(() => {
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  });
  return box;
}
