import { defineAttack } from '#sim/battle/combat/attack-def.ts';
import { applyBuff } from '#sim/battle/units/buffs.ts';
import { deploy, enlist } from '#sim/battle/units/deployment.ts';
import { topBond } from '#sim/battle/tick/layers.ts';
import { playerOf } from '#sim/battle/tick/scope.ts';
import { applyStatus } from '#sim/battle/units/statuses.ts';
import { Ally } from '#sim/battle/units/unit.ts';
import { defineEffect, fieldPosition, onHook, type BattleEffect } from '#sim/effects/index.ts';
import { drawRange } from '#sim/grid.ts';
import { TURRET_TILE } from '#sim/stage.ts';
import { text } from '#sim/text.ts';

const TURRET = { hp: 3000, atk: 900, def: 200, res: 0, block: 0, speed: 0, weight: 0, attackTime: 4 };
const PER_LAYER = { aspd: 1, fragile: 0.1, layers: 300, seconds: 2 };
const TURRET_RANGE = drawRange('#####', 'O####', '#####');
const TURRET_BOLT = defineAttack({ type: 'arts', delivery: 'bolt', antiAir: true });

export const switchOnTurret: BattleEffect = defineEffect({
  describe: () => text('battle.installation.turret', { ...TURRET, ...PER_LAYER }),
  install(scope) {
    const { field } = scope;
    const player = playerOf(scope);
    const { cell, dir } = fieldPosition(scope, TURRET_TILE);
    const kit = { defId: 'turret', base: TURRET, range: TURRET_RANGE, attack: TURRET_BOLT };
    const turret = enlist(new Ally(field, { kind: 'device' }, kit, player, cell, dir));
    const layers = (): number => Math.min(PER_LAYER.layers, topBond(field, player)?.layers ?? 0);
    const tune = (): void => applyBuff(turret, { key: PER_LAYER, mods: { aspd: PER_LAYER.aspd * layers() } });
    tune();
    onHook(scope, 'field', 'layersChanged', tune);
    onHook({ ...scope, unit: turret }, 'source', 'damaged', ({ target }) => {
      if (layers() > 0)
        applyStatus(turret, target, 'fragile', PER_LAYER.seconds, PER_LAYER.fragile * layers());
    });
    deploy(turret, true);
  },
});
