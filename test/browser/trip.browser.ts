import { button, expect, expectUsable, heading, idOf, link, test } from './support/explorer';

const namesIn = (page, parent, list) =>
  page.locator(`.box:has(> button > strong:text-is("${parent}")) > ${list} > li > .box > button > strong`);

test('a trip is nested boxes beside its map and its text', async ({ page }) => {
  await page.goto('/trip');
  await link(page, /^Spring in Kansai/).click();
  await expect(heading(page)).toHaveText('Spring in Kansai');
  await expect(namesIn(page, 'Japan', 'ol')).toHaveText(['Kyoto', 'Nara', 'Osaka']);
  await expect(namesIn(page, 'Kyoto', 'ol')).toHaveText(['Kinkaku-ji', 'Ginkaku-ji']);
  await expect(button(page, /^Gion/)).toContainText('order unknown');
  await expect(button(page, /^Yodo River/)).toContainText('overlaps Osaka');
  await expect(page.locator('mark')).toContainText([
    /Kyoto\svisited$/,
    /Mount Hiei\sseen/,
    /Florence\svisited before/,
    /Sapporo\ssome day/,
  ]);
  await expect(page.locator('.step')).not.toHaveCount(0);

  await button(page, /^Kyoto/).press('Enter');
  await expect(page.locator('mark.picked')).toContainText('Kyoto');
  await page.locator('mark', { hasText: 'Osaka' }).click();
  await page.reload();
  await expect(button(page, /^Osaka/)).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('.label.picked')).toHaveText('Osaka');
  await expectUsable(page);
});

test('a life is a trip too', async ({ page }) => {
  await page.goto(`/life?id=${await idOf('people', 'Otto Lind')}`);
  await link(page, 'Order of places').click();
  await expect(namesIn(page, 'Germany', 'ol')).toHaveText([/Bremen/, /Hamburg/]);
});

test('a pasted travelogue is shown as a trip before it is stored', async ({ page }) => {
  await page.goto('/add');
  await page.getByLabel('Kind of text').selectOption('Travelogue');
  await page.getByLabel('Title').fill('Two towns');
  await page
    .getByRole('textbox', { name: 'Text' })
    .fill('We arrived in Lisbon on Monday and stayed two nights. Then we took the train to Porto and walked all day.');
  await button(page, 'Read the text').click();
  await expect(page.locator('.box strong')).toContainText(['Lisbon', 'Porto']);
  await expect(page.locator('mark').first()).toHaveText(/Lisbon\svisited/);
  await expect(page.locator('.step')).toHaveCount(1);
});
