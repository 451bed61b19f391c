import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PATCHED_VIEWS } from '#protocol/index.ts';
import type { BattleSpec } from '#sim/battle/spec.ts';
import { scriptedIntent } from '#test/support/campaign.ts';
import type { FakeClient } from '#test/support/fake-room.ts';
import { FUZZ_EFFORT } from '#test/support/mutations.ts';
import { progressAt } from '#test/support/results.ts';
import { withOverview, type OverviewBattle } from '#web/lib/battle/overview.ts';
import { honestResult, must, resume, SECOND, spectate, typesOf } from '../table.ts';
import { dutyOf, seatView, teamInPrep, type Team } from '../team.ts';

/** Three players, a bot and a spectator, all of whom ask for patches or none. */
class Twin {
  readonly team: Team;
  readonly members: FakeClient[];
  readonly sockets: FakeClient[] = [];
  readonly #patches: boolean;

  constructor(patches: boolean, round: number, variables: Record<string, string>) {
    this.#patches = patches;
    this.team = teamInPrep({ humans: 3, bots: 1, leakers: [0], variables }, round);
    this.members = [...this.team.players, spectate(this.team)];
    for (const index of this.members.keys()) this.reconnect(index);
  }

  reconnect(index: number): void {
    const { room } = this.team;
    const hello = { rules: room.env.rules, overview: true, patches: this.#patches };
    this.members[index] = resume(room, this.members[index]!, hello);
    this.sockets.push(this.members[index]);
  }

  /** Each player takes the script's next step, or reports. If none has anything to do, the alarm rings. */
  play(): void {
    const { team } = this;
    const acted = this.members.slice(0, 3).filter((player) => {
      const intent = scriptedIntent(player.last('m.public'), player.last('m.private'), team);
      const duty = dutyOf(team, player);
      const request = duty
        ? { t: 'b.result', battleId: duty.battleId, result: honestResult(team, duty) }
        : intent;
      return request && player.ask(request) === 'OK';
    });
    if (acted.length === 0) team.room.fireAlarm();
  }
}

type Step = (twin: Twin, who: number, choice: number) => void;

const STEPS: Record<string, Step> = {
  play: (twin) => twin.play(),
  refresh: ({ members }, who) => members[who]!.ask({ t: 'g.refresh' }),
  progress({ team, members }, who, choice) {
    const duty = dutyOf(team, members[who]!);
    if (duty) members[who]!.tell(progressAt(duty.spec, team.room.env.content, 3 * choice));
  },
  watch({ members }, who, choice) {
    const { fieldId, playerId } = seatView(members[who]!, choice);
    members[who]!.ask({ t: 'g.watch', fieldId, playerId });
  },
  wake: ({ team }) => team.room.evict(),
  drop(twin, who) {
    twin.members[who]!.drop();
    twin.team.room.advance(SECOND);
    twin.reconnect(who);
  },
  deploy(twin, _, choice) {
    twin.team.room.env.rules = `rules-${choice}`;
    twin.team.room.evict();
    twin.team.room.wake();
    for (const [index, { closeCode }] of twin.members.entries()) if (closeCode) twin.reconnect(index);
  },
};

/** The battles that a page would hold for its maps. */
function mapsOf({ frames }: FakeClient): OverviewBattle[] {
  const started: BattleSpec[] = [];
  return frames.reduce<OverviewBattle[]>((known, message) => {
    if (message.t === 'b.start') started.push(message.spec);
    return message.t === 'b.overview' ? withOverview(known, message, started.splice(0)) : known;
  }, []);
}

function expectSameViews(patched: FakeClient, whole: FakeClient): void {
  for (const type of ['room.state', 'm.private', 'm.field'] as const)
    expect(patched.find(type), type).toEqual(whole.find(type));
  // A wake forgets reported progress. Only a socket with digests is told so before the next change.
  if (typesOf(whole).includes('m.public')) expect(patched.last('m.public')).toEqual(whole.last('m.public'));
  expect(mapsOf(patched)).toEqual(mapsOf(whole));
}

test.each([
  { round: 1, COMBAT: 'client', views: PATCHED_VIEWS },
  { round: 1, COMBAT: 'server', views: PATCHED_VIEWS },
  // A leader round has one battle, so its overview has no specs to share.
  { round: 13, COMBAT: 'client', views: PATCHED_VIEWS.filter((view) => view !== 'b.overview') },
])(
  'patched views equal whole ones through drops, wakes, deploys and watching, from round $round with COMBAT=$COMBAT',
  async ({ round, COMBAT, views }) => {
    const name = fc.oneof(
      { arbitrary: fc.constant('play'), weight: 1 },
      fc.constantFrom(...Object.keys(STEPS)),
    );
    const steps = fc.array(fc.tuple(name, fc.nat(3), fc.nat(3)), { minLength: 70, maxLength: 70 });
    const patchedViews = new Set<string>();
    const property = fc.property(steps, (script) => {
      const [patched, whole] = [new Twin(true, round, { COMBAT }), new Twin(false, round, { COMBAT })];
      for (const [step, who, choice] of script) {
        for (const twin of [patched, whole]) {
          twin.team.room.advance(SECOND / 2);
          STEPS[step]!(twin, who, choice);
        }
        for (const [index, member] of patched.members.entries())
          expectSameViews(member, whole.members[index]!);
        if (!whole.team.room.stored.play) break;
      }
      expect(whole.sockets.flatMap(({ patches }) => patches)).toEqual([]);
      for (const { view } of patched.sockets.flatMap(({ patches }) => patches)) patchedViews.add(view);
    });
    await fc.assert(property, { seed: 1, numRuns: 2 * FUZZ_EFFORT, endOnFailure: true });
    expect(patchedViews).toEqual(new Set(views));
  },
);

function patchedHost(): { team: Team; host: FakeClient } {
  const team = teamInPrep();
  return { team, host: resume(team.room, team.host, { patches: true }) };
}

test('a room that has slept goes on with patches', () => {
  const { team, host } = patchedHost();
  team.room.evict();
  must(host, { t: 'g.ready', ready: true });
  expect(host.patches.find(({ view }) => view === 'm.private')?.ops).toEqual([
    { op: 'add', path: '/ready', value: true },
  ]);
});

test('a view comes whole if the room has woken with another than the socket holds', () => {
  const { team, host } = patchedHost();
  team.room.edit((stored) => (stored.play!.match.players[0]!.funds = 77));
  must(host, { t: 'g.freeze' });
  expect(host.patches.filter(({ view }) => view === 'm.private')).toEqual([]);
  expect(host.last('m.private')).toMatchObject({ funds: 77, shop: { frozen: true } });
});
