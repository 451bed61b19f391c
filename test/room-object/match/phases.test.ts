import { expect, test } from 'vitest';
import type { ClientMessage } from '#protocol/index.ts';
import type { Phase } from '#sim/match/views/view-types.ts';
import { POST } from '#test/support/campaign.ts';
import { playTo, startedTeam } from '../team.ts';

/** In the order in which a match first reaches them. */
const PHASES: Phase[] = [
  'INFO_CHECK',
  'BAND_DRAFT',
  'BATTLE_CHECK',
  'ROUND_START',
  'PREP',
  'COMBAT',
  'UNITE',
  'SETTLE',
  'SP_DRAFT',
  'FINAL_ASSAULT',
  'HIDDEN_CORE',
  'RESULT',
];

const PHASE_BOUND: [allowedIn: Phase[], requests: ClientMessage[]][] = [
  [
    ['INFO_CHECK'],
    [
      { t: 'g.infoReady' },
      { t: 'room.rerollSetup', setupRevision: 0 },
      { t: 'room.cancelReroll', voteId: 1 },
      { t: 'g.rerollVote', voteId: 1, agree: true },
    ],
  ],
  // With the result the room is a lobby again.
  [['INFO_CHECK', 'RESULT'], [{ t: 'room.loadout', entries: {} }]],
  [['BAND_DRAFT'], [{ t: 'g.band', bandId: 'roll-call' }, { t: 'g.bandSkip' }, { t: 'g.bandFocus' }]],
  [['SP_DRAFT'], [{ t: 'g.choice', idx: 0 }]],
  [['ROUND_START', 'SP_DRAFT', 'PREP'], [{ t: 'g.unitStats' }]],
  [
    ['PREP'],
    [
      { t: 'g.buy', slot: 0 },
      { t: 'g.refresh' },
      { t: 'g.freeze' },
      { t: 'g.levelUp' },
      { t: 'g.sell', uid: 1 },
      { t: 'g.move', uid: 1, to: POST },
      { t: 'g.equip', itemUid: 1, targetUid: 2 },
      { t: 'g.art', itemUid: 1, row: POST.row, col: POST.col },
      { t: 'g.destroy', uid: 1 },
      { t: 'g.reward', idx: 0 },
      { t: 'g.choice', idx: 0, choiceId: 'any' },
      { t: 'g.ready', ready: true },
    ],
  ],
];

test('a phase-bound request gets WRONG_PHASE in every other phase, and changes nothing', () => {
  const team = startedTeam({ leakers: [1] });
  const { room, host } = team;
  for (const phase of PHASES) {
    playTo(team, phase);
    // Refills the rate bucket, and is shorter than any phase.
    room.advance(600);
    const before = room.stored;
    const requests = PHASE_BOUND.flatMap(([allowedIn, all]) => (allowedIn.includes(phase) ? [] : all));
    for (const request of requests) expect(host.ask(request), `${request.t} in ${phase}`).toBe('WRONG_PHASE');
    expect([host.last('m.public').phase, room.stored]).toEqual([phase, before]);
  }
});
