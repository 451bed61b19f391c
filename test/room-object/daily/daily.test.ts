import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { hearDaily } from '#directory/daily/attempts.ts';
import { listEntries, removeName } from '#directory/daily/moderation.ts';
import { DAILY_LIMITS, dailyBoard, dateOf } from '#protocol/daily-board.ts';
import type { ScoreNotice } from '#protocol/daily-notices.ts';
import type { ClientMessage } from '#protocol/index.ts';
import { hashOfKey } from '#protocol/key-hash.ts';
import { dailySetup } from '#sim/daily/index.ts';
import { illegalHouseKey, STANDARD_HOUSE } from '#sim/ruleset/index.ts';
import { steadyContent } from '#test/browser/support/steady-content.ts';
import { RULES } from '#test/support/fake-room.ts';
import { differenceUnder, replayIn, YARD } from '#test/support/replays.ts';
import { DAY, honestResult, HOUR, idOf, MINUTE, must, resume, SECOND, type Table } from '../table.ts';
import { autoplay, DATE, enter, keyOf, MIDNIGHT, Site } from './site.ts';

const seedOf = ({ directory }: Site): string =>
  directory.platform.sql<{ seed: string }>('SELECT seed FROM daily_days ORDER BY date DESC')[0]!.seed;
const outcomeOf = ({ host }: Table) => host.last('m.result').daily!;
const stateOf = ({ host }: Table) => host.last('room.state').daily!;
const scoresIn = ({ room }: Table): ScoreNotice[] =>
  room.outbox.flat().filter((notice) => notice.t === 'daily.score');
const contextOf = ({ directory, now }: Site) => ({ ...directory.platform, env: directory.env, now });

