// A reader's own page, through its screens.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, figure, phone, seriousViolations, test, visit } from './helpers.ts';
import { button, outputOf, runCode, statusOf, withoutTimeLimit } from './notebook-helpers.ts';
import {
  add,
  choose,
  downloaded,
  editorOf,
  EXAMPLE,
  more,
  onBar,
  open,
  sharedLink,
  textOf,
} from './page-helpers.ts';
import { storedRecords } from './storage-helpers.ts';

test.beforeEach(withoutTimeLimit);

const toList = (page) => button(page, 'My pages').click();

test('the example opens as Notepad saves it, fetches nothing, and comes back unchanged', async ({ page }) => {
  let frames = 0;
  page.on('frameattached', () => frames++);
  await page.goto('/en/notebook/');
  await choose(page, 'example.md', Buffer.from(`\ufeff${EXAMPLE.replaceAll('\n', '\r\n')}`));
  await expect(page.locator('article h1')).toHaveText('Can every puzzle be solved?');
  await expect(await figure(page, 'hard')).toContainText('par 10');
  await page.locator('[data-scrub="par"] input').press('ArrowUp');
  await expect(await figure(page, 'easy')).toContainText('par 4');
  await expect(await figure(page, 'hard')).toContainText('par 10');
  await expect(await figure(page, 'clock')).toContainText('9 of 9');
  await expect(page.locator('[data-value="loop"]')).toContainText('9');
  await expect(page.locator('.refused')).toHaveCount(0);

  const cell = page.locator('[data-cell="ranks"]');
  await expect(statusOf(cell)).toContainText('has not run yet');
  expect(frames).toBe(0);
  await button(cell, 'Run').click();
  await expect(outputOf(cell)).toContainText('Rank 23 of 25.');
  await cell.getByRole('slider').press('ArrowLeft');
  await expect(outputOf(cell)).toContainText('Rank 12 of 16.');

  await expect.poll(async () => JSON.stringify(await storedRecords(page))).toContain('cell-ranks.Side');
  await page.reload();
  await expect(outputOf(cell)).toContainText('Rank 12 of 16.');
  await expect(await figure(page, 'easy')).toContainText('par 4');
  await more(page, 'Edit as MDX');
  await expect(page.getByRole('textbox', { name: 'MDX' })).toHaveValue(/^---\ntitle: Can[^]*side \* side/);
  await onBar(page, 'Edit');
  await expect(editorOf(page)).toBeVisible();
  expect(await seriousViolations(page)).toEqual([]);
  expect(await textOf(page)).toBe(EXAMPLE);
});

test('a pupil gets no notes or key, comes back to their answers, and hands them in to the gradebook', async ({
  page,
  browser,
}) => {
  await open(
    page,
    '---\ntitle: Quiz\n---\n\n<Notes>MARKER</Notes>\n\n<Ask id="a" right="B">\n\nPrime?\n\n- $3^2$\n- Seven\n\n<Answer>MARKER</Answer>\n\n</Ask>\n\n<Ask id="b" takes="number" right="1/4">Half of a half?</Ask>\n',
  );
  const link = await sharedLink(page);
  const pupil = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
  await pupil.goto(link);
  await button(pupil, 'Seven').click();
  await pupil.locator('#ask-b input').fill('0.25');
  await expect.poll(async () => JSON.stringify(await storedRecords(pupil))).toContain('0.25');
  await pupil.goto('about:blank');
  await pupil.goto(link);
  await expect(button(pupil, 'Seven')).toHaveAttribute('aria-pressed', 'true');
  await onBar(pupil, 'Hand in');
  await pupil.getByLabel('Your name').fill('李 明');
  const file = await downloaded(pupil, () => button(pupil, 'Save the file').click());
  expect(file).toMatch(/Answer given: <\/strong>0\.25/);
  const held = [await pupil.content(), JSON.stringify(await storedRecords(pupil)), file];
  expect(held.join()).not.toMatch(/MARKER|1(\/|%2F)4/);
  expect(await storedRecords(pupil, 'pages')).toEqual([]);
  await pupil.context().close();

  await toList(page);
  await choose(page, 'work.html', Buffer.from(file));
  await expect(page.locator('.byline')).toContainText('李 明 · handed in');
  await button(page, 'Add to the gradebook').click();
  await button(page, 'Add the marks').click();
  await page.getByRole('link', { name: 'See the marks' }).click();
  await expect(page.getByRole('row', { name: /李 明/ })).toContainText(/2\s*\/\s*2/);
});

