import type { KnipConfig } from 'knip';

/** What is started by its path, and so has no importer. A `!` marks what is more than a test. */
const entry = [
  'cli/{cli,serve,sim,verify}.ts!',
  'cli/sim/{simulate,leader-damage}.ts!',
  'data/rules-module.ts!',
  'web/main.ts!',
  'web/**/*.worker.ts!',
  'bench/{main,match/play,load-visit,frame/main,frame/overview,room/rooms,room/bare-worker/index}.ts!',
  'tools/{browser-check,build,chaos,contact-sheet,content-check,deploy,dev,engines,golden,protocol-docs,release,rules,stills,translations}.ts!',
  'tools/{chaos/run-seed,engines/probe}.ts!',
  'tools/balance/{main,play,ratings/main,ratings/rate}.ts!',
  'tools/*.mjs!',
  'tools/release/vite-plugin.ts!',
  'tools/site/{chunks,icons,locales,sheets,trim-libraries}.ts!',
  'web/lib/ui/breakpoints.ts!',
  // The modules that tools/site writes import it.
  'web/lib/art/packed-paths.ts!',
  'test/**/*.test.ts',
  'test/fixtures/{card-sheet,languages/*}.ts',
  'test/**/{vitest.config,index,build-steady,build-worker,offline-sound,steady-content,saved-work}.ts',
];

export default {
  entry,
  project: [
    '{bin,cli,data,protocol,room-object,directory-object,sim,web,worker,bench,tools}/**/*.{ts,js,mjs,svelte}!',
    'test/**/*.ts',
  ],
  ignoreExportsUsedInFile: true,
  // A style sheet imports them.
  ignoreDependencies: [/^@fontsource\//],
} satisfies KnipConfig;
