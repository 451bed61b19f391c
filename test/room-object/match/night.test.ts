import { expect, test } from 'vitest';
import { UNIT_FLAGS } from '#sim/battle/index.ts';
import { plainContent } from '#test/fixtures/match-content.ts';
import { campaignContent } from '#test/support/campaign.ts';
import { differenceUnder, replayIn } from '#test/support/replays.ts';
import { BattleReceiver } from '#web/lib/battle/receiver.ts';
import { BattleRunner } from '#web/lib/battle/runner.ts';
import { must, resume, soloLobby, startMatch, toPrep } from '../table.ts';
import { playTo, teamLobby } from '../team.ts';

function atNight(table) {
  must(table.host, { t: 'room.setHouse', house: { night: true } });
  return table;
}

const specsOf = ({ rounds }) => rounds.flatMap(({ battles }) => battles.map(({ spec }) => spec));

function replayOf(table) {
  const { host } = playTo(startMatch(table), 'RESULT');
  must(host, { t: 'room.replay' });
  return replayIn(host.last('m.replay'));
}

test('every battle of a night match is at night, its replay verifies, and the same log by day does not', () => {
  const replay = replayOf(atNight(teamLobby({ humans: 3, leakers: [1] })));
  const kinds = new Set(specsOf(replay).map(({ kind, night }) => `${kind} ${night}`));
  expect(kinds).toEqual(new Set(['normal true', 'unite true', 'boss true', 'hidden true']));
  expect(differenceUnder(replay, campaignContent)).toBeNull();

  const byDay = JSON.parse(
    JSON.stringify(replay).replaceAll('"night":true,"stageId"', '"night":false,"stageId"'),
  );
  expect(differenceUnder(byDay, campaignContent)).not.toBeNull();
});

test('a day’s specs have no word of night', () => {
  expect(specsOf(replayOf(teamLobby({ difficulty: 'FUNNY' }))).filter((spec) => 'night' in spec)).toEqual([]);
});

test('night lasts through a restart and into a practice branch', () => {
  const team = playTo(startMatch(atNight(teamLobby({ humans: 1, difficulty: 'FUNNY' }))), 'RESULT');
  team.room.restart();
  const host = resume(team.room, team.host);
  must(host, { t: 'room.branch', round: 2 });
  playTo({ ...team, host, players: [host] }, 'COMBAT', 2);
  expect(host.last('b.start').spec).toMatchObject({ round: 2, night: true });
});

const isDark = (unit) => (unit[7] & UNIT_FLAGS.dark) !== 0;

test.each(['server', 'client'])(
  'with COMBAT=%s a page has the light, and no card for an enemy in the dark',
  (COMBAT) => {
    const table = toPrep(atNight(soloLobby({ COMBAT })));
    const { room, host } = table;
    const now = () => room.now;
    must(host, { t: 'g.ready', ready: true });
    const source =
      COMBAT === 'server'
        ? new BattleReceiver(now)
        : new BattleRunner(plainContent, room.env.rules, { now, tell() {}, request: async () => 'OFFLINE' });
    const cards = new Set<string>();
    const nights = [];
    for (let frames = 0; frames < 150; frames++) {
      room.advance(100);
      for (const message of host.take()) source.receive(message);
      source.advance();
      const frame = source.takeFrame();
      if (frame?.meta) nights.push([frame.meta.night, frame.snapshot.lit[9] & 0b11111]);
      // A stream sends the stats for cards once a second, so the newest units have none yet.
      const told = COMBAT === 'server' ? host.find('b.stats')?.units.map(({ id }) => id) : null;
      for (const unit of frame?.snapshot.units.filter(([id]) => !told || told.includes(id)) ?? [])
        cards.add(`${isDark(unit) ? 'dark' : 'lit'}, ${source.inspect(unit[0]) ? 'card' : 'none'}`);
    }
    expect(nights).toEqual([[true, 0b11111]]);
    expect(cards).toEqual(new Set(['lit, card', 'dark, none']));
  },
);
