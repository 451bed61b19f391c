import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { content } from '#data/index.ts';
import { RULES } from '#data/rules.generated.ts';
import { advanceBattle, createBattle, resultDigest, runBattle } from '#sim/battle/index.ts';
import { buffsOf } from '#sim/battle/output/buff-list.ts';
import { fieldsOf, TICKS_PER_SECOND } from '#sim/battle/spec.ts';
import { customStageId } from '#sim/custom-stage.ts';
import { BOARD, DIRS, tilesOf } from '#sim/grid.ts';
import { fielded, piecesIn } from '#sim/match/board/holdings.ts';
import { moveRefusal } from '#sim/match/board/placement.ts';
import { DIFFICULTIES, MODES } from '#sim/ruleset/index.ts';
import { FUZZ_EFFORT, mutantsOf } from '#test/support/mutations.ts';
import { YARD } from '#test/support/replays.ts';
import { fileOf, fileText } from '#protocol/files.ts';
import { LANGUAGES } from '#web/lib/text/locale-files.ts';
import { switchLanguage } from '#web/lib/text/translator.ts';
import { describeBuff, describeOrigin } from '#web/features/workshop/lab/runs/buff-text.ts';
import * as lineups from '#web/features/workshop/lab/scenario/lineup.ts';
import { linkDetailOf } from '#web/features/workshop/lab/scenario/link.ts';
import { outcomeOf, seedOutcomes, spreadOf } from '#web/features/workshop/lab/runs/outcomes.ts';
import { isWearable } from '#web/features/workshop/lab/scenario/pieces.ts';
import { readLink, readScenario, SCENARIO_KIND } from '#web/features/workshop/lab/scenario/reading.ts';
import { playersOf, withSeed } from '#web/features/workshop/lab/scenario/scenario.ts';
import {
  blankScenario,
  facing,
  FOES,
  GROUP_LIMITS,
  newGroup,
  waveChoiceOf,
} from '#web/features/workshop/lab/scenario/waves.ts';
import { word, wordSentences } from '#web/features/workshop/wording.ts';
import { throwOnMissingText } from '#web/lib/text/translator.ts';
import { botReplay } from './bot-replay.ts';

throwOnMissingText();

const MEGABYTE = 1024 * 1024;
const BLANK = blankScenario(content, RULES);

const lineupOf = (spec, player = spec.players[0]) => ({ content, spec, player });
const scenarioOf = (spec) => ({ spec, fieldId: spec.fieldId });
const hiring = (spec, ...ids) => ids.reduce((each, id) => lineups.withOperator(lineupOf(each), id), spec);
const wearing = (spec, uid, ...ids) =>
  lineups.outfitted(lineupOf(spec), uid, {
    items: ids.map((id, slot) => ({ uid: slot, id, golden: false })),
  });
const against = (spec, change) =>
  facing(content, scenarioOf(spec), spec.players[0], { ...waveChoiceOf(content, spec), ...change }).spec;

const PAIR = wearing(hiring(BLANK.spec, 'hawser', 'bollard'), 1, 'cutlass');
const SAMPLE = scenarioOf(against(PAIR, { foe: 'enemies', groups: [newGroup('sand-grub')] }));
const WRITTEN = fileText(SCENARIO_KIND, SAMPLE);

const read = (bytes) => readScenario(content, new Blob([bytes]));
const refusalOf = async (reading) => word((await reading).problem);

/** The sample's file, with a value put at a path under `value.spec`. */
function fileWith(path: string, value: unknown, scenario = SAMPLE): string {
  const copy = JSON.parse(JSON.stringify(scenario));
  const keys = path.split('.');
  keys.slice(0, -1).reduce((holder, key) => holder[key], copy.spec)[keys.at(-1)!] = value;
  return JSON.stringify({ redoubt: 'scenario', format: 1, value: copy });
}

function battleAt(spec, seconds: number) {
  const battle = createBattle(spec, content, { visual: true });
  advanceBattle(battle, seconds * TICKS_PER_SECOND);
  return battle;
}

const buffLines = (unit) =>
  buffsOf(unit).map((buff) => [word(describeOrigin(buff.origin, unit)), wordSentences(describeBuff(buff))]);

