import { expect, test } from 'vitest';
import { Diagnostics } from '#web/features/settings/diagnostics.ts';

const FACTS = { version: '1.2.3', device: { touch: true } };

function seatedAs(name: string): Diagnostics {
  const diagnostics = new Diagnostics();
  const seat = { code: 'K7QM2X', token: 'f00d', name, claimAt: 0 };
  diagnostics.session = { seat, room: null, publicView: null, link: 'online' };
  return diagnostics;
}

test('a report holds the facts, the battle and the last 40 errors', () => {
  const diagnostics = seatedAs('Ada');
  diagnostics.battle = { seed: 7 };
  for (let count = 1; count <= 45; count++) diagnostics.noteError('fault', count);
  expect(JSON.parse(diagnostics.report(FACTS))).toEqual({
    ...FACTS,
    link: 'online',
    phase: null,
    round: null,
    battle: { seed: 7 },
    errors: Array.from({ length: 40 }, (_, index) => `fault ${index + 6}`),
  });
});

test.each(['a', '(.*', '守夜人'])(
  'the name %s, the code and the token are masked, after leaving too',
  (name) => {
    const diagnostics = seatedAs(name);
    diagnostics.noteError(`bad frame for ${name} at /ws?room=k7qm2x with f00d`);
    diagnostics.session = null;
    expect(JSON.parse(diagnostics.report(FACTS)).errors).toEqual([
      'bad frame for *** at /ws?room=*** with ***',
    ]);
  },
);
