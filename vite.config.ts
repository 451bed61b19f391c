import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, normalizePath } from 'vite';
import { frozenRules } from './tools/release/vite-plugin.ts';
import { OLDEST_BROWSERS } from './tools/site/browsers.ts';
import { CHUNKS } from './tools/site/chunks.ts';
import { icons } from './tools/site/icons.ts';
import { locales } from './tools/site/locales.ts';
import { sheets } from './tools/site/sheets.ts';
import { trimLibraries } from './tools/site/trim-libraries.ts';
import { expandBreakpoints } from './web/lib/ui/breakpoints.ts';

const SIM = normalizePath(`${import.meta.dirname}/sim/`);
const SERVER = '127.0.0.1:8787';

/** The oldest browsers, as the bundler names them. It rewrites newer syntax for them, in scripts and in styles. */
const BUILD_TARGETS = Object.entries(OLDEST_BROWSERS).map(
  ([browser, version]) => `${browser.replace('safari_', '')}${version}`,
);

/** Fills in `@media (--phone)`. Svelte's style blocks pass through PostCSS like any style sheet. */
const breakpoints = {
  postcssPlugin: 'breakpoints',
  AtRule: {
    media(rule: { params: string }): void {
      rule.params = expandBreakpoints(rule.params);
    },
  },
};

export default defineConfig({
  root: 'web',
  plugins: [svelte({ configFile: false }), icons(), locales(), sheets(), trimLibraries(), frozenRules()],
  css: { postcss: { plugins: [breakpoints] } },
  // Nothing is inlined as a data: URL, so that fonts pass the content security policy.
  build: {
    outDir: '../dist/site',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    target: BUILD_TARGETS,
    rolldownOptions: {
      // Or a page that takes one name from an index of `sim` would load all that the index lists.
      treeshake: { moduleSideEffects: (id) => !id.startsWith(SIM) },
      output: {
        codeSplitting: { groups: CHUNKS },
      },
    },
  },
  server: { proxy: { '/api': `http://${SERVER}`, '/ws': { target: `ws://${SERVER}`, ws: true } } },
});