test.describe(() => {
  test.use(phone);

  test('a student adds notes and two cells on a phone, and hands them in', async ({
    page,
    browser,
  }, info) => {
    await open(
      page,
      '---\ntitle: Squares\n---\n\n<Figure id="clock" of="randomness/lcg" state="m=11">A clock.</Figure>\n\n<Exercise of="randomness/lcg-hops" />\n',
    );
    await onBar(page, 'Edit');
    await editorOf(page).locator('> p').last().tap();
    await page.keyboard.insertText('I think <b>so</b>, since ');
    await button(page, 'Formula').tap();
    await page.keyboard.insertText('x^2');
    await button(page, 'Done').tap();
    await page.keyboard.insertText(' grows. Try ');
    await page.getByText('Insert', { exact: true }).tap();
    const parts = page.getByRole('combobox', { name: 'From a figure' });
    await parts.selectOption({ label: await parts.getByText(/^Number to drag: .*\bm\b/).textContent() });
    await add(page, 'Code');
    await runCode(
      page.locator('[data-cell="code-1"]'),
      "import clock from 'figures/clock'; import { settingsOf } from 'playable-math/notebook'; export const m = Number(settingsOf(clock).m);",
    );
    await add(page, 'Code');
    const second = page.locator('[data-cell="code-2"]');
    await runCode(second, "import { m } from './code-1.ts'; `Square: ${m * m}`");
    await expect(outputOf(second)).toHaveText('Square: 121');
    await onBar(page, 'Read');
    await page.locator('[data-scrub="m"] input').press('ArrowUp');
    await expect(outputOf(second)).toHaveText('Square: 144');
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Hint 1/2' }).tap();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.viewport.width);

    await onBar(page, 'Hand in');
    await page.getByRole('textbox', { name: 'Your name' }).fill('Seat <7>');
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save the file').tap()]);
    await file.saveAs(info.outputPath('work.html'));

    const marking = await browser.newContext({ javaScriptEnabled: false, offline: true });
    const paper = await marking.newPage();
    await paper.goto(pathToFileURL(info.outputPath('work.html')).href);
    for (const words of [
      'Seat <7> · handed in',
      'I think <b>so</b>, since',
      'Try 12',
      'export const m',
      'Square: 144',
      'Not checked · hints used: 1',
    ])
      await expect(paper.locator('body')).toContainText(words);
    expect(
      await paper.locator('img').evaluateAll((all) => all.map(({ naturalWidth }) => naturalWidth > 100)),
    ).toEqual([true, true]);
    await expect(paper.locator('math')).toBeVisible();
    await expect(paper.locator('script')).toHaveCount(0);
    await marking.close();

    await page.goto('/en/notebook/');
    await choose(page, 'work.html', readFileSync(info.outputPath('work.html')));
    await expect(page.locator('[data-scrub="m"] input')).toHaveValue('12');
    await expect(page.locator('[data-exercise] .feedback')).toContainText('Hint 1');
    await expect(statusOf(second)).toContainText('has not run yet');
    await toList(page);
    await expect(page.locator('.page-list li')).toHaveCount(2);
  });
});

test('a reader plays against their own gomoku player', async ({ page }) => {
  await open(
    page,
    "```ts cell=first\nimport { playAgainst } from 'playable-math/notebook';\nplayAgainst(({ cells }) => cells.indexOf(null), { size: 9 });\n```",
  );
  const cell = page.locator('[data-cell="first"]');
  await button(cell, 'Run').click();
  for (let point = 40; point < 45; point++) {
    await expect(cell).toContainText('Your move.');
    await cell.locator(`.cells [data-index="${point}"]`).click();
  }
  await expect(cell).toContainText('You have beaten the code.');
});