describe('sharing', () => {
  test('a scenario comes back whole from its file and from its link', async () => {
    const detail = await linkDetailOf(SAMPLE);
    expect(detail).toMatch(/^[\w-]+$/);
    expect(await readLink(content, detail)).toEqual({ value: SAMPLE });
    expect(await readScenario(content, await fileOf(SCENARIO_KIND, SAMPLE))).toEqual({ value: SAMPLE });
  });

  test('the manual’s example is a scenario', async () => {
    const [, example] = /```json([^`]+)```/.exec(readFileSync('docs/lab.md', 'utf8'))!;
    expect(runBattle((await read(example)).value.spec, content).total).toBe(3);
  });

  test('a custom stage travels inside the link', async () => {
    const scenario = scenarioOf(lineups.onStage(content, PAIR, customStageId(YARD)));
    expect(await readLink(content, await linkDetailOf(scenario))).toEqual({ value: scenario });
  });

  test.each([
    ['a BOM', `\uFEFF${WRITTEN}`],
    ['CRLF', WRITTEN.replaceAll('\n', '\r\n')],
    ['spaces around it', `\n \t${WRITTEN}  \n\n`],
    ['all three, gzipped', gzipSync(`\uFEFF ${WRITTEN.replaceAll('\n', '\r\n')} `)],
  ])('a file with %s gives the same scenario', async (_, bytes) => {
    expect(await read(bytes)).toEqual({ value: SAMPLE });
  });

  test.each([
    ['the end of a sentence', (detail) => `${detail}).`],
    ['a Chinese full stop', (detail) => `${detail}${encodeURIComponent('。')}`],
    [
      'a broken line',
      (detail) => `${detail.slice(0, 70)}%20${detail.slice(70, 140)}%0D%0A${detail.slice(140)}`,
    ],
  ])('a link pasted with %s gives the same scenario', async (_, paste) => {
    expect(await readLink(content, paste(await linkDetailOf(SAMPLE)))).toEqual({ value: SAMPLE });
  });
});

describe('the battles of a match', () => {
  let battles;
  beforeAll(() => {
    const { rounds } = botReplay(content, ['Ana', 'Ben', 'Cy', 'Di'], 'NORMAL');
    battles = rounds.flatMap((round) => round.battles);
    expect(new Set(battles.map(({ spec }) => spec.kind))).toEqual(new Set(['normal', 'unite', 'boss']));
    expect(battles.at(-1).spec.linked).toBeDefined();
  });

  test('each field opens in the lab by its link, and gives the recorded result', async () => {
    for (const { spec, result, digest } of battles) {
      for (const { fieldId } of fieldsOf(spec)) {
        const opened = await readLink(content, await linkDetailOf({ spec, fieldId }));
        expect(opened).toEqual({ value: { spec, fieldId } });
        const again = runBattle(opened.value.spec, content);
        expect([again, resultDigest(again)]).toEqual([result, digest]);
      }
    }
  });

  test('an edit that changes nothing leaves each line-up and its bonds as recorded', () => {
    for (const { spec } of battles) {
      for (const player of playersOf(spec)) {
        expect(lineups.outfitted(lineupOf(spec, player), player.units[0].uid, {})).toEqual(spec);
      }
    }
  });

  test('any of them can be turned to a wave or a leader, and is still a scenario', async () => {
    for (const { spec } of battles) {
      for (const foe of FOES) {
        const scenario = scenarioOf(against(spec, { foe }));
        expect(await read(fileText(SCENARIO_KIND, scenario))).toEqual({ value: scenario });
      }
    }
  });

  test.each(LANGUAGES)('every buff in the last rounds has a source and words in %s', async (locale) => {
    await switchLanguage(locale);
    onTestFinished(() => switchLanguage('en'));
    const kinds = new Set();
    for (const { spec } of battles.slice(-6)) {
      const battle = battleAt(spec, 0);
      while (!battle.reason) {
        advanceBattle(battle, 5 * TICKS_PER_SECOND);
        for (const unit of battle.fields.flatMap(({ units }) => units)) {
          for (const { origin } of buffsOf(unit)) kinds.add(origin?.kind ?? 'none');
          expect(buffLines(unit).join()).not.toMatch(/NaN|undefined|Infinity|\{\{/);
        }
      }
    }
    expect([...kinds]).toEqual(expect.arrayContaining(['skill', 'talent', 'item', 'bond', 'enemy']));
    expect(kinds).not.toContain('none');
  });
});

describe('editing', () => {
  test('a buff names its source, and the giver if that is someone else', () => {
    const [{ row, col }] = PAIR.players[0].units;
    const beside = { area: 'board', row: row + 1, col };
    const spec = wearing(
      lineups.moved(lineupOf(PAIR), { uid: 2, to: beside, dir: 'RIGHT' }),
      2,
      'muffled-oars',
    );
    const hawser = battleAt(spec, 4).fields[0].units.find(({ defId }) => defId === 'hawser');
    expect(buffLines(hawser)).toEqual([
      ['Cultivation and module', 'ATK ×1.1, DEF ×1.1 and max HP ×1.1.'],
      ['Talent', 'Max HP +7%.'],
      ['Item · Cutlass', 'ATK +15%.'],
      ['Bond · Seawall', 'Max HP +25%.'],
      ['Item · Muffled Oars, from Bollard', 'ASPD +10.'],
    ]);
  });

  test('layers stay with their bond as members come and go', () => {
    const seawall = (spec) => spec.players[0].bonds.find(({ bondId }) => bondId === 'seawall');
    const layered = lineups.withBondSetting(lineupOf(hiring(BLANK.spec, 'hawser')), 'layers', 'seawall', 40);
    expect(seawall(layered)).toEqual({ bondId: 'seawall', count: 1, active: false, tier: 0, layers: 40 });
    expect(seawall(hiring(layered, 'bollard'))).toMatchObject({ count: 2, active: true, layers: 40 });
  });

  test('the most enemies that the page offers all spawn before the time is up', async () => {
    const { groups, ...most } = GROUP_LIMITS;
    const spec = against(BLANK.spec, {
      foe: 'enemies',
      groups: Array(groups).fill({ ...newGroup('sand-grub'), ...most }),
    });
    const { value } = await read(fileText(SCENARIO_KIND, scenarioOf(spec)));
    expect(runBattle(value.spec, content)).toMatchObject({ total: 1000, killed: 0, unspawned: [] });
  });

  test.each([
    ['spawns.0.count', 1000],
    ['spawns.0.time', 3600],
  ])('a file with more at %s than the page offers is shown as a recorded wave', async (path, value) => {
    const { spec } = (await read(fileWith(path, value))).value;
    expect([SAMPLE.spec, spec].map((each) => waveChoiceOf(content, each).foe)).toEqual(['enemies', 'wave']);
  });

  test('whatever the page can make is accepted from its own file, and runs', async () => {
    const anyOf = (values) => fc.noBias(fc.constantFrom(...values));
    const piece = fc.nat(30);
    const items = [...content.items.values()].filter(isWearable).map(({ id }) => id);
    const enemies = [...content.enemies.values()].filter(({ rank }) => rank !== 'leader').map(({ id }) => id);
    const onPiece = (piecesOf, change) => (spec, index) => {
      const pieces = piecesOf(lineups.holdingsIn(lineupOf(spec)));
      return pieces.length > 0 ? change(lineupOf(spec), pieces[index % pieces.length]) : spec;
    };
    const anyPiece = ({ board, hand }) => [...board, ...piecesIn(hand)];
    const move =
      (to, dir) =>
      (lineup, { uid }) => {
        const refused = moveRefusal(lineups.holdingsIn(lineup), { uid, to, dir }, lineups.groundOf(lineup));
        return refused ? lineup.spec : lineups.moved(lineup, { uid, to, dir });
      };
    const outfit = fc.record({
      golden: fc.boolean(),
      kit: fc.record({ skillIndex: fc.nat(2) }),
      items: fc.array(fc.record({ uid: fc.nat(1), id: anyOf(items), golden: fc.constant(false) }), {
        maxLength: 2,
      }),
    });
    const choice = fc.record({
      foe: anyOf(FOES),
      mode: anyOf(MODES),
      difficulty: anyOf(DIFFICULTIES),
      round: fc.integer({ min: 1, max: 13 }),
      entryId: anyOf(content.waveEntries.keys()),
      leaderId: anyOf(content.leaders.keys()),
      groups: fc.array(anyOf(enemies).map(newGroup), { maxLength: 4 }),
    });
    const spot = anyOf([
      ...tilesOf(BOARD).map((tile) => ({ area: 'board', ...tile })),
      { area: 'hand', idx: 0 },
    ]);
    const edit = fc.oneof(
      {
        weight: 3,
        arbitrary: anyOf(content.operators.keys()).map((id) => (spec) => hiring(spec, id) ?? spec),
      },
      {
        weight: 4,
        arbitrary: fc.tuple(spot, anyOf(DIRS)).map(([to, dir]) => onPiece(anyPiece, move(to, dir))),
      },
      outfit.map((each) => onPiece(fielded, (lineup, { uid }) => lineups.outfitted(lineup, uid, each))),
      fc.constant(onPiece(({ board }) => board, lineups.without)),
      choice.map((each) => (spec) => against(spec, each)),
      anyOf([...content.stages.keys(), customStageId(YARD)]).map(
        (id) => (spec) => lineups.onStage(content, spec, id),
      ),
      anyOf(content.bonds.keys()).map(
        (id) => (spec) => lineups.withBondSetting(lineupOf(spec), 'layers', id, 999),
      ),
    );
    const edits = fc.array(fc.tuple(edit, piece), { minLength: 20, maxLength: 30 });
    const property = fc.asyncProperty(edits, async (steps) => {
      let spec = BLANK.spec;
      for (const [change, index] of steps) {
        spec = change(spec, index);
        expect(await read(fileText(SCENARIO_KIND, scenarioOf(spec)))).toEqual({ value: scenarioOf(spec) });
      }
      expect(runBattle(spec, content).time).toBeLessThanOrEqual(spec.timeLimit ?? 3600);
    });
    await fc.assert(property, { seed: 3, numRuns: 30 * FUZZ_EFFORT, endOnFailure: true });
  });
});

describe('many seeds', () => {
  const spec = against(hiring(BLANK.spec, 'marlin', 'wadding', 'plover', 'glim'), { round: 5 });

  test('they are the same each time, begin with its own, and each can be watched again', () => {
    const outcomes = [...seedOutcomes(content, spec)];
    expect([...seedOutcomes(content, spec)]).toEqual(outcomes);
    expect([outcomes[0].seed, new Set(outcomes.map(({ seed }) => seed)).size]).toEqual([spec.seed, 100]);
    expect(new Set(outcomes.map(({ damage }) => damage)).size).toBeGreaterThan(1);
    for (const outcome of outcomes.slice(-3)) {
      const again = withSeed(spec, outcome.seed);
      expect(outcomeOf(again, runBattle(again, content))).toEqual(outcome);
    }
  });

  test('a spread has at most eight bins of one width, which hold every run', () => {
    const outcomes = [3, 0, 0, 1, 16, 4].map((leaks, seed) => ({ leaks, seed, bossHpLeft: null }));
    const { bins, ...rest } = spreadOf(outcomes)!;
    expect(bins.map(({ from, to, runs }) => `${from}-${to}: ${runs}`).join()).toBe(
      '0-2: 3,3-5: 2,6-8: 0,9-11: 0,12-14: 0,15-16: 1',
    );
    expect(rest).toEqual({ meanLeaks: 4, held: 2, extremes: { best: outcomes[1], worst: outcomes[4] } });
    expect(spreadOf([])).toBeNull();
  });

  test('against a leader the best run is the one that hurts it most, and runs alike have no best', () => {
    const won = { seed: 1, leaks: 2, bossHpLeft: 0, reason: 'cleared' };
    const lost = { seed: 2, leaks: 1, bossHpLeft: 500 };
    expect(spreadOf([lost, won])).toEqual({
      bins: [1, 2].map((leaks) => ({ from: leaks, to: leaks, runs: 1 })),
      ...{ meanLeaks: 1.5, held: 1, extremes: { best: won, worst: lost } },
    });
    expect(spreadOf([won, { ...won, seed: 3 }])!.extremes).toBeNull();
  });
});

describe('bad input', () => {
  const [unit] = SAMPLE.spec.players[0].units;
  const [spawn] = SAMPLE.spec.spawns;

  test.each([
    ['is cut short', WRITTEN.slice(0, 300), 'it is not valid JSON'],
    ['is a gzip cut short', gzipSync(WRITTEN).subarray(0, 200), 'it cannot be unpacked'],
    ['is of another kind', WRITTEN.replace('"scenario"', '"stage"'), 'not a Redoubt scenario file'],
    ['has a newer format', WRITTEN.replace('"format": 1', '"format": 2'), 'It has format 2'],
    ['is over 5 MB', WRITTEN.padEnd(5 * MEGABYTE + 1), 'larger than 5 MB'],
    ['unpacks to over 5 MB', gzipSync(WRITTEN.padEnd(5 * MEGABYTE + 1)), 'unpacks to more than 5 MB'],
  ])('a file that %s is refused with the cause', async (_, bytes, cause) => {
    expect(await refusalOf(read(bytes))).toContain(cause);
  });

  test('a file of exactly 5 MB is read', async () => {
    expect(await read(WRITTEN.padEnd(5 * MEGABYTE))).toEqual({ value: SAMPLE });
  });

  test.each([
    ['rules', 'x'.repeat(201)],
    ['players.0.units', Array(33).fill(unit)],
    ['spawns', Array(501).fill(spawn)],
  ])('a part that is too large at %s is refused with its path', async (path, value) => {
    expect(await refusalOf(read(fileWith(path, value)))).toBe(
      `This file is damaged at “value.spec.${path}”: that part is too large.`,
    );
  });

  test.each([
    ['seed', '1'],
    ['seed', undefined],
    ['timeLimit', 3601],
    ['players', []],
    ['players.0.units.0.dir', '<b>'],
    ['players.0.bonds.0.layers', 1000],
    ['spawns.0.count', 1001],
    ['spawns.0.routeIndex', 1],
  ])('a wrong shape or size at %s is refused with its path', async (path, value) => {
    expect(await refusalOf(read(fileWith(path, value)))).toBe(
      `This file is damaged at “value.spec.${path}”.`,
    );
  });

  test('nesting is refused where it passes 16 levels, however deep it goes', async () => {
    const nested = (depth) =>
      fileWith('extra', 'nest').replace('"nest"', '['.repeat(depth) + ']'.repeat(depth));
    expect(await refusalOf(read(nested(500_000)))).toBe(
      `This file is damaged at “value.spec.extra${'.0'.repeat(15)}”: that part is too large.`,
    );
    expect(await refusalOf(read(nested(1_000_000)))).toBe(
      'This file holds more than 400,000 values, which no scenario does.',
    );
  });

  test.each([
    ['stageId', 'nowhere', 'unknown'],
    ['stageId', customStageId({ ...YARD, board: Array(4).fill('#######'), crates: [] }), 'stage'],
    ['modeId', 'constructor', 'unknown'],
    ['bossId', [...content.leaders.keys()][0], 'kind'],
    ['enemyOverrides.nobody', { hp: 1 }, 'unknown'],
    ['spawns.0.enemyKey', '__proto__', 'unknown'],
    ['routes.0.start', { row: 9.5, col: 10 }, 'route'],
    ['players.0.bandId', 'nothing', 'unknown'],
    ['players.0.bonds.0.bondId', 'nothing', 'unknown'],
    ['players.0.units.0.id', 'nobody', 'unknown'],
    ['players.0.units.0.skillIndex', 2, 'unknown'],
    ['players.0.units.0.moduleId', 'nothing', 'unknown'],
    ['players.0.units.0.items.0.id', 'nothing', 'unknown'],
    ['players.0.units.0', { ...unit, row: 0 }, 'tile'],
    ['players.0.units.1', { ...unit, uid: 7 }, 'taken'],
    ['players.0.units.1.uid', unit.uid, 'repeated'],
  ])('what no match could hold at %s is refused with its path', async (path, value, why) => {
    expect((await read(fileWith(path, value))).problem).toEqual({
      key: 'ui.lab.refused',
      params: { place: `value.spec.${path}`, why: { key: `ui.lab.fault.${why}` } },
    });
  });

  test('a link that is cut short or altered says so, and one with a bad field names it', async () => {
    const detail = await linkDetailOf(SAMPLE);
    for (const broken of [detail.slice(0, -20), detail.slice(0, 99) + detail.slice(103), '<b>', '%', 'x']) {
      expect(await refusalOf(readLink(content, broken))).toMatch(/^This link is cut short or altered/);
    }
    const linkOf = (written) => readLink(content, gzipSync(written).toString('base64url'));
    expect(await refusalOf(linkOf(fileWith('stageId', 'nowhere')))).toContain('“value.spec.stageId”');
    expect(await refusalOf(linkOf(' '.repeat(6 * MEGABYTE)))).toContain('unpacks to more than 5 MB');
  });

  test.each([
    ['a wave', SAMPLE],
    ['a leader', scenarioOf(against(PAIR, { foe: 'leader' }))],
  ])('a damaged scenario against %s is refused in words, or else runs to its end', async (_, scenario) => {
    const words = [
      'unite',
      'boss',
      'hidden',
      'R',
      'wait',
      'appear',
      'capstan',
      'skitter',
      ...content.leaders.keys(),
    ];
    const seen = new Set();
    const property = fc.asyncProperty(
      mutantsOf(JSON.parse(fileText(SCENARIO_KIND, scenario)), words),
      async (written) => {
        const { value, problem } = await read(written);
        seen.add(problem?.key ?? 'read');
        if (problem) return void expect(word(problem)).toMatch(/^[^]{10,300}$/);
        const { spec } = value;
        for (const foe of FOES) {
          const edited = scenarioOf(against(spec, { foe }));
          expect((await read(fileText(SCENARIO_KIND, edited))).problem).toBeUndefined();
        }
        for (const player of playersOf(spec)) lineups.holdingsIn(lineupOf(spec, player));
        const figures = Object.values(outcomeOf(spec, runBattle(spec, content)));
        expect(figures.filter((each) => typeof each === 'number' && !Number.isFinite(each))).toEqual([]);
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 400 * FUZZ_EFFORT, endOnFailure: true });
    expect([...seen]).toEqual(expect.arrayContaining(['read', 'ui.file.damaged', 'ui.lab.refused']));
  });
});
