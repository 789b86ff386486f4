import { button, expect, expectAccessible, expectUsable, heading, idOf, link, spot, test } from './support/explorer';

const moment = (page, words) => page.locator('.timeline .moment').filter({ hasText: words });

test.beforeEach(async ({ page }) => {
  await page.goto(`/life?id=${await idOf('people', 'Ada Marr')}`);
});

test('a pick on the timeline, the map or the list shows the evidence, and is kept in the address', async ({ page }) => {
  await moment(page, 'Career').click();
  await expect(page.locator('blockquote mark')).toHaveText(['Ada Marr', '1895', 'Vienna']);
  await expect(page.locator('.label.picked')).toHaveText('Vienna');
  const details = page.locator('.details');
  await expect(details).toContainText('83% confidence');
  await expect(link(details, 'Ada Marr').first()).toHaveAttribute('href', 'https://example.org/ada');
  await expect(link(details, 'Wikidata')).toHaveAttribute('href', 'https://www.wikidata.org/wiki/Q911');
  await expectUsable(page);

  await spot(page, 'Porto').click();
  await page.reload();
  await expect(button(page, /^Death/)).toHaveAttribute('aria-expanded', 'true');
  await expect(moment(page, 'Death').locator('.halo')).toBeVisible();

  await button(page, /^Birth/).press('Enter');
  await link(page, 'in context').click();
  await expect(page.locator('article mark')).toHaveText('Ada Marr|1871-03-15|Edinburgh|birth');
  await expectAccessible(page);
});

test('undated and unplaced events are listed, and uncertain ones look it', async ({ page }) => {
  await expect(page.locator('.lead')).toContainText('10 events (1 undated, 1 not on the map)');
  await expect(button(page, /^Marriage/)).toContainText('undated');
  await expect(button(page, /^Assembly/)).toContainText('not on the map');
  await expect(button(page, /^Exhibition/)).toContainText('c. 1905');
  await expect(page.locator('.timeline .moment')).toHaveCount(9);
  await expect(page.locator('.timeline .uncertain title')).toHaveText([/approximate/, /sometime within/]);
});

test('the slider fades what had not happened yet', async ({ page }) => {
  const slider = page.getByRole('slider');
  await slider.fill('1896');
  await expect(page.locator('.timeline .moment:not(.faded)')).toHaveCount(3);
  await expect(spot(page, 'Paris')).toHaveClass(/faded/);
  await slider.press('ArrowRight');
  await expect(page.locator('.timeline .moment:not(.faded)')).toHaveCount(4);
  await expect(page).toHaveURL(/year=1897/);
  await page.reload();
  await expect(slider).toHaveValue('1897');
});

test('two lives show where they met, apart from where both merely were', async ({ page }) => {
  await button(page, 'Compare with').click();
  await page.getByLabel('Find people').fill('weiss');
  await expectAccessible(page);
  await button(page.getByRole('dialog'), /^Karl Weiss/).click();
  await expect(heading(page)).toHaveText('Ada Marr and Karl Weiss');
  await expect(page.locator('h3:text-is("Stated in a text") + ul')).toHaveText(/With Karl Weiss Vienna\s*1897/);
  await expect(page.locator('h3:has-text("Both in Paris") + ul > li')).toHaveText([/Exhibition/, /Career/]);
  await expect(page.locator('.spot:has(.ring) title')).toHaveText(['Vienna', 'Paris']);
  await expectUsable(page);
});

test('years before Christ read as such', async ({ page }) => {
  await page.goto(`/life?id=${await idOf('people', 'Gaius Varro')}`);
  await expect(page.locator('.lead')).toContainText('100 BC – 15 March 44 BC');
  await expect(page.locator('.timeline')).toContainText('50 BC');
});