describe('ranking', () => {
  test('two rooms play one seed, whatever MATCH_SEED says, and are ranked together', () => {
    const site = new Site();
    const ada = site.played(['Ada'], { rounds: 2, variables: { MATCH_SEED: 'known' } });
    const bo = site.played(['Bo'], { rounds: 3 });
    const firstShop = ({ host }: Table) =>
      host.all('m.private').find(({ shop }) => shop.slots[0])!.shop.slots;
    expect(firstShop(ada)).toEqual(firstShop(bo));
    expect(ada.host.all('b.start')[0]!.spec.seed).toBe(bo.host.all('b.start')[0]!.spec.seed);
    expect(site.ranks()).toEqual(['solo 1 Bo 3000', 'solo 2 Ada 2000']);
    const { difficulty, house } = ada.host.last('room.state');
    expect(dailyBoard.parse(site.board())).toMatchObject({ date: DATE, difficulty, house });
    expect(house.format).toBe('short');
  });

  test('teams have a board of their own, equal scores share a rank, and a leaver stays on it', () => {
    const site = new Site();
    site.played(['Ada'], { rounds: 1 });
    site.played(['Bo'], { rounds: 1 });
    const team = site.lobby(['Cy', 'Di']);
    must(team.host, { t: 'room.addBot' });
    site.start(team);
    must(team.players.pop()!, { t: 'room.leave', toAi: true });
    autoplay(team, 2);
    must(team.host, { t: 'g.leave' });
    team.room.deliverTo(site.directory);
    expect(site.ranks()).toEqual(['coop 1 Cy,Di 2000', 'solo 1 Ada 1000', 'solo 1 Bo 1000']);
    expect([site.board().board[0]!.bots, site.board().totals]).toEqual([1, { solo: 2, coop: 1 }]);
  });

  test('a win scores its rounds, the leader, the LP left and the time to spare', () => {
    const site = new Site();
    const table = site.played(['Ada']);
    const { time, teamLpLeft } = honestResult(table, table.host.last('b.start'));
    const speed = 5 * Math.floor(300 - time);
    expect(teamLpLeft).toBe(99);
    expect(outcomeOf(table)).toEqual({
      date: DATE,
      entryId: site.board().board[0]!.id,
      parts: { rounds: 8000, leader: 3000, lp: 4950, speed },
      score: 15_950 + speed,
    });
  });

  test('a false report changes no score, even with VERIFY off', () => {
    const site = new Site();
    const honest = outcomeOf(site.played(['Ada'])).score;
    const table = site.start(site.lobby(['Liar'], { variables: { VERIFY: 'off' } }));
    const { room, host } = table;
    autoplay(table, 7);
    while (!host.last('b.start').spec.boss) room.fireAlarm();
    const start = host.last('b.start');
    const truth = honestResult(table, start);
    must(host, { t: 'b.result', battleId: start.battleId, result: { ...truth, time: truth.time - 1 } });
    room.advanceUntil(() => !host.last('room.state').inMatch);
    room.deliverTo(site.directory);
    expect([room.logged('battle.mismatch').length, room.logged('battle.rejected').length]).toEqual([1, 0]);
    expect(site.ranks().sort()).toEqual([`solo 1 Ada ${honest}`, `solo 1 Liar ${honest}`]);
  });

  test('an attempt is spent as it starts, and a second is unranked and told so in the lobby', () => {
    const site = new Site();
    const first = site.lobby(['Ada']);
    expect(stateOf(site.lobby(['Ada']))).toMatchObject({ counts: true, repeaters: [] });
    must(site.start(first).host, { t: 'g.leave' });
    first.room.deliverTo(site.directory);

    const second = site.lobby(['Ada']);
    expect(stateOf(second)).toMatchObject({ counts: false, repeaters: [idOf(second.host)] });
    autoplay(site.start(second));
    second.room.deliverTo(site.directory);
    expect(outcomeOf(second).unranked).toBe('repeat');
    expect(site.ranks()).toEqual(['solo 1 Ada 0']);
  });

  test('a team with one repeater is unranked, and spends the attempts of all', () => {
    const site = new Site();
    site.played(['Ada'], { rounds: 1 });
    const team = site.lobby(['Bo', 'Ada']);
    expect(stateOf(team)).toMatchObject({ counts: false, repeaters: [idOf(team.players[1]!)] });
    autoplay(site.start(team));
    team.room.deliverTo(site.directory);
    expect(site.ranks()).toEqual(['solo 1 Ada 1000']);
    expect(stateOf(site.lobby(['Bo'])).counts).toBe(false);
  });

  test('a claim that never started does not count after another attempt', () => {
    const site = new Site();
    const parked = site.lobby(['Ada']);
    parked.host.tell({ t: 'room.start' });
    site.directory.wake().hear(parked.room.outbox.pop()!, site.now);
    parked.room.advance(5 * SECOND);
    site.played(['Ada'], { rounds: 1 });
    expect(stateOf(site.start(parked)).counts).toBe(false);
  });

  test('a client with no key is ranked, once in its room', () => {
    const site = new Site();
    const room = site.emptyRoom();
    const host = room.connect({ minted: true });
    must(host, { t: 'hello', name: 'Script' });
    must(host, { t: 'room.create', mode: 'solo', difficulty: 'ABYSS', daily: true });
    const table = { room, host, players: [host] };
    autoplay(site.start(table));
    const { score } = outcomeOf(table);
    autoplay(site.start(table));
    room.deliverTo(site.directory);
    expect([outcomeOf(table).unranked, host.last('m.result').difficulty]).toEqual(['repeat', 'NORMAL']);
    expect(site.ranks()).toEqual([`solo 1 Script ${score}`]);
  });

  test('a practice has no score', () => {
    const site = new Site();
    const table = site.played(['Ada']);
    const before = site.board();
    must(table.host, { t: 'room.branch', round: 8 });
    expect(stateOf(table).counts).toBe(false);
    autoplay(table);
    expect([table.host.last('m.result').practice, outcomeOf(table), scoresIn(table)]).toEqual([
      true,
      undefined,
      [],
    ]);
    expect(site.board()).toEqual(before);
  });

  test("nothing changes a daily's setup or hands over a seat, and its house rules rank no other room", () => {
    const site = new Site();
    const table = site.lobby(['Ada', 'Bo']);
    const { host, room } = table;
    must(host, { t: 'room.addBot' });
    const refuses = (requests: ClientMessage[]): void => {
      const { writes } = room;
      expect(requests.map((request) => host.ask(request))).toEqual(requests.map(() => 'DAILY_FIXED'));
      expect(room.writes).toBe(writes);
    };
    refuses([
      { t: 'room.setHouse', house: { enemyStrength: 50 } },
      { t: 'room.setDifficulty', difficulty: 'FUNNY' },
      { t: 'room.setStage', stage: YARD },
      { t: 'room.setAiPicksLast', on: false },
      { t: 'room.setPublic', on: true },
    ]);
    site.start(table);
    refuses([
      { t: 'room.rerollSetup', setupRevision: 0 },
      { t: 'room.seatToAi', playerId: idOf(table.players[1]!) },
    ]);
    expect(enter(room, 'Cy').ask({ t: 'room.askSeat' })).toBe('DAILY_FIXED');

    const other = site.emptyRoom({ variables: { MATCH_SEED: seedOf(site) } });
    const copier = enter(other, 'Di', true);
    must(copier, { t: 'room.create', mode: 'solo', difficulty: 'NORMAL' });
    must(copier, { t: 'room.setHouse', house: site.board().house });
    must(copier, { t: 'room.start' });
    autoplay({ room: other, host: copier, players: [copier] });
    other.deliverTo(site.directory);
    expect([copier.last('m.result').daily, site.ranks()]).toEqual([undefined, []]);
  });

  test('scores of other rules are on another board, and a deploy unranks the match that it interrupts', () => {
    const site = new Site();
    site.played(['Ada'], { rounds: 1 });
    const bo = site.played(['Bo'], { rounds: 2, rules: 'earlier' });
    const cut = site.start(site.lobby(['Cy'], { rules: 'earlier' }));
    cut.room.env.rules = RULES;
    cut.room.restart();
    const cy = resume(cut.room, cut.host);
    must(cy, { t: 'g.leave' });
    cut.room.deliverTo(site.directory);
    expect(cy.last('m.result').daily!.unranked).toBe('rulesChanged');
    expect([site.ranks(), site.board().otherRules]).toEqual([['solo 1 Ada 1000'], ['earlier']]);
    expect(site.ranks({ rules: 'earlier' })).toEqual(['solo 1 Bo 2000']);
    expect(site.board({ entry: outcomeOf(bo).entryId })).toMatchObject({
      rules: 'earlier',
      entry: { rank: 1 },
    });
  });
});

