import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { inEnvelope, openEnvelope } from '#protocol/format.ts';
import { defaultLoadouts } from '#sim/match/loadouts.ts';
import { LOADOUT_FORMAT, withEdit, withSkillIds, withSkillIndexes } from '#web/lib/state/loadout-format.ts';

const second = content.operators.get('pennant')!.elite.skills[1]!.id;
const FORMAT_1 = {
  loadout: { pennant: { skill: 1, module: 'none' }, gone: { skill: 2 } },
  ops: { pennant: { potential: 2, cultivate: 1 } },
  standIns: ['slackwater'],
  diy: { '5a': { charId: 'deadlight' } },
};

test('format 1 opens with each skill’s id in place of its index, and loses nothing', () => {
  expect(openEnvelope(LOADOUT_FORMAT, { format: 1, value: FORMAT_1 })).toEqual({
    value: { ...FORMAT_1, loadout: { pennant: { skill: second, module: 'none' }, gone: { skill: '2' } } },
  });
});

test('every skill of every operator is stored by its id, and reaches a room as its index', () => {
  for (const { id, elite } of content.operators.values()) {
    for (const [skill, { id: skillId }] of elite.skills.entries()) {
      const loadouts = { ...defaultLoadouts(), loadout: { [id]: { skill } } };
      const record = inEnvelope(LOADOUT_FORMAT, withSkillIds(loadouts));
      expect([record.format, record.value.loadout]).toEqual([2, { [id]: { skill: skillId } }]);
      expect(withSkillIndexes(openEnvelope(LOADOUT_FORMAT, record).value)).toEqual(loadouts);
    }
  }
});

test('a skill that this version lacks reaches a room as the default', () => {
  const saved = { ...defaultLoadouts(), loadout: { pennant: { skill: 'unborn', module: 'none' } } };
  expect(withSkillIndexes(saved).loadout).toEqual({ pennant: { module: 'none' } });
});

test('an edit changes only what it touched, and keeps what the screen did not show', () => {
  const shown = { loadout: { a: { skill: 'x' } }, ops: {}, standIns: ['a'], diy: {} };
  const saved = {
    loadout: { a: { skill: 'x' }, unborn: { skill: 'y' } },
    ops: { b: { potential: 1 } },
    standIns: ['a', 'c'],
    diy: { '6a': { charId: 'd' } },
  };
  const edited = {
    loadout: {},
    ops: { a: { potential: 3 } },
    standIns: ['b'],
    diy: { '5a': { charId: 'e' } },
  };
  expect(withEdit(saved, shown, edited)).toEqual({
    loadout: { unborn: { skill: 'y' } },
    ops: { a: { potential: 3 }, b: { potential: 1 } },
    standIns: ['b', 'c'],
    diy: { '5a': { charId: 'e' }, '6a': { charId: 'd' } },
  });
});
