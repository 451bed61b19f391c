import { applyBuff, removeKey } from '#sim/battle/units/buffs.ts';
import { listen } from '#sim/battle/tick/hooks.ts';
import { bondOf, playerOf } from '#sim/battle/tick/scope.ts';
import type { Ally } from '#sim/battle/units/unit.ts';
import {
  bondMembers,
  defineEffect,
  describeValue,
  onHook,
  readValue,
  type BattleEffect,
  type Value,
} from '#sim/effects/index.ts';
import { text } from '#sim/text.ts';

/** Members and their neighbours attack faster, once each. A knocked-out member sings on; a withdrawn one does not. */
export function aspdForNeighbours({
  aspd,
  diagonalsFrom,
}: {
  aspd: Value;
  diagonalsFrom: number;
}): BattleEffect {
  return defineEffect({
    describe: (reading) => text('battle.bond.shanty', { aspd: describeValue(aspd, reading), diagonalsFrom }),
    install(scope) {
      const { field } = scope;
      const player = playerOf(scope);
      const bond = bondOf(scope);
      const singers = new Set<Ally>();
      const key = {};

      const hears = ({ cell }: Ally, singer: Ally): boolean => {
        const rows = Math.abs(cell.row - singer.cell.row);
        const cols = Math.abs(cell.col - singer.cell.col);
        return bond.layers >= diagonalsFrom ? Math.max(rows, cols) <= 1 : rows + cols <= 1;
      };
      const update = (): void => {
        for (const ally of field.allies) {
          if (ally.player !== player || ally.flies) continue;
          if (![...singers].some((singer) => hears(ally, singer))) removeKey(ally, key);
          else applyBuff(ally, { key, mods: { aspd: readValue(aspd, scope) }, persistent: true });
        }
      };

      for (const member of bondMembers(scope)) {
        listen(field, member.asTarget, 'deploy', () => singers.add(member));
        listen(field, member.asTarget, 'death', ({ reason }) => {
          if (reason !== 'killed' && reason !== 'forcedExit' && singers.delete(member)) update();
        });
      }
      onHook(scope, 'field', 'deploy', update);
      onHook(scope, 'field', 'layersChanged', update);
    },
  });
}
