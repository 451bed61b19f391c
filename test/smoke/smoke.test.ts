import { expect, test } from 'vitest';
import { launchFirefox } from './support/firefox.ts';
import { serveWatchedSite } from './support/site.ts';
import { Visitor } from './support/visitor.ts';
import { launchWebKit } from './support/webkit.ts';

const BROWSERS = [
  { name: 'Firefox', launch: launchFirefox },
  { name: 'WebKit', launch: launchWebKit },
];
const VIEWPORT = { width: 1280, height: 742 };

test.for(BROWSERS)('$name reaches a prep', async ({ name, launch }) => {
  const server = await serveWatchedSite();
  const visitor = new Visitor(await launch(VIEWPORT), name);
  await visitor.driver.goto(server.url);
  await visitor.sees('[data-screen="title"]');
  await visitor.screenshot('title');
  await visitor.press('Play');
  await visitor.sees('[data-phase="PREP"][data-round="1"]');
  await visitor.sees('[data-spot]');
  await visitor.press('Skip guide');
  await visitor.screenshot('prep');
  expect(await visitor.errors()).toBe('');
});
