import { layoutOf } from '../../stage.ts';
import { withdraw } from './removal.ts';
import { deploy, enlist } from './deployment.ts';
import type { Field } from '../field.ts';
import { listen } from '../tick/hooks.ts';
import { schedule } from '../tick/timers.ts';
import { Ally, type AllyKit } from './unit.ts';

export const CRATE_HP = 100;

const CRATE: AllyKit = {
  defId: 'crate',
  base: { hp: CRATE_HP, atk: 0, def: 0, res: 0, block: 99, speed: 0, weight: 0, attackTime: 1 },
  range: [],
  attack: null,
};

export function placeCrates(field: Field): void {
  for (const { row, col } of layoutOf(field.stage).crates) {
    const cell = field.cells.find(row, col);
    if (!cell) continue;
    cell.crate = true;
    const crate = enlist(new Ally(field, { kind: 'device' }, CRATE, null, cell, 'RIGHT'));
    // Even a harmless enemy gets through.
    listen(field, crate.asSource, 'blocked', ({ target }) => {
      schedule(field, target.interval, () => withdraw(crate, 'killed', target));
    });
    deploy(crate, true);
  }
}
