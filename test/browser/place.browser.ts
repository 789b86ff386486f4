import { button, expect, expectUsable, heading, idOf, link, test } from './support/explorer';

test('a place shows who was there in a period, doing what', async ({ page }) => {
  const people = page.getByRole('heading', { level: 3 });
  await page.goto(`/place?id=${await idOf('places', 'Austria')}`);
  await expect(people).toHaveText(['Karl Weiss', 'Ada Marr', 'Lena Roth']);
  await expectUsable(page);

  await page.getByLabel('From').fill('1913');
  await page.getByLabel('To', { exact: true }).fill('1913');
  await button(page, 'Filter').click();
  await expect(heading(page)).toHaveText('Austria in 1913');
  await expect(people).toHaveText(['Lena Roth']);
  await button(page, /^Performance Vienna/).click();
  await expect(page.locator('blockquote mark.time')).toHaveText('1913');

  await page.getByLabel('Doing').selectOption('Military');
  await expect(page.getByText('Nobody is known to have been here')).toBeVisible();
  await page.goBack();
  await link(page, 'Lena Roth').first().click();
  await expect(heading(page)).toHaveText('Lena Roth');
});

test('a period can be before Christ', async ({ page }) => {
  await page.goto(`/place?id=${await idOf('places', 'Athens')}&from=44+BC&to=44+BC`);
  await expect(heading(page)).toHaveText('Athens in 44 BC');
  await expect(button(page, /^Death/)).toContainText('15 March 44 BC');
});
