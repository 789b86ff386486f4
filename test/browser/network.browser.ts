import { button, expect, expectUsable, heading, idOf, settled, spot, test } from './support/explorer';

test('a network grows by a click, narrows to a period, and is coloured by stance or group', async ({ page }) => {
  await page.goto(`/network?person=${await idOf('people', 'Ada Marr')}`);
  await expect(heading(page)).toHaveText('Network of Ada Marr');
  await expect(page.locator('.member')).toHaveCount(3);
  await expect(page.locator('.ties[stroke="var(--red)"]')).toHaveCount(1);

  await spot(page, 'Karl Weiss').click();
  await expect(page.locator('.member')).toHaveCount(4);
  await button(page, /^With Otto Lind/).click();
  await expect(page.locator('blockquote mark.place')).toHaveText('Prague');
  await expectUsable(page);

  await page.getByLabel('Colour by').selectOption('Occupation');
  await expect(page.getByRole('list', { name: 'Legend' }).getByRole('listitem')).toHaveText([/painter/, /politician/]);
  const fillOf = (name) => spot(page, name).locator('circle').first().getAttribute('fill');
  await settled(page);
  expect(await fillOf('Ada Marr')).toBe(await fillOf('Karl Weiss'));
  expect(await fillOf('Ada Marr')).not.toBe(await fillOf('Otto Lind'));

  await page.goto('/network');
  await page.getByLabel('From').fill('1910');
  await page.keyboard.press('Enter');
  await expect(page.locator('.lead')).toContainText('2 people and 1 link, since 1910');
  await button(page, /^Lena Roth/).press('Enter');
  await expect(button(page, /^Against Ada Marr/)).toBeVisible();
});
