import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import backUp from '../../components/gomoku/exercises/back-up/model.ts';
import backUpText from '../../components/gomoku/exercises/back-up/text.ts';
import { siteServer } from '../../src/cli/site-server.ts';
import { pageLink } from '../../src/document/link.ts';
import { questionFor } from '../../src/figure/exercise/model.ts';
import { sheetSeed } from '../../src/figure/exercise/sheet-seed.ts';
import { attachRelay } from '../../src/relay/relay.ts';
import { launch, pupil, startRelay, until } from '../class/support.ts';
import { expect, onWall, phone, seriousViolations, test as base } from './helpers.ts';
import { fillStorage, storedRecords } from './storage-helpers.ts';

const PAGE = `---
title: Our own lesson
---

<Notes>MARKER-IN-THE-NOTES</Notes>

<Ask id="vote" right="A">

Does order matter?

- Yes
- Only $\\frac{2^3}{n+1}$ times

<Answer>It does not.</Answer>

</Ask>

<Ask id="guess" takes="number" right="0.2500424242" tolerance="0.01">

What share?

<Answer>MARKER-IN-THE-ANSWER</Answer>

</Ask>

<Ask id="exit" takes="text">

Before you go:

1. What did you learn?
2. What is unclear?

</Ask>

<Exercise of="gomoku/back-up" />

<Figure id="toy" of="lights-out/play">Switch them off.</Figure>

<Ask id="rows" takes="chases">Chase your row.</Ask>

<Ask id="ways" takes="solutions">Solve it.</Ask>

<Ask id="coins" takes="flips">Fake a coin.</Ask>

<Ask id="tell">What gives it away?</Ask>

<Figure id="game" of="gomoku/play" state="depth=1">Vote for a move.</Figure>
`;

/** The site with its relay, as `serve --lan` has them, but on loopback alone. */
async function classServer(port = 0) {
  const server = siteServer('dist', () => origin);
  server.prependListener('request', ({ headers }) => delete headers['accept-encoding']);
  const relay = attachRelay(server);
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    port: server.address().port,
    stop: () => Promise.all([relay.close(), server.closeAllConnections()]),
  };
}

const test = base.extend({ reducedMotion: 'reduce', viewport: { width: 1024, height: 768 } });
const counts = (wall) => wall.locator('.results .bar');

async function nameGroup(wall, name) {
  await wall.getByLabel('Group').selectOption('A new group…');
  await wall.getByLabel('Name of the group').fill(name);
}

/** Starts a class on our own page, and gives its code. */
async function startClass(wall, server) {
  await wall.goto(`${server.origin}/en/notebook/?view=slides${pageLink(PAGE).value}`);
  await wall.getByRole('button', { name: 'Class', exact: true }).click();
  await nameGroup(wall, '9A');
  await wall.getByRole('button', { name: 'Start a class' }).click();
  await expect(wall.locator('.invitation .qr svg')).toBeVisible();
  return (await wall.locator('.invitation .code').textContent()).replace(/\D/g, '');
}

/** Gives all that a device has been sent and has stored, as one text. */
function overhear(page) {
  const heard = [];
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => heard.push(String(payload))));
  page.on('response', (response) =>
    heard.push(
      response.url(),
      response.text().catch(() => ''),
    ),
  );
  return async () => {
    const kept = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, location.href]));
    return [
      ...(await Promise.all(heard)),
      kept,
      JSON.stringify(await storedRecords(page)),
      await page.content(),
    ].join();
  };
}

async function saved(page, button) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button }).click(),
  ]);
  return {
    name: download.suggestedFilename(),
    rows: Papa.parse(readFileSync(await download.path(), 'utf8').trim()).data,
  };
}

const forgive = (errors, pattern) =>
  errors.splice(0, Infinity, ...errors.filter((error) => !pattern.test(error)));

