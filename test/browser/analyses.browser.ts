import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { ask, button, expect, expectAccessible, expectUsable, heading, link, settled, test } from './support/explorer';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function downloaded(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download CSV: Data').click()]);
  return parse(readFileSync(await download.path()), { bom: true, columns: true });
}

async function copiedResult(page) {
  await button(page, 'Copy query').click();
  await expect(button(page, 'Copied')).toBeVisible();
  return Object.values(await ask(await page.evaluate('navigator.clipboard.readText()')))[0];
}

test('every analysis draws, and its download is what its copied query returns', async ({ page }) => {
  await page.goto('/analyses');
  const links = page.getByRole('navigation', { name: 'Analyses' }).getByRole('link');
  await expect(links).toHaveCount(14);
  for (const title of await links.allTextContents()) {
    await link(page, title).click();
    await expect(heading(page)).toHaveText(title);
    await settled(page);
    await expect(page.locator('.result').locator('.chart :is(rect, circle), .spot').first(), title).toBeAttached();
    const [{ rows }, table] = [await copiedResult(page), await downloaded(page)];
    expect(
      table.map((row) => Object.values(row).join().replace("'=", '=')),
      title,
    ).toEqual(rows.map((row) => Object.values(row).join()));
  }
  await expectAccessible(page);
});

test('the cohort is kept in the address and in the copied query', async ({ page }) => {
  await page.goto('/analyses/activityShares');
  await page.getByRole('combobox', { name: 'Activity' }).selectOption('Education');
  await page.getByText('Narrow the cohort').click();
  await page.getByLabel('In the place').fill('Austria');
  await page.getByRole('textbox', { name: 'From' }).fill('1890');
  await button(page, 'Update').click();
  await page.reload();
  expect((await copiedResult(page)).rows).toContainEqual({
    from: 1890,
    to: 1899,
    type: 'EDUCATION',
    count: 1,
    total: 2,
    share: 0.5,
  });
  await page.getByText('GraphQL query').click();
  await page.locator('summary', { hasText: 'Data' }).click();
  await expectUsable(page);
});

test('a name is no formula in the download', async ({ page }) => {
  await page.goto('/analyses/pageRank');
  expect((await downloaded(page)).map(({ name }) => name)).toContain("'=Evil Formula");
});

test('a grouping that nobody has is explained', async ({ page }) => {
  await page.goto('/analyses/modularity?groupBy=party');
  await expect(page.getByRole('status').filter({ hasText: 'Not in this graph' })).toContainText('party');
});
