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
    forbid('protocol-stands-apart', '^room-object/protocol/', {
      path: '^room-object/',
      pathNot: '^room-object/protocol/',
    }),
    forbid('imports-resolve', '.', { couldNotResolve: true, pathNot: '^(cloudflare|virtual):' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'svelte', 'default'] },
  },
};
