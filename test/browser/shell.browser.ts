import { once } from 'node:events';
import { createServer } from 'node:http';
import { button, expect, expectAccessible, expectUsable, heading, idOf, link, settled, test } from './support/explorer';
import { MARKUP } from './support/lives';
import { startService, TOKEN } from './support/service';

test('search forgives a typo, and leads to a life by keyboard', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('searchbox').fill('karl weis');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/search?q=karl+weis');
  await expect(page.getByText('No trips match')).toBeVisible();
  await expectUsable(page);

  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(heading(page)).toHaveText('Karl Weiss');
  await expect(page).toHaveTitle('Karl Weiss · lifepaths');
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('karl weis');
});

test('markup in a name stays text, and a script address is no link', async ({ page }) => {
  const response = await page.goto(`/life?id=${await idOf('people', MARKUP)}`);
  expect(response.headers()['content-security-policy']).toContain("default-src 'none'");
  await expect(heading(page)).toHaveText(MARKUP);
  await button(page, /^Birth/).click();
  await expect(page.locator('blockquote mark.person')).toHaveText(MARKUP);
  await expect(page.locator('main img, a[href^=javascript]')).toHaveCount(0);

  await link(page.getByRole('main'), 'Network').click();
  await expect(page.locator('.label', { hasText: MARKUP })).toBeVisible();
  await expect(page.locator('main img')).toHaveCount(0);
});

test('an address that leads nowhere says so', async ({ page }) => {
  const words = {
    '/nothing': 'No such page',
    '/life?id=nobody': 'Not in this graph',
    '/place?id=nowhere': 'No such place',
    '/trip?id=never': /No such trip|Not in this graph/,
    '/analyses/none': 'No such analysis',
  };
  for (const [address, text] of Object.entries(words)) {
    await page.goto(address);
    await expect(page.getByText(text)).toBeVisible();
  }
});

test('a slow service shows loading, a lost one an error, and trying again recovers', async ({ page, problems }) => {
  let cut;
  const isCut = new Promise((resolve) => (cut = resolve));
  await page.route('/graphql', (route) => isCut.then(() => route.abort()));
  await page.goto('/place');
  await expect(heading(page)).toHaveText('Places');
  await expect(page.getByRole('status')).toHaveText('Loading…');
  cut();
  await expect(page.getByRole('alert')).toContainText('does not answer');
  await expectAccessible(page);
  expect(problems.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')]);

  await page.unroute('/graphql');
  await button(page, 'Try again').click();
  await expect(link(page, /^Vienna/).first()).toBeVisible();
});

test('the chosen theme outlasts a reload', async ({ page }) => {
  await page.goto('/trip');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(248, 246, 241)');
  await button(page, 'Switch between light and dark').click();
  await page.reload();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(20, 23, 27)');
});

test('a service that is open to others asks for the token, and its maps use the tile server', async ({
  page,
  problems,
}) => {
  const tiles = createServer((_, response) =>
    response.setHeader('content-type', 'image/svg+xml').end('<svg xmlns="http://www.w3.org/2000/svg"/>'),
  );
  await once(tiles.listen(0, '127.0.0.1'), 'listening');
  const service = await startService(
    '--allow-host',
    'lives.test',
    '--tiles',
    `http://127.0.0.1:${tiles.address().port}/{z}/{x}/{y}.png`,
  );
  try {
    await page.goto(service.url);
    await page.getByLabel('Token').fill(TOKEN);
    expect(problems.splice(0)).toEqual([expect.stringContaining('401')]);
    await button(page, 'Use the token').click();
    await expect(page.locator('.leaflet-tile-loaded').first()).toBeVisible();
    await settled(page);
  } finally {
    await page.close();
    await service.stop();
    tiles.close();
  }
});
