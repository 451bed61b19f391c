import { describe, expect, test } from 'vitest';
import type { RoomReport } from '#protocol/directory.ts';
import { hashOfKey } from '#protocol/key-hash.ts';
import { STANDARD_HOUSE } from '#sim/ruleset/index.ts';
import { enter, keyOf } from '../daily/site.ts';
import {
  DAY,
  fight,
  must,
  reportHonestly,
  runTo,
  soloLobby,
  startMatch,
  toPrep,
  type Table,
} from '../table.ts';
import { playTo, startedTeam, teamInPrep, teamLobby } from '../team.ts';
import { HostedSite } from './site.ts';

function siteWithRooms(count: number): HostedSite {
  const site = new HostedSite();
  const { room, host } = site.coop(['Ada']);
  must(host, { t: 'room.setDifficulty', difficulty: 'HARD' });
  const report = room.outbox.flat().find((notice): notice is RoomReport => notice.t === 'report')!;
  for (let index = 1; index < count; index++) {
    site.directory.wake().hear([{ ...report, code: `A${String(index).padStart(5, '0')}` }], site.now);
  }
  return site;
}

describe('rooms', () => {
  test('public rooms come first, each with its players and no hash of a key', () => {
    const site = new HostedSite();
    const own = site.coop(['Cy']);
    const open = site.coop(['Ada', '<b>Bo</b>'], { isPublic: true });
    const tag = expect.stringMatching(/^[0-9a-f]{16}$/);
    const lobby = { mode: 'coop', difficulty: 'FUNNY', inMatch: false, isAttended: true };
    expect(site.overview().rooms).toEqual({
      ...{ total: 2, players: 3, found: 2 },
      shown: [
        {
          ...lobby,
          code: open.room.code,
          kind: 'public',
          players: ['Ada', '<b>Bo</b>'].map((name) => ({ name, tag })),
        },
        { ...lobby, code: own.room.code, kind: 'private', players: [{ name: 'Cy', tag }] },
      ],
    });
    expect(hashOfKey(keyOf('Cy'))).not.toContain(site.tagOf('Cy'));
    expect(JSON.stringify(site.directory.wake().listRooms(site.now))).not.toMatch(/Ada|keyHash/);
  });

  test('100 are shown, and a search finds the others by code or name', () => {
    const site = siteWithRooms(150);
    const { room } = site.coop(['Zed']);
    const codes = (wanted: string): string[] =>
      site.overview({ room: wanted }).rooms.shown.map(({ code }) => code);
    expect([site.overview().rooms.found, codes('').length]).toEqual([151, 100]);
    expect([codes('a00149'), codes('zE')]).toEqual([['A00149'], [room.code]]);
  });

  test('closing one in a match tells its players why, and leaves nothing stored or listed', () => {
    const site = new HostedSite();
    const { room, players } = startMatch(site.coop(['Ada', 'Bo']));
    const close = (): boolean => room.wake().order({ t: 'close' }, room.now);
    expect([close(), close()]).toEqual([true, false]);
    room.deliverTo(site.directory);
    expect(players.map((player) => player.last('room.closed').reason)).toEqual(['closed', 'closed']);
    expect([room.isBlank, site.overview().rooms.total, site.overview().winRates]).toEqual([true, 0, []]);
  });
});

