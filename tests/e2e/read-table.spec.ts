import { expect, figure, phone, seriousViolations, settledSlide, test, visit } from './helpers.ts';

test.use(phone);

test('a tapped role stays under the finger, and a name and six faces fit a phone', async ({ page }) => {
  await visit(page, '/en/randomness/lab/', 'loot', 'fair');
  const loot = await figure(page, 'loot');
  await loot.getByRole('textbox').fill('Item,Weight,Value\nA,70,5\nB,20,9\nC,5,8\nD,4,7\nE,1,3');
  const role = loot.getByRole('button', { name: /^Column 3:/ });
  await role.evaluate((button) => button.scrollIntoView({ block: 'center', behavior: 'instant' }));
  const before = await role.boundingBox();
  await role.tap();
  // Five items take the place of the refusal, above the table.
  await expect(loot.getByRole('checkbox')).toHaveCount(5);
  expect(Math.abs((await role.boundingBox()).y - before.y)).toBeLessThan(2);

  const fair = await figure(page, 'fair');
  await fair.getByRole('textbox').fill('Name,1,2,3,4,5,6\nAnn,7,2,2,3,3,1\nBo,6,3,0,2,5,2');
  await fair.getByText('Your table, as it was read').tap();
  const frame = fair.getByRole('group', { name: 'Your table, as it was read' }).last();
  await expect(frame).toContainText('Ann');
  expect(await frame.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  expect(await seriousViolations(page, '[data-figure="fair"]')).toEqual([]);
});

test('a table that was read is folded on a phone, names what it skipped, and is worked by keys', async ({
  page,
}) => {
  await visit(page, '/en/randomness/lab/', 'fair');
  const fair = await figure(page, 'fair');
  await fair.getByRole('textbox').fill('Class 7B\nName,Roll,Age\nAnn,3,12\nBo,6,13\nCy,2,12');
  const summary = fair.locator('.read-table summary');
  await expect(summary).toContainText('Skipped “Class 7B”, “Age”');
  expect((await fair.boundingBox()).height).toBeLessThan(page.viewportSize().height);

  await summary.press('Enter');
  for (const key of ['Tab', 'Tab', 'Tab', 'ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(fair.getByRole('button', { name: 'Line 3: Skip' })).toBeFocused();
  await expect(fair).toContainText('You have 2 results');
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await expect(fair).toContainText('You have 3 results');
  await expect(summary).toBeFocused();
});

test('on a slide the table stays folded, until a refusal needs it, and is then not faded', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await visit(page, '/en/randomness/teach/?view=slides#figure-tallies', 'tallies');
  await settledSlide(page);
  const [box, table] = [page.getByRole('textbox').first(), page.locator('.read-table table')];
  await box.fill('2: 3\n3 - 12\n4: 9');
  await expect(page.locator('.panel-note').first()).toContainText('24 results');
  await expect(table).toBeHidden();
  await box.fill('Streak,Count\n2,3\n3,1o\n4,9');
  await expect(table).toBeVisible();
  await expect(table).toHaveCSS('opacity', '1');
});
