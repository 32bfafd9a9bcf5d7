// Turns the page's article into one pupil's homework.
import { effect } from '@preact/signals';
import { render, type JSX } from 'preact';
import { exerciseOf, loadExercises } from '#assessment/exercises.ts';
import { slideOf, type Question } from '#assessment/question.ts';
import { currentPage, givenPage, lessonText } from '#browser/current-page.ts';
import { all, languageOf, on, one, pageLanguage } from '#browser/page.ts';
import { readPageLink } from '#document/link.ts';
import type { Outline } from '#document/outline.ts';
import type { PageState } from '#runtime/state.ts';
import { NO_PAGE, OWN_PAGE, parseAssignment, type Assignment } from '../assignment.ts';
import { addressOf } from '../link.ts';
import { Notice } from '../Notice.tsx';
import { questionsFor } from '../questions.ts';
import { LmsSession } from '../scorm/lms-session.ts';
import { findApi, Lms } from '../scorm/lms.ts';
import { homeworkText } from '../words.ts';
import { DeviceSession } from './device-session.ts';
import { anchorOf, HandIn } from './HandIn.tsx';
import { Item, type PupilProps } from './Item.tsx';
import type { Session } from './session.ts';
import { Start } from './Start.tsx';
import { keepFiguresInTab } from './tab-figures.ts';

const root = document.documentElement;
const hasMeta = (name: string): boolean =>
  document.querySelector(`meta[name="playable-math/${name}"]`) !== null;

function part(content: JSX.Element, id: string): HTMLElement {
  const element = Object.assign(document.createElement('div'), { className: 'homework-part', id });
  render(content, element);
  return element;
}

function placeFirst(content: JSX.Element): void {
  const [first, header] = [part(content, 'homework-start'), document.querySelector('article > header')];
  if (header) header.after(first);
  else one('main').prepend(first);
}

/** Each item takes the place of the page's own, or else goes at the end. */
function placeItems(article: HTMLElement, props: PupilProps): void {
  for (const exercise of all('[data-exercise]', article)) exercise.hidden = true;
  for (const [index, question] of props.session.questions.entries()) {
    const item = part(<Item {...props} index={index} />, anchorOf(index));
    const asker = document.getElementById(slideOf(question));
    if (!asker) article.append(item);
    else if (question.kind === 'exercise') asker.after(item);
    else {
      // Choices and parts come with their own words.
      const lists = all(':is(ol, ul):not(.answer *, .homework-part *, li *)', asker);
      if (question.kind === 'choice' || question.stem !== undefined)
        lists.at(-1)?.toggleAttribute('hidden', true);
      const answer = asker.querySelector('.answer');
      if (answer) answer.before(item);
      else asker.append(item);
    }
  }
}

/** In a lesson, some headings have only the teacher's notes under them, or a question for the whole class. */
function hideEmptySections(article: HTMLElement): void {
  let hasContent = false;
  for (const block of all(':scope > :not(header)', article).reverse()) {
    if (block.matches('h2')) [block.hidden, hasContent] = [!hasContent, false];
    else
      hasContent ||= !block.matches(
        ':has(> .figure-body:only-child:empty, > .figure-body > .slide-title:only-child), .ask:not(:has(.homework-part))',
      );
  }
}

async function openSession(assignment: Assignment, questions: readonly Question[]): Promise<Session> {
  const lms = hasMeta('scorm') ? Lms.open(findApi()) : undefined;
  if (lms) {
    addEventListener('pagehide', () => lms.finish());
    document.addEventListener('visibilitychange', () => document.hidden && lms.commit());
    return new LmsSession(assignment, questions, lms);
  }
  const session = new DeviceSession(assignment, questions);
  if (hasMeta('scorm')) session.trouble.value = 'no-lms';
  await session.start();
  return session;
}

/** A package or a file holds no other page of the site, and leaving this one would end an LMS's session. */
function stayOnPage(): void {
  root.classList.add('homework-alone');
  on('click', 'a[href]:not([href^="#"], [download])', (link, event) => {
    if ((link as HTMLAnchorElement).origin === location.origin) event.preventDefault();
    else link.setAttribute('target', '_blank');
  });
}

/** The notebook draws the pupil's copy. A link of version 1 only names its lesson, whose copy is made here. */
async function drawnPage({ page, help, items }: Assignment): Promise<Outline | undefined> {
  if (page === NO_PAGE) return;
  const isDrawn = currentPage.peek() && document.querySelector('article');
  const drawn =
    isDrawn || new Promise((resolve) => document.addEventListener('pagechange', resolve, { once: true }));
  if (page !== OWN_PAGE) {
    const [text = '', { pupilsCopy }] = await Promise.all([
      lessonText(page, pageLanguage()),
      import('#document/pupils-copy.ts'),
    ]);
    givenPage.value = pupilsCopy(text, { shown: help ? items : [] });
  }
  await drawn;
  return currentPage.peek()?.outline;
}

async function show(assignment: Assignment, state: PageState): Promise<void> {
  const questions = questionsFor(assignment, await drawnPage(assignment));
  await loadExercises(questions);
  if (questions.some((question) => question.kind === 'exercise' && !exerciseOf(question)))
    return placeFirst(<Notice>{homeworkText[pageLanguage()].badLink.newer}</Notice>);

  const article = one('article');
  const language = languageOf(article);
  const title = assignment.title || homeworkText[language].homework;
  // To a pupil F5 means reload, not a lesson's slides.
  addEventListener('keydown', (event) => event.key === 'F5' && event.stopPropagation(), { capture: true });
  // The fragment holds the page, and a reload needs it.
  on('click', 'a[href^="#"]', (link, event) => {
    event.preventDefault();
    document.getElementById(decodeURIComponent(link.getAttribute('href')?.slice(1) ?? ''))?.scrollIntoView();
  });
  if (hasMeta('alone')) stayOnPage();
  document.title = title;
  article.querySelector('h1')?.replaceChildren(title);

  const props = { session: await openSession(assignment, questions), language };
  if (assignment.page !== NO_PAGE) keepFiguresInTab(state, props.session);
  placeItems(article, props);
  hideEmptySections(article);
  placeFirst(<Start {...props} />);
  article.append(part(<HandIn {...props} />, 'hand-in'));
  effect(() => void (root.dataset.homework = props.session.work.value ? 'begun' : 'waiting'));
}

export async function showHomework(link: string, state: PageState): Promise<void> {
  const { badLink } = homeworkText[pageLanguage()];
  const read = parseAssignment(link);
  if (!read.ok) return placeFirst(<Notice>{badLink[read.problem.code]}</Notice>);
  if (read.value.page === OWN_PAGE && !readPageLink(location.hash).ok)
    return placeFirst(<Notice>{badLink.damaged}</Notice>);
  const isLesson = read.value.page !== NO_PAGE && read.value.page !== OWN_PAGE;
  if (isLesson && !state.arrived.has('given')) {
    const up = document.querySelector('[data-notebook]') ? '' : '../';
    return location.replace(addressOf(pageLanguage(), OWN_PAGE, `?given&homework=${link}`, up));
  }
  await show(read.value, state).catch((error) => {
    console.error(error);
    placeFirst(<Notice>{badLink.offline}</Notice>);
  });
}
