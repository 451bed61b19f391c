const forbid = (name, from, to) => ({ name, severity: 'error', from: { path: from }, to });

/** Of the project's own folders, `folder` may import only itself and these. */
const buildsOn = (folder, ...others) =>
  forbid(`${folder}-imports`, `^${folder}/`, {
    path: '^(sim|data|protocol|room-object|directory-object|worker|web|cli|bench|tools|test)/',
    pathNot: `^(${[folder, ...others].join('|')})/`,
  });

module.exports = {
  forbidden: [
    forbid('sim-stands-alone', '^sim/', { pathNot: '^(sim/|node_modules/@noble/hashes/)' }),
    forbid('data-builds-on-sim', '^data/', { pathNot: '^(sim|data)/' }),
    buildsOn('protocol', 'data', 'sim'),
    buildsOn('room-object', 'protocol', 'data', 'sim'),
    buildsOn('directory-object', 'protocol', 'data', 'sim'),
    buildsOn('worker', 'room-object', 'directory-object', 'protocol', 'data', 'sim'),
    buildsOn('web', 'protocol', 'data', 'sim'),
    buildsOn('cli', 'protocol', 'data', 'sim'),
    forbid('sim-is-entered-by-its-indexes', '^(web|cli)/', {
      path: '^sim/[^/]+/',
      pathNot: '^sim/[^/]+/index\\.ts$',
    }),
    forbid('battle-knows-no-match', '^sim/battle/', { path: '^sim/(match|bot)/' }),
    // The `rules` hash leaves the bot out.
    forbid('rules-know-no-bot', '^(data/(?!ratings)|sim/(?!bot/))', { path: '^sim/bot/' }),
    // The match's board, cards and runner serve the workshop, and know nothing of it.
    forbid('match-knows-no-workshop', '^web/(features/match|board|lib/battle|lib/input)/', {
      path: '^web/features/workshop/',
    }),
    forbid('workshop-loads-on-demand', '^web/(?!features/workshop/)', {
      path: '^web/features/workshop/',
      dependencyTypesNot: ['dynamic-import', 'type-only'],
    }),
    forbid('imports-resolve', '.', { couldNotResolve: true, pathNot: '^(cloudflare|virtual):' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'svelte', 'default', 'types'],
    },
  },
};