describe('the directory', () => {
  test('a start sent straight after the creation is answered once the seed has come', () => {
    const site = new Site();
    const room = site.emptyRoom();
    const host = enter(room, 'Ada', true);
    must(host, { t: 'room.create', mode: 'solo', daily: true });
    host.tell({ t: 'room.start', rid: 77 });
    expect([host.answerTo(77), host.ask({ t: 'room.start' })]).toEqual([undefined, 'ALREADY']);
    host.take();
    room.evict();
    room.deliverTo(site.directory);
    expect(host.take().map(({ t }) => t)).toEqual(['room.state', 'm.public', 'm.private', 'ok']);
    expect(host.answerTo(77)).toBe('OK');
  });

  test('with no answer in 5 s the start is refused, a late answer starts nothing, and the next try counts', () => {
    const site = new Site();
    const table = site.lobby(['Ada']);
    const { room, host } = table;
    host.tell({ t: 'room.start', rid: 77 });
    room.advance(5 * SECOND - 1);
    expect(host.answerTo(77)).toBeUndefined();
    room.advance(1);
    room.deliverTo(site.directory);
    expect([host.answerTo(77), host.last('room.state').inMatch]).toEqual(['DAILY_DOWN', false]);
    expect(stateOf(site.start(table)).counts).toBe(true);
  });

  test('one who sits down while the match is starting has claimed nothing, so it does not start', () => {
    const site = new Site();
    const { room, host } = site.lobby(['Ada'], { mode: 'coop' });
    host.tell({ t: 'room.start', rid: 77 });
    const late = enter(room, 'Bo');
    must(late, { t: 'room.join', code: room.code });
    must(late, { t: 'room.ready', ready: true });
    room.deliverTo(site.directory);
    expect([host.answerTo(77), host.last('room.state').inMatch]).toEqual(['NOT_READY', false]);
  });

  test('a score is posted until it is acknowledged, even by a room that all have left, and a repeat writes nothing', () => {
    const site = new Site();
    const table = site.start(site.lobby(['Ada']));
    const { room, host } = table;
    autoplay(table, 1);
    must(host, { t: 'g.leave' });
    room.restart();
    room.advance(70 * SECOND);
    const posts = scoresIn(table);
    expect(posts.length).toBe(4);
    room.deliverTo(site.directory);
    expect([site.ranks(), room.isBlank]).toEqual([['solo 1 Ada 1000'], true]);

    const { rowsWritten } = site.directory;
    site.directory.wake().hear([{ ...posts[0]!, score: 99_999 }], site.now);
    expect([site.ranks(), site.directory.rowsWritten]).toEqual([['solo 1 Ada 1000'], rowsWritten]);
  });

  test('an emptied directory ranks no match of the seed that it lost', () => {
    const site = new Site();
    const table = site.start(site.lobby(['Ada']));
    site.directory.empty();
    autoplay(table);
    table.room.deliverTo(site.directory);
    expect([site.ranks(), table.room.stored.daily!.post]).toEqual([[], undefined]);
  });

  test("an attempt writes 4 rows there: its claim, its score, its replay, and the replay's deletion after 30 days", () => {
    const site = new Site();
    site.played(['Ada'], { rounds: 1 });
    const table = site.lobby(['Bo', 'Cy']);
    let rows = 0;
    const hearDailyAlone = (): void => {
      const notices = table.room.outbox.splice(0).flat();
      const before = site.directory.rowsWritten;
      const daily = hearDaily(contextOf(site), notices);
      table.room.wake().answered({ at: site.now, daily }, table.room.now);
      rows += site.directory.rowsWritten - before;
    };
    table.host.tell({ t: 'room.start' });
    hearDailyAlone();
    autoplay(table);
    hearDailyAlone();
    expect(rows).toBe(3);

    site.now = MIDNIGHT + 30 * DAY - 1;
    expect([site.ranks({ date: DATE }).length, site.board().earlier]).toEqual([2, [DATE]]);
    const before = site.directory.rowsWritten;
    site.now++;
    expect([site.board({ date: DATE }), site.board().earlier]).toEqual([null, []]);
    // Two replays, and the day's page of attempts and its seed.
    expect(site.directory.rowsWritten - before).toBe(4);
    expect(site.board({ date: dateOf(site.now + DAY) })).toBeNull();
  });

  test('a board lists its best 100 and keeps their replays alone, and any entry can ask for its rank', () => {
    const site = new Site();
    const directory = site.directory.wake();
    for (const score of [50, ...Array.from({ length: DAILY_LIMITS.listed }, (_, index) => 100 + index), 10]) {
      const attempt = { date: DATE, attemptId: `id${score}` };
      const keyHash = hashOfKey(attempt.attemptId);
      directory.hear(
        [{ t: 'daily.claim', ...attempt, tryNo: 1, begunBy: [], keyHashes: [keyHash] }],
        site.now,
      );
      const entry = {
        players: [{ name: 'Ada', keyHash }],
        bots: 0,
        score,
        endedAt: site.now,
        replay: 'file',
      };
      directory.hear([{ t: 'daily.score', ...attempt, mode: 'solo', rules: RULES, ...entry }], site.now);
    }
    const { board, entry, totals } = site.board({ entry: 'id10' });
    expect([board.length, board.at(-1)!.score, entry!.rank, totals.solo]).toEqual([100, 100, 102, 102]);
    expect(['id100', 'id50', 'id10'].map((id) => directory.dailyReplay(DATE, id, MIDNIGHT))).toEqual([
      { file: 'file' },
      { problem: 'none' },
      { problem: 'none' },
    ]);
  });

  test('a removed name takes its replay with it, and a repeated post brings neither back', () => {
    const site = new Site();
    const table = site.start(site.lobby(['Ada', 'Rude']));
    autoplay(table);
    const [post] = scoresIn(table);
    table.room.deliverTo(site.directory);
    const keyHash = hashOfKey(keyOf('Rude'));
    expect(listEntries(contextOf(site), DATE, 10)[0]!.players[1]).toEqual({ name: 'Rude', keyHash });
    expect([removeName(contextOf(site), keyHash), removeName(contextOf(site), keyHash)]).toEqual([1, 0]);
    site.directory.wake().hear([post!], site.now);
    site.now = MIDNIGHT;
    const { id, names, replay } = site.board({ date: DATE }).board[0]!;
    expect([names, replay]).toEqual([['Ada'], undefined]);
    expect(site.directory.wake().dailyReplay(DATE, id, site.now)).toEqual({ problem: 'none' });
  });
});

