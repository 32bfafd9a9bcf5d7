import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { pageLink, readPageLink } from '../../src/document/link.ts';
import { expect, figure, phone, test } from './helpers.ts';
import { storedRecords } from './storage-helpers.ts';

const button = (within, name) => within.getByRole('button', { name, exact: true });

async function downloadBy(control) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return readFileSync(await download.path());
}

async function setHops(page) {
  await page.goto('/en/homework/?essay=randomness');
  for (const id of ['lcg-hops', 'dry-spell']) await page.locator(`[value="randomness/${id}"]`).check();
  await page.getByLabel('Title').fill('Week 3 <b> & 作业');
}

/** Works the generator out from the question's own words. */
async function answerHops(within) {
  const question = within.locator('[data-exercise="lcg-hops"]');
  const prompt = await question.locator('.prompt').textContent();
  const [a, c, m, seed] = prompt.match(/\d+/g).map(Number);
  let state = seed;
  for (const field of await question.locator('input').all())
    await field.fill(String((state = (a * state + c) % m)));
  return question;
}

/** The test's server is on this computer, so there is no link until a public copy is named. */
async function linkFrom(page) {
  await button(page, 'Get the link').click();
  await expect(page.getByLabel('Address of a published copy')).toBeVisible();
  await expect(page.getByLabel('Link for the class')).toHaveCount(0);
  await page.getByLabel('Address of a published copy').fill('school.example');
  await button(page, 'Use it').click();
  const link = await page.getByLabel('Link for the class').inputValue();
  expect(link).toMatch(/^https:\/\/school.example\/en\//);
  return link.replace('https://school.example', '');
}

async function paste(page, text) {
  await page.getByLabel('Paste a whole chat').fill(text);
  await button(page, 'Mark').click();
}

async function begin(page, name) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Start').click();
}

test('homework is set, done on a phone across a reload, handed in and marked', async ({ page }) => {
  await setHops(page);
  const link = await linkFrom(page);
  const desk = page.url();
  await page.setViewportSize(phone.viewport);
  await page.goto(link);

  await begin(page, '12 王小明');
  await button(await answerHops(page), 'Check').click();
  await expect.poll(async () => (await storedRecords(page, 'homework-work')).length).toBe(2);
  await page.reload();
  await expect(page.locator('[data-verdict="right"]')).toBeVisible();
  await button(page, 'Get my code').click();
  const message = await page.getByLabel('Your code').inputValue();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.viewport.width);
  await button(page, 'Not you?').click();
  await begin(page, '=Amy');
  await page.locator('[data-exercise="lcg-hops"] input').first().fill('999');
  await button(page, 'Get my code').click();
  const file = await downloadBy(button(page, 'Save as a file'));

  await page.goto(desk);
  await paste(page, `${message}\n> ${message}\n${String(file).slice(0, 70)}`);
  await expect(page.getByText('Found 3 codes: 1 new. 1 repeated')).toBeVisible();
  await page
    .locator('[type="file"]')
    .setInputFiles({ name: 'amy.txt', mimeType: 'text/plain', buffer: file });
  await expect(page.locator('.attention li')).toHaveText([/^Damaged =Amy .* has come too/]);
  await expect(page.locator('tbody th')).toHaveText(['=Amy', '12 王小明']);
  await page.reload();
  const { data } = Papa.parse(String(await downloadBy(button(page, 'Download the marks (CSV)'))));
  expect(data.slice(1, 3).map((row) => row.slice(0, 3))).toEqual([
    ["'=Amy", '0', '2'],
    ['12 王小明', '1', '2'],
  ]);
  await page.locator('button[data-mark="wrong"]').click();
  await expect(page.getByRole('dialog').locator('input').first()).toHaveValue('999');
  await page.goto('/en/class/');
  await expect(page.getByText('Week 3 <b> & 作业').first()).toBeVisible();
});