/** Dispatched in the page, since a puzzle takes many presses. */
const chase = (page) =>
  onWall(page).evaluate(async (slide) => {
    const firstLit = () =>
      [...slide.querySelectorAll('.lamps path')].findIndex((lamp) => lamp.matches('.on'));
    for (let presses = 0; presses < 20 && firstLit() >= 0 && firstLit() < 20; presses++) {
      const below = slide.querySelectorAll('.cells rect')[firstLit() + 5];
      below.dispatchEvent(new MouseEvent('click', { bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
    }
  });

test('an answer from a phone that was offline while the wall showed the answer is late', async ({
  page: wall,
  context,
}) => {
  const server = await classServer();
  context.on('dialog', (dialog) => dialog.accept());
  const code = await startClass(wall, server);
  const [ann, bo] = [await pupil(server.origin, 'Ann', { code }), await pupil(server.origin, 'Bo', { code })];
  try {
    await wall.keyboard.press('PageDown');
    const { lesson } = ann.scene.value;
    const { seed, number } = bo.seat.value;
    const solved = backUp.solve(questionFor(backUp, sheetSeed(seed, number, 'gomoku/back-up')));
    ann.answer(`${lesson} ask-vote 1`, '0');
    await until(() => ann.unsent.length === 0);
    bo.stop();
    await wall.evaluate(() => (location.hash = 'ask-vote'));
    await onWall(wall).locator('.answer summary').click();
    await until(() => ann.scene.value.answer);
    await wall.evaluate(() => (location.hash = 'exercise-back-up'));
    await until(() => ann.scene.value.slide === 'exercise-back-up');
    await wall.keyboard.press('PageDown');
    await expect(onWall(wall).locator('input').first()).not.toHaveValue('');
    bo.answer(`${lesson} ask-vote 1`, '0');
    bo.answer(`${lesson} exercise-back-up 1`, JSON.stringify({ answer: solved }));
    bo.connect(server.origin);

    const view = await context.newPage();
    await view.goto(`${server.origin}/en/class/`);
    await expect(view.locator('.class-pupils li')).toHaveText([/^Ann(?!.*Late)/, 'BoLateDone']);
    await expect(view.locator('.late-answers p')).toHaveText([
      /^Does order matter.*shown: Bo$/,
      /shown: Bo$/,
    ]);
    const { rows } = await saved(view, 'End the class');
    expect(rows.map((row) => row.at(-1))).toEqual([
      'Notes',
      '',
      'Late (after the answer was shown): questions 1, 2.',
    ]);
    await view.getByRole('link', { name: 'Our own lesson' }).click();
    await expect(view.locator('.marks tbody td button')).toHaveText(['✓', '–', '✓Late', '✓Late']);
    expect(await seriousViolations(view, 'article')).toEqual([]);
  } finally {
    for (const phone of [ann, bo]) phone.stop();
    await wall.close();
    await server.stop();
  }
});

test('a class is taught from a teacher’s own page', async ({ page: wall, context, browser, errors }) => {
  let server = await classServer();
  context.on('dialog', (dialog) => dialog.accept());
  const code = await startClass(wall, server);
  const link = await wall.locator('.invitation .qr').getAttribute('aria-label');

  const mobile = await (
    await browser.newContext({ ...phone, serviceWorkers: 'block', reducedMotion: 'reduce' })
  ).newPage();
  const received = overhear(mobile);
  mobile.on('pageerror', (error) => errors.push(String(error)));
  // A second pupil has the phone's own code, without the cost of its screen.
  const other = await pupil(server.origin, '<b>=李', { code });
  const sends = async (slide, value) => {
    other.answer(`${other.scene.value.lesson} ${slide}`, value);
    await until(() => other.unsent.length === 0);
  };
  const view = await context.newPage();
  const turnTo = async (id) => {
    await wall.evaluate((id) => (location.hash = id), id);
    await expect(mobile.locator(`#${id}.on-wall:not([inert])`)).toBeVisible();
  };

  await test.step('joining', async () => {
    await mobile.goto(link);
    await mobile.getByLabel('Your name or seat number').fill('<B>=李');
    await mobile.getByRole('button', { name: 'Join' }).click();
    await expect(mobile.locator('.join')).toContainText('has this name or seat already');
    await mobile.getByLabel('Your name or seat number').fill('07');
    await mobile.getByRole('button', { name: 'Join' }).click();
    await expect(onWall(mobile).locator('h1')).toHaveText('Our own lesson');
    await expect(wall.locator('.invitation')).toContainText('2 pupils joined');
    await wall.keyboard.press('PageDown');
    await expect(wall.locator('.invitation')).toHaveCount(0);
  });

  await test.step('two votes, across a restart of the relay and a reload of each end', async () => {
    await turnTo('ask-vote');
    await expect(mobile.getByText('It does not.').filter({ visible: true })).toHaveCount(0);
    await sends('ask-vote 1', '1');
    await server.stop();
    await expect(mobile.locator('.pupil-bar')).toContainText('Reconnecting');
    await expect(wall.locator('.class-alarm')).toContainText('out of reach');
    await mobile.getByRole('button', { name: 'Yes' }).click();
    server = await classServer(server.port);
    await Promise.all([wall.reload(), mobile.reload()]);
    await expect(wall.locator('.class-button')).toContainText('2 of 2 answered');
    forgive(errors, /WebSocket|ERR_CONNECTION|ERR_EMPTY|Failed to fetch/);
    await wall.keyboard.press('PageDown');
    await expect(counts(wall)).toHaveText(['1', '1']);
    await expect(wall.locator('.results')).not.toContainText('李');
    await expect(mobile.getByRole('button', { name: 'Yes' })).toBeDisabled();

    await wall.getByRole('button', { name: 'Vote again' }).click();
    await mobile.getByRole('button', { name: 'Only' }).click();
    await expect(wall.locator('.class-button')).toContainText('1 of 2 answered');
    await wall.keyboard.press('PageDown');
    await expect(counts(wall)).toHaveText(['1', '0', '1', '1']);
    await wall.keyboard.press('PageDown');
    await expect(onWall(wall).locator('.answer')).toHaveAttribute('open');
    await expect(wall.locator('.results')).toHaveCount(0);
    await expect(onWall(mobile)).toContainText('It does not.');

    await wall.locator('.class-button').click();
    await wall.getByRole('button', { name: 'Vote again' }).click();
    await expect(wall.getByRole('dialog')).toHaveCount(0);
    await expect(onWall(wall).locator('.answer')).not.toHaveAttribute('open');
    await expect(mobile.getByRole('button', { name: 'Yes' })).toBeEnabled();
  });

  await test.step('numbers, and names only when asked for', async () => {
    await turnTo('ask-guess');
    await mobile.getByLabel('Your answer').fill('a lot');
    await mobile.getByRole('button', { name: 'Send' }).click();
    await expect(mobile.locator('.entry-problem')).toHaveText(/number/);
    // It counts though Send is not pressed.
    await mobile.getByLabel('Your answer').fill('25%');
    await expect(mobile.locator('.entry-problem')).toBeEmpty();
    await sends('ask-guess 1', '1/4');
    await view.goto(`${server.origin}/en/class/`);
    await view.getByLabel('Names on the wall').check();
    await expect(view.locator('.class-pupils')).not.toContainText('away');
    await view.keyboard.press('PageDown');
    await expect(counts(wall)).toHaveText(['2']);
    await expect(wall.locator('.results .names')).toHaveText('07, <b>=李');
    await view.getByLabel('Names on the wall').uncheck();
  });

  await test.step('a question in parts, a draft, full storage, and answers picked for the wall', async () => {
    await turnTo('ask-exit');
    const part = (name) => mobile.getByRole('group', { name });
    await part('What did you learn?').getByLabel('Your answer').fill('Order is nothing');
    await turnTo('ask-guess');
    await turnTo('ask-exit');
    await expect(part('What did you learn?').getByLabel('Your answer')).toHaveValue('Order is nothing');

    await fillStorage(wall);
    await part('What did you learn?').getByRole('button', { name: 'Send' }).click();
    for (const page of [wall, view])
      await expect(page.locator('.class-alarm')).toContainText('Storage is full');
    await expect(mobile.locator('.pupil-bar')).toContainText('Sending');
    await fillStorage(wall, false);
    await part('What is unclear?').getByLabel('Your answer').fill('The rest');
    await part('What is unclear?').getByRole('button', { name: 'Send' }).click();
    await expect(mobile.locator('.pupil-bar')).toContainText('Sent');
    await expect(view.locator('.class-alarm')).toBeEmpty();

    await sends('ask-exit/1 1', 'Nothing');
    await view
      .getByRole('listitem')
      .filter({ hasText: 'Order is nothing' })
      .getByLabel('Pick for the wall')
      .check();
    await wall.keyboard.press('PageDown');
    await expect(wall.locator('.results .cards li')).toHaveText(['Order is nothing']);
    await expect(wall.locator('.results')).toContainText('1 of 2 answers');
    await wall.keyboard.press('PageDown');
    await expect(wall.locator('.results h2')).toContainText('What is unclear?');
    await expect(wall.locator('.results .cards li')).toHaveText(['The rest']);
  });

  await test.step('an exercise with a seed for each seat, marked by the teacher’s browser', async () => {
    await turnTo('exercise-back-up');
    const { seed, number } = other.seat.value;
    const question = (seat) => questionFor(backUp, sheetSeed(seed, seat, 'gomoku/back-up'));
    await sends('exercise-back-up 1', JSON.stringify({ answer: backUp.solve(question(number)) }));
    const card = mobile.locator('.exercise-card');
    await expect(card.locator('.attempt > .controls button')).toHaveText(['Check']);
    await view.getByLabel('Hints on the phones').check();
    for (const hint of backUpText.texts.en.hints(question(7))) {
      await card.getByRole('button', { name: 'Hint' }).click();
      await expect(card).toContainText(hint);
    }
    await expect(card.getByRole('button', { name: 'Hint' })).toBeDisabled();
    await expect(card).not.toContainText(backUpText.texts.en.solution(question(7)));
    await view.getByLabel('Solutions on the phones').check();
    await expect(card.getByRole('button', { name: 'Show solution' })).toBeEnabled();
    for (const wrong of ['98', '99']) {
      await card.evaluate(async (slide, wrong) => {
        for (const field of slide.querySelectorAll('input')) {
          Object.assign(field, { value: wrong }).dispatchEvent(new Event('input'));
          await new Promise((resolve) => setTimeout(resolve));
        }
      }, wrong);
      await mobile.getByRole('button', { name: 'Check' }).click();
    }
    await expect(view.locator('.class-pupils li')).toHaveText(['07LateStuck', '<b>=李Done']);
    await expect(view.locator('.commonest')).toContainText('(1 pupil)');
    await view.locator('.class-pupils').getByRole('button', { name: '07' }).click();
    await view.getByLabel('Put on the wall').check();
    await expect(wall.locator('.spotlight input').first()).toHaveValue('99');
    const leavesOfSeat7 = question(7)
      .forks.slice(0, 4)
      .flatMap(({ below }) => below.map(String));
    const leaves = (within) => within.locator('.leaf').filter({ visible: true });
    await expect(leaves(wall.locator('.spotlight'))).toHaveText(leavesOfSeat7);
    await expect(leaves(onWall(mobile))).toHaveText(leavesOfSeat7);
    expect(await seriousViolations(view, 'article')).toEqual([]);
  });

  await test.step('pacing, and a figure of one’s own', async () => {
    await turnTo('figure-toy');
    await onWall(mobile).locator('.cells rect').nth(3).click();
    await expect(onWall(mobile)).toContainText('1 press');
    await expect(onWall(wall)).toContainText('0 presses');
    await view.getByRole('button', { name: 'Send the wall’s figure' }).click();
    await expect(onWall(mobile)).toContainText('0 presses');
    await view.getByLabel('Paused').check();
    await expect(mobile.locator('.paused')).toBeVisible();
    await view.getByLabel('Roam freely').check();
    await mobile.getByRole('button', { name: 'Previous slide' }).click();
    await expect(onWall(mobile)).toHaveId('exercise-back-up');
    await view.getByLabel('Follow the wall').check();
    await expect(onWall(mobile)).toHaveId('figure-toy');
  });

  await test.step('the class as data', async () => {
    await turnTo('ask-rows');
    await sends('ask-rows 1', '1'.padEnd(25, '0'));
    await chase(mobile);
    await expect(wall.locator('.class-button')).toContainText('1 of 2');
    await wall.keyboard.press('PageDown');
    await expect(wall.locator('.findings li')).toHaveText(['B']);
    await expect(wall.locator('.findings').getByLabel('11100')).toBeVisible();

    await turnTo('ask-ways');
    await chase(mobile);
    for (const letter of (await onWall(mobile).getByRole('status').textContent()).match(/\b[A-E]\b/g) ?? [])
      await onWall(mobile).locator('.cells rect').nth('ABCDE'.indexOf(letter)).click();
    await chase(mobile);
    await expect(wall.locator('.class-button')).toContainText('1 of 2');
    await wall.keyboard.press('PageDown');
    await expect(wall.locator('.results')).toContainText('1 pupil solved it');

    await turnTo('ask-coins');
    await mobile.getByRole('button', { name: 'Heads' }).click();
    await expect(onWall(mobile)).toContainText('1 / 40');
    await sends('ask-coins 1', `${'HHHT'.repeat(10)} ${'HHHHHTHT'.repeat(5)}`);
    await wall.keyboard.press('PageDown');
    await expect(wall.locator('.results .panels p')).toHaveText(['Mean: 3.0', 'Mean: 5.0']);

    await turnTo('ask-tell');
    await expect(onWall(mobile).getByRole('img', { name: 'Your made-up flips: H' })).toBeVisible();
    await expect(onWall(mobile).getByRole('textbox')).toHaveCount(0);

    await turnTo('figure-game');
    await until(() => other.scene.value.game);
    await sends('figure-game 1', `${other.scene.value.game}a1`);
    await wall.keyboard.press('PageDown');
    await expect(wall.locator('.results th')).toHaveText(['a1']);
    await wall.keyboard.press('PageDown');
    await until(() => /a1[a-o]\d+$/.test(other.scene.value.game));
    await expect(wall.locator('.class-button')).toContainText('0 of 2');
    await expect(onWall(mobile).getByLabel('a1, black')).toHaveCount(1);
  });

  await test.step('nothing of the notes or the key has reached the phone', async () => {
    const all = await received();
    expect(all).toContain('Does order matter?');
    expect(all.match(/MARKER-IN|2500424242|right=\\?"A/g)).toBeNull();
    expect((await storedRecords(mobile)).map(({ collection }) => collection)).toEqual(['class-tickets']);
  });

  await test.step('the end saves the marks, and leaves them in the gradebook', async () => {
    const { name, rows } = await saved(view, 'End the class');
    expect(name).toMatch(/^9A \d{4}-\d\d-\d\d Our own lesson\.csv$/);
    expect(rows.slice(1).map((row) => row.slice(0, 12))).toEqual([
      [
        "'07",
        '1',
        '3',
        'A. Yes',
        'B. Only (2^3)/(n+1) times',
        '',
        '0',
        '25%',
        '1',
        'Order is nothing',
        'The rest',
        '0',
      ],
      ['<b>=李', '2', '3', 'B. Only (2^3)/(n+1) times', '', '', '0', "'1/4", '1', 'Nothing', '', '1'],
    ]);
    await expect(mobile.locator('.join')).toContainText('The class is over');
    expect(await storedRecords(mobile)).toEqual([]);
    await expect(view.locator('.teachers-view')).toHaveCount(0);
    await view.getByRole('link', { name: 'Our own lesson' }).click();
    await expect(view.locator('.marks tbody td:first-of-type')).toHaveText(['1 / 3', '2 / 3']);
    expect(await seriousViolations(view, 'article')).toEqual([]);
  });
  other.stop();
  await mobile.context().close();
  await Promise.all([wall.close(), view.close()]);
  await server.stop();
});

test('a static site teaches one of our lessons through a relay that the teacher names', async ({
  page: wall,
  browser,
  errors,
}) => {
  const relay = await startRelay();
  await wall.goto('/en/gomoku/teach/?view=slides');
  const [vote, answered] = await Promise.all(
    ['.choices', '.answer'].map((part) => wall.locator(`.ask:has(${part})`).first().getAttribute('id')),
  );
  const secrets = await wall.locator('.ask > * > .for-presenter, article > p').allTextContents();
  const turnTo = async (id) => {
    await wall.evaluate((id) => (location.hash = id), id);
    await expect(onWall(wall)).toHaveId(id);
  };
  await wall.getByRole('button', { name: 'Class', exact: true }).click();
  await wall.getByText('With phones, through a relay').click();
  await wall.getByLabel('Your school’s relay').fill(`127.0.0.1:${relay.port}`);
  await wall.getByRole('button', { name: 'Start with this relay' }).click();
  await expect(wall.locator('.invitation .qr svg')).toBeVisible();
  await turnTo(vote);

  const mobile = await (await browser.newContext({ ...phone, serviceWorkers: 'block' })).newPage();
  const received = overhear(mobile);
  await mobile.goto(await wall.locator('.invitation .qr').getAttribute('aria-label'));
  await mobile.getByLabel('Your name or seat number').fill('Ann');
  await mobile.getByRole('button', { name: 'Join' }).click();
  await mobile.locator('.choice-buttons button').first().click();
  await expect(mobile.locator('.pupil-bar')).toContainText('Sent');
  const all = await received();
  const phrases = secrets.flatMap((words) => /[A-Za-z ,.]{70}/.exec(words) ?? []);
  expect([phrases.length > 10, phrases.filter((phrase) => all.includes(phrase))]).toEqual([true, []]);
  await expect(onWall(mobile)).not.toHaveAttribute('data-heading', /min\)/);

  await mobile.getByRole('button', { name: '中文' }).click();
  await expect(mobile.locator('.pupil-bar')).toContainText('已送达');
  await expect(mobile.locator(`#${vote}.on-wall p`).first()).toHaveText(/\p{Script=Han}/u);

  // The next period, in the same window.
  await wall.keyboard.press('PageDown');
  await turnTo(answered);
  await onWall(wall).locator('.answer summary').click();
  await expect(onWall(wall).locator('.answer')).toHaveAttribute('open');
  const firstLesson = wall.url();
  await wall.goto('/en/randomness/teach/?view=slides#ask-due');
  await expect(mobile.locator('#ask-due.on-wall')).toBeVisible();
  await onWall(wall).locator('.answer summary').click();
  await expect(mobile.locator('.shown-answer')).toBeVisible();
  await wall.locator('.class-button').click();
  await wall.getByRole('button', { name: 'Start the next class' }).click();
  expect((await saved(wall, 'Start with this relay')).rows[1][0]).toBe('Ann');
  await expect(wall.locator('.invitation')).toContainText('0 pupils joined');
  await expect(onWall(wall).locator('.answer')).not.toHaveAttribute('open');
  await expect(mobile.locator('.join')).toContainText('下课了');

  await wall.goto(firstLesson);
  await expect(wall.locator('.invitation')).toContainText('0 pupils joined');
  await expect(onWall(wall)).toHaveId(answered);
  await expect(onWall(wall).locator('.answer')).not.toHaveAttribute('open');

  // A wall that is closed without a word.
  await turnTo(vote);
  await expect(wall.locator('.invitation .qr svg')).toBeVisible();
  await mobile.clock.install();
  await mobile.goto(await wall.locator('.invitation .qr').getAttribute('aria-label'));
  await mobile.getByLabel('Your name or seat number').fill('Bo');
  await mobile.getByRole('button', { name: 'Join' }).click();
  await expect(mobile.locator('.choice-buttons button').first()).toBeEnabled();
  await wall.close();
  await expect(async () => {
    await mobile.clock.fastForward(4000);
    await expect(mobile.getByRole('alert')).toContainText('slides have closed', { timeout: 300 });
  }).toPass();
  await mobile.context().close();
  await relay.stop();
  forgive(errors, /WebSocket/);
});

test('the chart of five long choices and two votes fits the wall', async ({ page }) => {
  const choices = [...'ABCDE'].map((name) => `- Tile ${name} cannot be pressed until another has opened it`);
  const text = `<Ask id="long">\n\nWhich is it?\n\n${choices.join('\n')}\n\n</Ask>\n`;
  await page.goto(`/en/notebook/?view=slides${pageLink(text).value}`);
  await page.getByRole('button', { name: 'Class', exact: true }).click();
  await page.getByRole('button', { name: 'Start without phones' }).click();
  await page.evaluate(() => (location.hash = 'ask-long'));
  await page.getByRole('button', { name: 'Show of hands' }).click();
  await page.getByLabel('Hands for Tile E').fill('9');
  await page.getByRole('button', { name: 'Vote again' }).click();
  await expect(page.locator('.results .bars tr')).toHaveCount(6);
  for (const row of await page.locator('.results .bars th').all())
    await expect(row).toBeInViewport({ ratio: 0.99 });
});

test('with no relay, a class votes by a show of hands, and its totals are in the gradebook', async ({
  page,
}) => {
  await page.goto('/en/join/');
  await expect(page.getByText('playable-math serve --lan')).toBeVisible();
  page.on('dialog', (dialog) => dialog.accept());
  await page.goto(`/en/notebook/?view=slides${pageLink(PAGE).value}`);
  await page.getByRole('button', { name: 'Class', exact: true }).click();
  await expect(page.getByRole('dialog').locator('.primary')).toHaveText('Start without phones');
  await expect(page.getByRole('dialog')).toContainText('playable-math serve --lan');
  await nameGroup(page, '9B');
  await page.getByRole('button', { name: 'Start without phones' }).click();
  async function countAt(id) {
    await page.evaluate((id) => (location.hash = id), id);
    await expect(onWall(page)).toHaveId(id);
    await page.getByRole('button', { name: 'Show of hands' }).click();
  }
  async function callOut(words) {
    await page.locator('.hand-count form input').fill(words);
    await page.keyboard.press('Enter');
  }

  await countAt('ask-vote');
  await page.getByLabel('Hands for Yes').pressSequentially('12');
  for (let hand = 0; hand < 3; hand++) await page.getByRole('button', { name: 'One more for Only' }).click();
  await page.getByRole('button', { name: 'Vote again' }).click();
  await expect(counts(page)).toHaveText(['12', '0', '3', '0']);
  await page.getByLabel('Hands for Yes').fill('15');
  await expect(counts(page)).toHaveText(['12', '15', '3', '0']);
  expect(await seriousViolations(page, '.results')).toEqual([]);

  await countAt('ask-rows');
  await callOut('b 10101');
  await expect(page.locator('.hand-count')).toContainText('chase it again');
  await callOut('b 11100');
  await expect(page.locator('.findings li')).toHaveText(['B']);

  await countAt('ask-coins');
  await page.getByRole('group', { name: 'made-up' }).getByRole('button', { name: '3', exact: true }).click();
  await page.getByRole('group', { name: 'real row' }).getByRole('button', { name: '6', exact: true }).click();
  await expect(page.locator('.results .panels p')).toHaveText(['Mean: 3.0', 'Mean: 6.0']);

  await page.locator('.class-button').click();
  const { rows } = await saved(page, 'End the class');
  expect(rows[1].slice(0, 5)).toEqual([
    'Show of hands',
    '',
    '',
    'Yes × 12 | Only (2^3)/(n+1) times × 3',
    'Yes × 15',
  ]);
  await page.goto('/en/class/');
  await expect(page.getByRole('heading', { name: '9B' })).toBeVisible();
  await page.getByRole('link', { name: 'Our own lesson' }).click();
  await page.reload();
  await expect(page.locator('.across .bar')).toHaveText(['12', '15', '3', '0']);
  await page.getByRole('link', { name: 'Bin' }).click();
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Our own lesson' })).toBeVisible();
});

test('the built command has a relay alone, and in serve --lan', async () => {
  for (const args of [['relay'], ['serve', '--lan']]) {
    const command = await launch(
      process.execPath,
      ['build/playable-math.js', ...args, '--port', '0'],
      /http:\/\/127\S+/,
    );
    const { problem } = await pupil(command.said, 'Ann', { code: '123456' }).finally(command.stop);
    expect(problem.value).toBe('no-such-code');
  }
});

test('a full class’s names fit beside the code on the wall', async ({ page: wall, context }) => {
  const server = await classServer();
  const code = await startClass(wall, server);
  const pupils = await Promise.all(
    Array.from({ length: 36 }, (_, seat) => pupil(server.origin, `Pupil ${seat}`, { code })),
  );
  try {
    const view = await context.newPage();
    await view.goto(`${server.origin}/en/class/`);
    await view.getByLabel('Names on the wall').check();
    const names = wall.locator('.joined .names');
    await expect(names).toContainText('Pupil 35');
    await expect.poll(() => names.evaluate((list) => list.scrollHeight - list.clientHeight)).toBeLessThan(2);
    await expect(wall.locator('.invitation').getByRole('button', { name: 'Close' })).toBeInViewport({
      ratio: 1,
    });
    await view.close();
  } finally {
    await wall.close();
    for (const one of pupils) one.stop();
    await server.stop();
  }
});
