import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';

export { expect };

/** A test that fails on any console error, and on any request to another host. */
export const test = base.extend({
  baseURL: ({}, provide) => provide(process.env.EXPLORER_URL), // eslint-disable-line no-empty-pattern
  /** A test that causes a problem on purpose takes it off this list. */
  problems: [
    async ({ context, page }, provide) => {
      const problems = [];
      page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
      page.on('pageerror', (error) => problems.push(error.message));
      page.on('dialog', (dialog) => (problems.push(`a script ran: ${dialog.message()}`), dialog.dismiss()));
      await context.route(
        ({ hostname }) => hostname !== '127.0.0.1',
        (route) => (problems.push(`outside request: ${route.request().url()}`), route.abort()),
      );
      await provide(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
});

export async function settled(page) {
  await expect(page.locator('main > *').first()).toBeVisible();
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
}

export async function expectAccessible(page) {
  await settled(page);
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}

/** Checks the view as it stands, and again in the dark at phone width. */
export async function expectUsable(page) {
  const desktop = page.viewportSize();
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize({ width: 360, height: 740 });
  await expect.poll(() => page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'light' });
  await page.setViewportSize(desktop);
}

export async function ask(query) {
  const reply = await fetch(`${process.env.EXPLORER_URL}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query }),
  });
  const { data, errors } = await reply.json();
  expect(errors).toBeUndefined();
  return data;
}

/** The id of a person, place or document, ready to stand in an address. */
export async function idOf(list, name) {
  const data = await ask(`{ ${list}(search: ${JSON.stringify(name)}) { nodes { id name } } }`);
  return encodeURIComponent(data[list].nodes.find((node) => node.name === name).id);
}

export const button = (scope, name) => scope.getByRole('button', { name });
export const link = (scope, name) => scope.getByRole('link', { name });
export const heading = (page) => page.getByRole('heading', { level: 1 });
export const spot = (page, name) => page.locator('.spot').filter({ has: page.locator(`title:text-is("${name}")`) });
