import { createRequire } from 'node:module';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, normalizePath, type Plugin } from 'vite';
import { frozenRules } from './tools/release/vite-plugin.ts';
import { CONTENT_ICONS, INTERFACE_ICONS } from './web/lib/icons/names.ts';
import { expandBreakpoints } from './web/lib/ui/breakpoints.ts';

const require = createRequire(import.meta.url);
const SIM = normalizePath(`${import.meta.dirname}/sim/`);
const SERVER = '127.0.0.1:8787';

/** Serves the icon tables with path data in place of names, so that the other 4,000 icons stay out. */
function icons(): Plugin {
  const tables: Record<string, object> = {
    'virtual:icons/title': { settings: INTERFACE_ICONS.settings, codex: INTERFACE_ICONS.codex },
    'virtual:icons/interface': INTERFACE_ICONS,
    'virtual:icons/content': CONTENT_ICONS,
  };
  const pathOf = (name: string): string => {
    const set: { icons: Record<string, { body: string }> } = require('@iconify-json/game-icons/icons.json');
    const path = set.icons[name]?.body.match(/ d="([^"]+)"/)?.[1];
    if (!path) throw new Error(`game-icons has no icon named "${name}"`);
    return path;
  };
  return {
    name: 'icons',
    resolveId: (id) => (id in tables ? `\0${id}` : null),
    load(id) {
      const table = tables[id.slice(1)];
      if (!table) return null;
      const paths = JSON.stringify(table, (_key, value) =>
        typeof value === 'string' ? pathOf(value) : value,
      );
      return `export default ${paths};`;
    },
  };
}

/** Fills in `@media (--phone)`. Svelte's style blocks pass through PostCSS like any style sheet. */
const breakpoints = {
  postcssPlugin: 'breakpoints',
  AtRule: {
    media(rule: { params: string }): void {
      rule.params = expandBreakpoints(rule.params);
    },
  },
};

/** A language's rules text and names share a chunk, which compresses better than a file each. */
function rulesTextChunk(id: string): string | null {
  const [, language, workshop] =
    /data\/locales\/([^/]+)\/(?!profile\.json|settings\.json|ui\.json)(workshop)?/.exec(id) ?? [];
  return language ? `${workshop ?? 'rules'}-${language}` : null;
}

export default defineConfig({
  root: 'web',
  plugins: [svelte({ configFile: false }), icons(), frozenRules()],
  css: { postcss: { plugins: [breakpoints] } },
  // Nothing is inlined as a data: URL, so that fonts pass the content security policy.
  build: {
    outDir: '../dist/site',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    rolldownOptions: {
      // Or a page that takes one name from an index of `sim` would load all that the index lists.
      treeshake: { moduleSideEffects: (id) => !id.startsWith(SIM) },
      output: {
        codeSplitting: {
          groups: [
            // Apart from the rules, the content's icons stay cached when a number changes.
            { name: 'icons', test: /icons\/content$/ },
            // In one chunk with zod, its settings come before the first schema however the rest is split.
            { name: 'zod', test: /node_modules[\\/]zod[\\/]|zod-config/ },
            { name: rulesTextChunk, debugName: 'rules text' },
          ],
        },
      },
    },
  },
  server: { proxy: { '/api': `http://${SERVER}`, '/ws': { target: `ws://${SERVER}`, ws: true } } },
});