describe('the seed', () => {
  test('no frame, log or route holds it or a replay before the day ends', () => {
    const site = new Site();
    const table = site.lobby(['Ada', 'Bo', 'Cy']);
    const { room, host } = table;
    const [, bo, cy] = table.players;
    const watcher = enter(room, 'Di');
    must(watcher, { t: 'room.spectate', code: room.code });
    site.start(table);
    autoplay(table, 6);
    bo!.drop();
    autoplay({ ...table, players: [] });
    room.deliverTo(site.directory);
    expect(host.ask({ t: 'room.replay' })).toBe('DAILY_OPEN');
    must(host, { t: 'room.history', round: 1 });

    // Bo has lost the seat and missed the result, and a practice then sets that result aside.
    must(host, { t: 'room.kick', seat: 1, playerId: idOf(bo!) });
    const back = resume(room, bo!);
    expect([back.last('m.result').daily!.date, back.ask({ t: 'room.replay' })]).toEqual([DATE, 'DAILY_OPEN']);
    back.drop();
    must(host, { t: 'room.branch', round: 8 });
    const backAgain = resume(room, bo!);
    autoplay({ ...table, players: [host, cy!] });
    room.advance(MINUTE);
    expect(host.ask({ t: 'room.replay' })).toBe('DAILY_OPEN');
    const leaver = site.played(['Ed'], { rounds: 1 });

    const clients = [...table.players, watcher, back, backAgain, leaver.host];
    expect(clients.flatMap((client) => client.all('m.replay'))).toEqual([]);
    const { board } = site.board();
    const routes = [
      site.board(),
      ...board.map(({ id }) => site.directory.wake().dailyReplay(DATE, id, MIDNIGHT - 1)),
    ];
    expect(routes.slice(1)).toEqual([{ problem: 'dayOpen' }, { problem: 'dayOpen' }]);
    const seen = JSON.stringify([
      clients.map(({ frames }) => frames),
      room.logs,
      site.directory.logs,
      routes,
    ]);
    expect(seedOf(site)).toMatch(/^[0-9a-f]{32}$/);
    expect([seen.includes(seedOf(site)), seen.includes(hashOfKey(keyOf('Ada')))]).toEqual([false, false]);
  });

  test('at midnight the room and the board give the replay, which agrees, and the lobby turns to the next day', () => {
    const site = new Site();
    site.now = MIDNIGHT - HOUR;
    const table = site.played(['Ada']);
    const { room, host } = table;
    const seed = seedOf(site);
    expect(stateOf(table)).toMatchObject({ date: DATE, counts: false, replayAt: MIDNIGHT });
    room.advance(MIDNIGHT - room.now);
    site.now = MIDNIGHT;
    const { twist, house } = dailySetup(steadyContent, '2030-01-02');
    expect(stateOf(table)).toEqual({
      date: '2030-01-02',
      endsAt: MIDNIGHT + DAY,
      twist,
      counts: true,
      repeaters: [],
    });
    expect(host.last('room.state').house).toEqual(house);

    must(host, { t: 'room.replay' });
    const { file } = host.last('m.replay');
    const replay = replayIn(host.last('m.replay'));
    expect([replay.options.seed, differenceUnder(replay, steadyContent)]).toEqual([seed, null]);
    const { id, replay: path } = site.board({ date: DATE }).board[0]!;
    expect(path).toBe(`/api/daily/${DATE}/replays/${id}`);
    expect(site.directory.wake().dailyReplay(DATE, id, site.now)).toEqual({ file });
    expect(gunzipSync(Buffer.from(file, 'base64')).toString()).not.toContain(room.code);

    site.start(table);
    expect([stateOf(table).counts, seedOf(site) === seed]).toEqual([true, false]);
  });

  test('a match that ends after its day is unranked, and a score that was only posted late is ranked', () => {
    const site = new Site();
    site.now = MIDNIGHT - HOUR;
    const [slow, prompt] = [site.start(site.lobby(['Ada'])), site.start(site.lobby(['Bo']))];
    autoplay(prompt, 1);
    must(prompt.host, { t: 'g.leave' });
    for (const { room } of [slow, prompt]) room.advance(MIDNIGHT - room.now);
    autoplay(slow);
    for (const { room } of [slow, prompt]) room.deliverTo(site.directory);
    site.now = MIDNIGHT + HOUR;
    expect(outcomeOf(slow)).toMatchObject({ date: DATE, unranked: 'late' });
    expect([site.ranks({ date: DATE }), site.ranks()]).toEqual([['solo 1 Bo 1000'], []]);
  });
});

test('a year of days has every stage, leader and twist, each with legal house rules', () => {
  const days = Array.from({ length: 365 }, (_, day) => dailySetup(content, dateOf(MIDNIGHT + day * DAY)));
  const leaders = [...content.leaders.values()].filter(({ hidden }) => !hidden);
  expect(new Set(days.map(({ house }) => house.stageId))).toEqual(new Set(content.stages.keys()));
  expect(new Set(days.map(({ house }) => house.leaderId))).toEqual(new Set(leaders.map(({ id }) => id)));
  expect(new Set(days.map(({ twist }) => twist)).size).toBe(5);
  for (const { difficulty, house } of days) {
    expect(illegalHouseKey(content, difficulty, house)).toBeNull();
    expect({ ...house, format: 'full', stageId: null, leaderId: null }).not.toEqual(STANDARD_HOUSE);
  }
});
