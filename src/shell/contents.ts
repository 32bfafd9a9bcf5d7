// Marks, in the open contents, where the reader is and which exercises they have done.
import { effect } from '@preact/signals';
import { all, one, pageLanguage } from '#browser/page.ts';
import { bilingual } from '#i18n/languages.ts';
import { progressOf } from '#runtime/exercises/progress.ts';
import { stored } from '#storage/web.ts';
import './menus.ts';
import { lastPassed } from './place.ts';
import { doneKey } from './place-keys.ts';

const words = bilingual({
  en: { read: 'Read', done: (done: number, total: number): string => `Exercises done: ${done} of ${total}` },
  zh: { read: '已读', done: (done, total) => `练习共 ${total} 道，已完成 ${done} 道` },
});

export function markContents(): void {
  const here = `#${lastPassed('h2, h3')?.id ?? 'text'}`;
  for (const link of all<HTMLAnchorElement>('#contents ol a')) {
    if (link.getAttribute('href') !== here) link.removeAttribute('aria-current');
    else {
      link.setAttribute('aria-current', 'location');
      requestAnimationFrame(() => link.scrollIntoView({ block: 'nearest' }));
    }
  }
}

effect(() => {
  for (const part of all('#contents [data-part]')) {
    if (!stored('localStorage', doneKey(part.dataset.part ?? ''))) continue;
    part.classList.add('done');
    one('small', part).textContent = `✓ ${words[pageLanguage()].read}`;
  }
  for (const marks of all('#contents [data-exercises]:not([data-exercises=""])')) {
    const done = (marks.dataset.exercises ?? '').split(' ').map((path) => progressOf(path).solved.length > 0);
    marks.textContent = done.map((isDone) => (isDone ? '●' : '○')).join('');
    marks.title = words[pageLanguage()].done(done.filter(Boolean).length, done.length);
    marks.setAttribute('role', 'img');
    marks.setAttribute('aria-label', marks.title);
  }
});