test('a matrix that the teacher types is set as homework, and checked for a pupil', async ({ page }) => {
  await page.goto('/en/lights-out/matrix/?matrix.mode=type');
  const matrix = page.locator('[data-figure="matrix"][data-status="ready"]');
  await matrix.locator('textarea').fill('2x + 4y = 3\nx - y/3 = -1/2');
  await button(matrix, 'More').click();
  await button(matrix, 'Set it as homework').click();
  await page.goto(await linkFrom(page));
  await begin(page, 'Amy');
  const question = page.locator('.homework-part [data-exercise]');
  for (const [index, entry] of ['1', '0', '-3/14', '0', '1', '6/7'].entries())
    await question.locator('input').nth(index).fill(entry);
  await button(question, 'Check').click();
  await expect(page.locator('[data-verdict="right"]')).toBeVisible();
});

/** Serves a package from a folder of an LMS that is scorm-again, and lists what is asked for outside it. */
async function install(page, zip) {
  const files = unzipSync(zip);
  const strays = [];
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    const body = files[pathname.replace('/lms/course/', '')];
    if (pathname === '/lms/')
      return route.fulfill({ contentType: 'text/html', body: '<iframe height="600"></iframe>' });
    if (!body) strays.push(pathname);
    const contentType = { html: 'text/html', css: 'text/css', js: 'text/javascript' }[
      pathname.split('.').at(-1)
    ];
    return body ? route.fulfill({ contentType, body: Buffer.from(body) }) : route.abort();
  });
  await page.goto('/lms/');
  await page.addScriptTag({ path: 'node_modules/scorm-again/dist/scorm12.min.js' });
  const launch = (kept) =>
    page.evaluate((cmi) => {
      window.API = new window.Scorm12API({ logLevel: 5 });
      window.API.loadFromJSON({ ...cmi, core: { student_id: 's-17', student_name: '王, 小明' } }, 'cmi');
      document.querySelector('iframe').src = 'course/index.html';
    }, kept);
  async function leave() {
    await page.evaluate(() => (document.querySelector('iframe').src = 'about:blank'));
    await page.waitForFunction(() => window.API.isTerminated());
    return page.evaluate(() => window.API.renderCMIToJSONObject().cmi);
  }
  return { files, strays, launch, leave, sco: page.frameLocator('iframe') };
}

