import { button, expect, expectAccessible, expectUsable, heading, link, spot, test } from './support/explorer';
import { storeLives } from './support/lives';

// The other files run after this one, on the graph that it fills.
test('an empty graph says how to fill it, and a filled one shows what it holds', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByText('The graph is empty')).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Network').click();
  await expect(page.getByText('No interactions')).toBeVisible();
  await link(page, 'Analyses').click();
  await expect(page.getByText('Nothing to count')).toBeVisible();

  await storeLives();
  await page.goto('/');
  await expect(page.locator('.figures')).toContainText('documents9');
  await expect(page.locator('.figures')).toContainText('100 BC–');
  await expect(page.getByRole('list', { name: 'People' }).getByRole('link').first()).toContainText('Ada Marr');
  await button(page, 'More people').click();
  await expect(page.getByRole('list', { name: 'People' }).getByRole('link')).toHaveCount(10);
  await expectUsable(page);

  await spot(page, 'Porto').click();
  await expect(heading(page)).toHaveText('Porto');
});