describe('the notice', () => {
  test('a room passes it on and writes nothing, and one who enters later gets it too', () => {
    const site = new HostedSite();
    const { room, host } = site.coop(['Ada']);
    const notice = { text: 'Back at noon', postedAt: site.now };
    site.directory.wake().writeSiteNotice(notice.text, site.now);
    expect(site.directory.wake().announcementAfter('', site.now)).toEqual({
      notice,
      codes: [room.code],
      next: null,
    });
    const { writes } = room;
    room.wake().order({ t: 'announce', notice }, room.now);
    expect([host.last('site.notice').notice, room.writes]).toEqual([notice, writes]);

    const late = enter(room, 'Bo');
    must(late, { t: 'room.join', code: room.code });
    room.deliverTo(site.directory);
    expect(late.last('site.notice').notice).toEqual(notice);
  });

  test('1,200 rooms are each named once, at most 500 a request', () => {
    const site = siteWithRooms(1200);
    const pages: string[][] = [];
    for (let after: string | null = ''; after !== null;) {
      const { codes, next } = site.directory.wake().announcementAfter(after, site.now);
      pages.push(codes);
      after = next;
    }
    expect([pages.map(({ length }) => length), new Set(pages.flat()).size]).toEqual([[500, 500, 200], 1200]);
  });

  test('it lasts 7 days, and no longer than the server has an ADMIN_KEY', () => {
    const { directory, now } = new HostedSite();
    directory.wake().writeSiteNotice('Hello', now);
    const textAt = (time: number): string | undefined => directory.wake().siteNotice(time)?.text;
    expect([textAt(now + 7 * DAY - 1), textAt(now + 7 * DAY)]).toEqual(['Hello', undefined]);
    directory.env.settings.ADMIN_KEY = undefined;
    expect(textAt(now)).toBe(undefined);
  });
});

describe('win rates', () => {
  function ratesAfter(...tables: Table[]): string[] {
    const site = new HostedSite();
    for (const { room } of tables) room.deliverTo(site.directory);
    return site.overview().winRates.map((row) => Object.values(row).join(' '));
  }

  function left<Kind extends Table>(table: Kind): Kind {
    for (const player of table.players) must(player, { t: 'g.leave' });
    return table;
  }

  const won = (): Table => playTo(teamInPrep({}, 14), 'RESULT');

  function lost(): Table {
    const table = toPrep(soloLobby());
    table.room.edit(({ play }) => (play!.match.players[0]!.lp = 1));
    fight(table);
    reportHonestly(table);
    runTo(table, 'RESULT');
    return table;
  }

  test('a win, a loss and a match that all left are counted by difficulty and team', () => {
    expect(ratesAfter(won(), lost(), left(startedTeam()), left(startedTeam({ bots: 1 })))).toEqual([
      'FUNNY solo full 0 1 0',
      'HARD coop full 1 0 1',
      'HARD withAi full 0 0 1',
    ]);
  });

  test.each([
    [{ format: 'short' }, 'short'],
    [{ enemyStrength: 50 }, 'house'],
    [{ format: 'short', timers: 'off' }, 'house'],
  ] as const)('a match with %o is counted as %s', (house, kind) => {
    const team = teamLobby();
    must(team.host, { t: 'room.setHouse', house: { ...STANDARD_HOUSE, ...house } });
    expect(ratesAfter(left(startMatch(team)))).toEqual([`HARD coop ${kind} 0 0 1`]);
  });

  test('the daily challenge is counted apart', () => {
    const site = new HostedSite();
    site.played(['Ada'], { rounds: 0 });
    expect(site.overview().winRates).toMatchObject([{ team: 'solo', ruleKind: 'daily', left: 1 }]);
  });

  test('a practice is not counted', () => {
    const table = lost();
    must(table.host, { t: 'room.branch', round: 1 });
    expect(table.host.last('m.public').practice).toBe(true);
    expect(ratesAfter(left(table))).toEqual(['FUNNY solo full 0 1 0']);
  });

  test('a match costs one row and counts once, however often it is heard, until the rules change', () => {
    const site = new HostedSite();
    const { directory, now } = site;
    const notices = lost()
      .room.outbox.flat()
      .filter(({ t }) => t === 'outcome');
    for (let heard = 0; heard < 3; heard++) {
      directory.wake().hear(notices, now);
      directory.evict();
    }
    expect(directory.rowsWritten).toBe(1);
    expect(site.overview().winRates).toMatchObject([{ won: 0, lost: 1, left: 0 }]);
    directory.env.rules = 'later-rules';
    expect(site.overview().winRates).toEqual([]);
  });
});