test('a reader’s generator is sent to the lab’s tests', async ({ page }) => {
  const code =
    "import { sendToLab } from 'playable-math/notebook'; import { mt19937 } from 'playable-math/random';\nconst good = mt19937(1); sendToLab(good); sendToLab({ range: 2 ** 32, next: () => (good.next() | 1) >>> 0 });";
  await open(page, `\`\`\`ts cell=a\n${code}\n\`\`\``);
  await button(page, 'Run').click();
  const links = page.getByRole('link', { name: 'in the lab’s tests' });
  await expect(links).toHaveCount(2);
  const addresses = await links.evaluateAll((all) => all.map(({ href }) => href));
  for (const [index, tone] of ['sound', 'exact'].entries()) {
    await visit(page, addresses[index], 'fair');
    await expect((await figure(page, 'fair')).locator('.readout strong')).toHaveAttribute(
      'data-concept',
      tone,
    );
  }
});

test('a name is completed with its help and its import, and the reference page says the same', async ({
  page,
}) => {
  await open(page, '```ts cell=a\n\n```');
  const cell = page.locator('[data-cell="a"]');
  await button(cell, 'Edit').click();
  await expect(cell.locator('.cm-content')).toBeFocused();
  await page.keyboard.type('chanceOfL');
  const help = await cell.locator('.cm-completionInfo').textContent();
  await cell.getByRole('option', { name: /^chanceOfLuck/ }).click();
  await page.keyboard.insertText('(3, 0)');
  await button(cell, 'Run').click();
  await expect(outputOf(cell)).toHaveText('0.25');
  await page.goto('/en/notebook/reference/');
  await expect(page.locator('dt:has-text("chanceOfLuck") + dd')).toHaveText(help);
});

test('fifty mounts and disposals leave no listener, node or worker behind', async ({ page, context }) => {
  await open(
    page,
    '<Scrub of="a.m" /> <Value of="a.loop" />\n\n<Figure id="a" of="randomness/lcg" state="m=2^61-1">x</Figure>\n\n<Figure id="b" of="lights-out/play">x</Figure>',
  );
  const devtools = await context.newCDPSession(page);
  async function leftAfter(rounds) {
    await page.evaluate(async (left) => {
      const [read, text] = document.querySelectorAll(
        '.tabs button:first-child, .page-bar .more button:last-child',
      );
      const until = async (isSo) => {
        while (!isSo()) await new Promise((resolve) => setTimeout(resolve));
      };
      for (; left > 0; left--) {
        read.click();
        await until(() => document.querySelectorAll('figure[data-status="ready"]').length === 2);
        text.click();
        await until(() => !document.querySelector('figure'));
      }
      // The browser holds what was last on the screen until it has painted again.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    }, rounds);
    await expect.poll(() => page.workers().length).toBe(0);
    // Part of the last view often outlives one collection.
    for (let pass = 0; pass < 2; pass++) await devtools.send('HeapProfiler.collectGarbage');
    return devtools.send('Memory.getDOMCounters');
  }
  await figure(page, 'a');
  expect(page.workers()).toHaveLength(1);
  const [before, after] = [await leftAfter(2), await leftAfter(25)];
  // A leak would grow with each of the fifty.
  expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(25);
  expect(after.nodes - before.nodes).toBeLessThan(25);
});

test('a figure that leaves the page just before its turn to wake stays asleep', async ({ page }) => {
  // Far below the screen, so that only the page's own round wakes it.
  await open(page, `${'Words.\n\n'.repeat(100)}<Figure id="a" of="lights-out/play">x</Figure>`);
  await expect(page.locator('figure')).toHaveAttribute('data-status', 'ready');
  await more(page, 'Edit as MDX');
  const left = await page.evaluateHandle(async () => {
    const [read, text] = document.querySelectorAll(
      '.tabs button:first-child, .page-bar .more button:last-child',
    );
    read.click();
    // The round begins with this event.
    do await new Promise((resolve) => document.addEventListener('pagechange', resolve, { once: true }));
    while (!document.querySelector('figure'));
    const sleeper = document.querySelector('figure');
    text.click();
    // On a busy machine its timer is due before the round is called off.
    for (const end = performance.now() + 100; performance.now() < end;);
    return sleeper;
  });
  await onBar(page, 'Read');
  await expect(page.locator('figure')).toHaveAttribute('data-status', 'ready');
  expect(await left.evaluate(({ dataset }) => dataset.status)).toBeUndefined();
});
