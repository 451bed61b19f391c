// Runs the site's own storage code in Node, and keeps what it stores and exports.
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { runnerImport } from 'vite';
import { locales } from '#tools/site/locales.ts';
import { dumpBrowser, stubBrowser, type BrowserDump } from './browser-dump.ts';

interface SavedWork {
  /** Returns a file of each kind that the site exports. */
  saveWork(replays: Blob[]): Promise<File[]>;
}

export async function sampleBrowser(replays: Buffer[]): Promise<{ dump: BrowserDump; files: File[] }> {
  stubBrowser();
  const { module } = await runnerImport<SavedWork>('./test/fixtures/saved-work.ts', {
    plugins: [svelte({ configFile: false }), locales()],
  });
  const files = await module.saveWork(replays.map((bytes) => new Blob([new Uint8Array(bytes)])));
  return { dump: await dumpBrowser(), files };
}
