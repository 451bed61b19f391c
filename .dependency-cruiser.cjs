const forbid = (name, from, to) => ({ name, severity: 'error', from: { path: from }, to });

module.exports = {
  forbidden: [
    forbid('sim-stands-alone', '^sim/', { pathNot: '^(sim/|node_modules/@noble/hashes/)' }),
    forbid('data-builds-on-sim', '^data/', { pathNot: '^(sim|data)/' }),
    forbid('battle-knows-no-match', '^sim/battle/', { path: '^sim/(match|bot)/' }),
    forbid('room-knows-no-front', '^room-object/', { path: '^(worker|web|tools|test)/' }),
    forbid('worker-knows-no-site', '^worker/', { path: '^(web|tools|test)/' }),
    forbid('web-sees-only-the-protocol', '^web/', {
      path: '^(room-object|worker|tools|test)/',
      pathNot: '^room-object/protocol/',
    }),
    // The match's board, cards and runner serve the workshop, and know nothing of it.
    forbid('match-knows-no-workshop', '^web/(match|board|battle|input)/', { path: '^web/workshop/' }),
    forbid('workshop-loads-on-demand', '^web/(?!workshop/)', {
      path: '^web/workshop/',
      dependencyTypesNot: ['dynamic-import', 'type-only'],
    }),
    forbid('protocol-stands-apart', '^room-object/protocol/', {
      path: '^room-object/',
      pathNot: '^room-object/protocol/',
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
