// The built site, with one more script that runs first. Classic WebDriver can neither add one nor hear of errors.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { BUILD_DIR, layoutOf } from '#cli/build-layout.ts';
import { startServer, type TestServer } from '#test/support/server.ts';
import { tempFolder } from './display.ts';

/** They are kept in the tab's storage, which outlasts a reload. */
function noteErrors(): void {
  const note = (...parts: unknown[]): void =>
    sessionStorage.setItem('errors', `${sessionStorage.getItem('errors') ?? ''}${parts.join(' ')}\n`);
  addEventListener('error', ({ message, error }) => note(message, error?.stack));
  addEventListener('unhandledrejection', ({ reason }) => note(reason, reason?.stack));
  addEventListener('securitypolicyviolation', (event) => note(event.violatedDirective, event.blockedURI));
  console.error = note;
}

/** Takes away what the site uses only where it finds it, so that the other way is tested. */
function feignAge(): void {
  Reflect.deleteProperty(Map, 'groupBy');
  Reflect.deleteProperty(Intl, 'Segmenter');
  for (const name of ['popover', 'showPopover', 'hidePopover'])
    Reflect.deleteProperty(HTMLElement.prototype, name);
}

/** Drawing in software takes all the time that it is given. */
function paceFrames(): void {
  const request = requestAnimationFrame.bind(window);
  const waiting = new Map<number, FrameRequestCallback>();
  let lastId = 0;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
  request(function draw(time) {
    setTimeout(() => request(draw), 250);
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(time);
  });
}

export async function serveWatchedSite(): Promise<TestServer> {
  const buildDir = tempFolder();
  cpSync(BUILD_DIR, buildDir, { recursive: true });
  const { site } = layoutOf(buildDir);
  const scripts = [noteErrors, feignAge, paceFrames].map((run) => `(${run})();`);
  writeFileSync(join(site, 'watch.js'), scripts.join('\n'));
  const page = join(site, 'index.html');
  writeFileSync(page, readFileSync(page, 'utf8').replace('<script', '<script src="/watch.js"></script>$&'));
  // At real speed, or the room would take a battle over from a browser that is slow for a moment.
  const server = await startServer({ MATCH_SEED: '1' }, buildDir);
  onTestFinished(() => server.stop());
  return server;
}
