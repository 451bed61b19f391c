import { afterAll, beforeAll, expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { describeAll } from '#sim/effects/effect.ts';
import { nameOf, text } from '#sim/text.ts';
import { describeBounty } from '#sim/match/views/choice-views.ts';
import { card, expectCards } from '#test/fixtures/cards.ts';
import { entriesOf, KINDS } from '#web/features/codex/entries.ts';
import { nameOfEntry, search } from '#web/features/codex/search.ts';
import { switchLanguage } from '#web/lib/text/translator.ts';
import { t, word, wordSentences } from '#web/lib/text/wording.ts';

beforeAll(() => switchLanguage('zh-Hans'));
afterAll(() => switchLanguage('en'));

const entries = entriesOf(content);
const entryCard = (entry: (typeof entries)[number]): string =>
  card(nameOf(entry.kind, entry.id), entry.rules());
const bountyCards = (): string[] =>
  [...content.bounties.values()].map((bounty) => word(describeBounty(bounty)));
const tacticCards = (): string[] =>
  [...content.tactics.values()].map(({ series, effects }) =>
    card(nameOf('tactic', series), describeAll(effects)),
  );

const found = (query: string): string[] => search(entries, query).map(nameOfEntry);

test('a sample of the cards reads as recorded', async () => {
  const sample = KINDS.flatMap((kind) => entries.filter((entry) => entry.kind === kind).slice(0, 4));
  await expectCards('chinese-sample', sample.map(entryCard));
});

test('no card holds an English word, Latin punctuation or a doubled stop', () => {
  const lines = [...entries.map(entryCard), ...tacticCards(), ...bountyCards()].join('\n').split('\n');
  expect(lines.filter((line) => /[a-z:;()]|[.,](?!\d)|[，。、：]{2}/.test(line))).toEqual([]);
});

test('nouns, clauses and sentences each have their own joint', () => {
  const bonds = ['pyre', 'surge', 'rime'].map((id) => nameOf('bond', id));
  expect(t('prep.bonds.named', { bonds })).toBe('烽火、怒涛和雾凇');
  const gains = [3, 5].map((amount) => text('battle.do.gain', { what: text('battle.gift.dp', { amount }) }));
  expect(t('battle.sentence', { clauses: gains })).toBe('获得3部署点，获得5部署点。');
  expect(wordSentences([text('battle.skill.noAttack'), text('battle.skill.range')])).toBe(
    '停止攻击。攻击范围改变。',
  );
});

test('a count of one has its own wording only where the language gives one', () => {
  expect([1, 2].map((count) => t('battle.trigger.every', { count }))).toEqual(['每秒', '每2秒']);
  expect(t('ui.bond.layers', { count: 1 })).toBe('1层');
});

test('the Codex finds a term in the middle of a name or a rule, and puts the exact name first', () => {
  expect(found('信天')).toEqual(['黑信天翁']);
  expect(found('水手长')).toEqual(['水手长之哨', '铁甲水手长', '溺亡水手长', '最后的军旗']);
  expect(found('藤壶')[0]).toBe('藤壶');
  expect(found('资金　保留到')).toEqual(['金库']);
});

test('the Codex searches the language on screen, whatever it searched before', async () => {
  expect(found('信天')).toEqual(['黑信天翁']);
  await switchLanguage('en');
  expect(found('信天')).toEqual([]);
  expect(found('albatross')).toEqual(['Black Albatross']);
  await switchLanguage('zh-Hans');
});

test('of two switches at once, the later holds', async () => {
  await Promise.all([switchLanguage('en'), switchLanguage('zh-Hans')]);
  expect(t('ui.common.back')).toBe('返回');
});