test('a SCORM package lists its files, resumes, and reports its score', async ({ page, errors }) => {
  await setHops(page);
  await button(page, 'Get the link').click();
  const { files, strays, launch, leave, sco } = await install(
    page,
    await downloadBy(button(page, 'SCORM 1.2 package')),
  );

  const manifest = await page.evaluate((xml) => {
    const parsed = new DOMParser().parseFromString(xml, 'text/xml');
    const all = (name) => [
      ...parsed.getElementsByTagNameNS('http://www.imsproject.org/xsd/imscp_rootv1p1p2', name),
    ];
    const [resource] = all('resource');
    return {
      texts: ['schema', 'schemaversion', 'title'].map((name) => all(name)[0].textContent),
      launch: [
        resource.getAttributeNS('http://www.adlnet.org/xsd/adlcp_rootv1p2', 'scormtype'),
        resource.getAttribute('href'),
      ],
      references: [
        all('organizations')[0].getAttribute('default') === all('organization')[0].getAttribute('identifier'),
        all('item')[0].getAttribute('identifierref') === resource.getAttribute('identifier'),
      ],
      files: ['imsmanifest.xml', ...all('file').map((file) => decodeURI(file.getAttribute('href')))],
    };
  }, strFromU8(files['imsmanifest.xml']));
  expect(manifest).toEqual({
    texts: ['ADL SCORM', '1.2', 'Week 3 <b> & 作业'],
    launch: ['sco', 'index.html'],
    references: [true, true],
    files: Object.keys(files),
  });

  await launch({});
  await expect(sco.getByText('王, 小明')).toBeVisible();
  await answerHops(sco);
  const { core, suspend_data } = await leave();
  expect(core).toMatchObject({ lesson_status: 'incomplete', exit: 'suspend' });
  await launch({ suspend_data });
  await expect(button(sco, 'Hand in')).toBeVisible();
  await page.route('**/course/index.html', (route) => route.abort(), { times: 1 });
  await button(sco, 'Hand in').click();
  await expect(sco.getByLabel('Your code')).toHaveValue(/^王, 小明 · .*\nPMHW2-/);
  expect(errors.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')]);
  await button(sco, 'Try to hand in again').click();
  await expect(sco.getByText('You have 1 of 2 right.')).toBeVisible();
  expect((await leave()).core).toMatchObject({ lesson_status: 'completed', score: { raw: '50' } });
  expect(strays).toEqual([]);
});

test('a lesson as a package keeps back the teacher’s notes, and each answer until the pupil has tried', async ({
  page,
}) => {
  await page.goto('/en/homework/?essay=lights-out');
  await page.getByLabel('A lesson', { exact: true }).check();
  await page.getByLabel('Show a question’s answer').check();
  await button(page, 'Get the link').click();
  const { strays, launch, leave, sco } = await install(
    page,
    await downloadBy(button(page, 'SCORM 1.2 package')),
  );
  await launch({});
  const ask = sco.locator('.ask:has(textarea):has(.answer)').first();
  await expect(ask).toBeVisible();
  await expect(sco.locator('[role="note"], .answer:visible, [data-live][data-exercise]:visible')).toHaveCount(
    0,
  );
  await expect(sco.locator('h2#misconceptions')).toBeHidden();
  await ask.locator('textarea').fill('Only odd or even counts.');
  await expect(ask.locator('.answer')).toBeVisible();
  await button(sco, 'Hand in').click();
  await expect(sco.getByText('Handed in.')).toBeVisible();
  const { core, interactions } = await leave();
  expect(core).toMatchObject({ lesson_status: 'completed', score: { raw: '0' } });
  expect(JSON.stringify(interactions)).toContain('Only odd or even counts.');
  expect(strays).toEqual([]);
});

const PAGE = [
  '---\ntitle: Clocks\n---',
  'Read this first.',
  '<Notes>NOTE-MARKER</Notes>',
  '<Ask id="vote" right="B">\n\nCan it go on for ever?\n\n- Yes\n- No\n\n<Answer>ANSWER-MARKER</Answer>\n\n</Ask>',
  '<Ask id="parts" takes="number" right="3; 86753">\n\nFind:\n\n1. a third of $9$\n2. the secret\n\n</Ask>',
  '<Exercise of="randomness/lcg-hops" />',
].join('\n\n');

async function doPage(page) {
  await begin(page, 'Jo');
  await page.locator('#question-1').getByText('No', { exact: true }).click();
  await page.locator('#question-2 input').fill('3');
  await answerHops(page.locator('.homework-part'));
  await expect(page.getByText('Read this first.')).toBeVisible();
  await expect(page.getByText('a third of').filter({ visible: true })).toHaveCount(1);
  await button(page, 'Get my code').click();
  return page.getByLabel('Your code').inputValue();
}

test('a pupil gets no notes and no key, a classmate cannot read their code, and the private link can', async ({
  page,
  browser,
  baseURL,
}) => {
  await page.goto(`/en/homework/${pageLink(PAGE).value}`);
  await page.getByLabel('Let pupils check').uncheck();
  const link = await linkFrom(page);
  const keyFile = await downloadBy(button(page, 'Save my key as a file'));

  const other = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await other.goto(link.slice(0, -40));
  await expect(other.getByText('This homework link is damaged')).toBeVisible();
  await other.goto(link.replace('/en/', '/zh/'));
  await other.getByRole('link', { name: 'English' }).click();
  await other.waitForURL(/\/en\//);
  const message = await doPage(other);
  await expect(button(other, 'Check')).toHaveCount(0);
  expect(new URL(other.url()).hash).toBe(link.slice(link.indexOf('#')));
  const records = await storedRecords(other);
  expect(new Set(records.map(({ collection }) => collection))).toEqual(new Set(['homework-work']));
  const onDevice = [
    readPageLink(new URL(other.url()).hash).value,
    await other.content(),
    JSON.stringify([records, await other.evaluate(() => [{ ...localStorage }, { ...sessionStorage }])]),
  ];
  expect(onDevice.join()).not.toMatch(/-MARKER|86753/);

  await other.goto('/en/homework/');
  await other.getByLabel('Set on another device').fill(link);
  await button(other, 'Open').click();
  await expect(other.getByText('Only its teacher can mark this')).toBeVisible();
  await other.goto(/http\S+/.exec(keyFile)[0]);
  await paste(other, message);
  expect(other.url()).not.toContain('#key');
  await expect(other.locator('.marks tbody tr > *')).toHaveText(['Jo', '3 / 4', '✓', '✓', '–', '✓']);
  await other.close();
});

test('a board in a homework outlasts a reload, and is not the next pupil’s', async ({ page }) => {
  await page.goto(
    `/en/homework/${pageLink(PAGE + '\n\n<Figure id="board" of="lights-out/play" />\n').value}`,
  );
  await page.goto(await linkFrom(page));
  await begin(page, 'Jo');
  const board = await figure(page, 'board');
  const untouched = await board.locator('.figure-body').textContent();
  await board.locator('.figure-body svg').first().click();
  await expect(board).toContainText('1 press');
  await page.reload();
  await expect(await figure(page, 'board')).toContainText('1 press');

  await page.locator('#homework-start button').click();
  await begin(page, 'Sam');
  await expect(board.locator('.figure-body')).toHaveText(untouched);
  await board.locator('.figure-menu summary').click();
  await expect(board.locator('[data-action="reset"]')).toBeVisible();
  await expect(board.locator('[data-action="undo"]')).toBeHidden();
  await page.reload();
  await expect((await figure(page, 'board')).locator('.figure-body')).toHaveText(untouched);

  await page.locator('#homework-start button').click();
  await begin(page, 'Jo');
  await expect(board).toContainText('1 press');
});

test('homework as one file is done with no network, and outlasts a reload', async ({
  page,
  context,
}, info) => {
  await page.goto(`/en/homework/${pageLink(PAGE).value}`);
  await button(page, 'Get the link').click();
  writeFileSync(info.outputPath('Clocks.html'), await downloadBy(button(page, 'One file that works alone')));
  const home = await context.newPage();
  const asked = [];
  home.on(
    'request',
    (request) => /^(file|http)/.test(request.url()) && asked.push(new URL(request.url()).pathname),
  );
  await home.goto(pathToFileURL(info.outputPath('Clocks.html')).href);
  await paste(page, await doPage(home));
  await expect(page.locator('.marks tbody td').first()).toHaveText('3 / 4');
  await home.reload();
  await expect(home.locator('#question-2 input')).toHaveValue('3');
  expect(new Set(asked).size).toBe(1);
});

test('released links open with the work that the pupil had done', async ({ page }) => {
  const { homework, localStorage: stored } = JSON.parse(
    readFileSync('tests/release/36a9a81/homework.json', 'utf8'),
  );
  await page.goto('/en/glossary/');
  await page.evaluate((entries) => void Object.assign(localStorage, entries), stored);
  for (const { link, messages } of homework.slice(0, -1)) {
    await page.goto(link);
    await button(page, 'Get my code').click();
    await expect(page.getByLabel('Your code')).toHaveValue(
      messages.at(-1).startsWith('Amy') ? messages[1] : messages[0],
    );
    await expect(page.locator('article [role="note"], article > .homework-part > .reply')).toHaveCount(0);
  }
  await page.goto('/en/class/');
  await expect(page.getByText('Week 3 作业').first()).toBeVisible();
});
