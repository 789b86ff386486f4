import { ask, button, expect, expectAccessible, expectUsable, heading, idOf, link, test } from './support/explorer';
import { TOKEN } from './support/service';

const TEXT = 'Ines Kovar (1880–1951) was a Czech painter. She was born in Brno in 1880. She died in Valencia in 1951.';

test('a pasted text is shown first, and stored only with the token', async ({ page }) => {
  await page.goto('/add');
  await page.getByLabel('Whose life').fill('Ines Kovar');
  await page.getByRole('textbox', { name: 'Text' }).fill(TEXT);
  await button(page, 'Read the text').click();
  await expect(page.locator('blockquote mark.place')).toHaveText(['Brno', 'Valencia']);
  expect((await ask('{ documents(search: "Kovar") { totalCount } }')).documents.totalCount).toBe(0);

  await page.getByLabel('Token').fill('not-the-token');
  await button(page, 'Use the token').click();
  await expect(page.getByRole('alert')).toContainText('did not accept');
  await expectUsable(page);
  await page.getByLabel('Token').fill(TOKEN);
  await button(page, 'Use the token').click();
  await button(page, 'Store in the graph').click();
  await expect(link(page, 'Open Ines Kovar')).toBeVisible();

  await page.getByRole('textbox', { name: 'Text' }).fill(TEXT.replace('Valencia', 'Seville'));
  await expect(page.locator('blockquote')).toHaveCount(0);
  await button(page, 'Read the text').click();
  await button(page, 'Store in the graph').click();
  await expect(page.getByRole('alert')).toContainText('another text');
  await button(page, 'Replace the stored text').click();
  await link(page, 'Open Ines Kovar').click();
  await expect(button(page, /^Death/)).toContainText('Sevill');
});

test('facts are corrected and rejected, people are merged, and it can be undone', async ({ page }) => {
  const address = `/life?id=${await idOf('people', 'Mara Quist')}`;
  const dialog = page.getByRole('dialog');
  await page.goto(`${address}#token=${TOKEN}`);
  await expect(page).toHaveURL(address);

  await button(page, /^Career/).click();
  await button(page, 'Correct…').click();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Correct…')).toBeFocused();
  await page.keyboard.press('Enter');
  await dialog.getByLabel('Time').fill('someday');
  await expect(dialog.locator('input:invalid')).toHaveCount(1);
  await expect(dialog).toContainText('Write it like 1905');
  await expectAccessible(page);
  await dialog.getByLabel('Time').fill('1921');
  await dialog.getByLabel('Activity').selectOption('Education');
  await dialog.getByLabel('Place,').fill('Trondheim');
  await button(dialog, 'Save').click();
  await expect(button(page, /^Education/)).toHaveText(/Trondheim\s*1921/);
  await expect(page.locator('.details')).toContainText('Corrected by hand');

  await button(page, /^Marriage/).click();
  await button(page, 'Reject…').click();
  await dialog.getByLabel('Note').fill('She never married');
  await button(dialog, 'Reject the fact').click();
  await expect(button(page, /^Marriage/)).toHaveCount(0);

  await button(page, 'Merge…').click();
  await dialog.getByLabel('Find people').fill('holm');
  await button(dialog, /^Mara Holm/).click();
  await button(dialog, 'Merge the two').click();
  await expect(button(page, /^Career Stockholm/)).toBeVisible();
  await expect(heading(page)).toHaveText('Mara Quist');

  await link(page, 'Corrections').click();
  await expect(button(page, /^Undo/)).toHaveCount(3);
  await expectUsable(page);
  await button(page.getByRole('listitem').filter({ hasText: 'She never married' }), /^Undo/).click();
  await expect(button(page, /^Undo/)).toHaveCount(2);
  await page.goBack();
  await expect(button(page, /^Marriage/)).toBeVisible();
});
