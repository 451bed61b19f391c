// What a strategy sets up beside a player's board.
import { defineAttack } from '../../battle/attack-def.ts';
import { applyBuff } from '../../battle/buffs.ts';
import type { Cell } from '../../battle/cells.ts';
import { deploy, enlist } from '../../battle/deployment.ts';
import { topBond } from '../../battle/layers.ts';
import { playerOf, type Scope } from '../../battle/scope.ts';
import { applyStatus } from '../../battle/statuses.ts';
import { summon } from '../../battle/summons.ts';
import { Ally } from '../../battle/unit.ts';
import type { SummonDef } from '../../content.ts';
import { boardToField, drawRange, type Dir, type Tile } from '../../grid.ts';
import { MEDIC_TILE, TURRET_TILE } from '../../stage.ts';
import { nameOf, text } from '../../text.ts';
import type { BattleEffect } from '../effect.ts';
import { defineEffect, hear, paragraph } from '../parts.ts';
import { summonCard } from '../actions/summons.ts';

const TURRET = { hp: 3000, atk: 900, def: 200, res: 0, block: 0, speed: 0, weight: 0, attackTime: 4 };
const TURRET_RANGE = drawRange('#####', 'O####', '#####');
const TURRET_BOLT = defineAttack({ type: 'arts', delivery: 'bolt', antiAir: true });
const PER_LAYER = { aspd: 1, fragile: 0.1, layers: 300, seconds: 2 };

function postAt(scope: Scope, tile: Tile): { cell: Cell; dir: Dir } {
  const { cells, spec } = scope.field;
  const { row, col, dir } = boardToField({ ...tile, dir: 'RIGHT' }, spec.kind, playerOf(scope).side);
  return { cell: cells.at(row, col), dir };
}

/** A medic that takes no slot. With enough elites on the field, the senior comes instead. */
export function fieldMedic(junior: SummonDef, senior: SummonDef, elites = 2): BattleEffect {
  return defineEffect({
    describe: () =>
      paragraph([
        text('battle.installation.medic', {
          junior: nameOf('summon', junior.id),
          senior: nameOf('summon', senior.id),
          elites,
        }),
        summonCard(junior),
        summonCard(senior),
      ]),
    install: (scope) =>
      hear(scope, 'field', 'battleStart', () => {
        const player = playerOf(scope);
        const post = postAt(scope, MEDIC_TILE);
        const def = player.spec.units.filter(({ golden }) => golden).length >= elites ? senior : junior;
        if (!post.cell.occupant) summon(scope.field, { def, player, owner: null, ...post });
      }),
  });
}

export const switchOnTurret: BattleEffect = defineEffect({
  describe: () => text('battle.installation.turret', { ...TURRET, ...PER_LAYER }),
  install(scope) {
    const { field } = scope;
    const player = playerOf(scope);
    const { cell, dir } = postAt(scope, TURRET_TILE);
    const kit = { defId: 'turret', base: TURRET, range: TURRET_RANGE, attack: TURRET_BOLT };
    const turret = enlist(new Ally(field, { kind: 'device' }, kit, player, cell, dir));
    const layers = (): number => Math.min(PER_LAYER.layers, topBond(field, player)?.layers ?? 0);
    const tune = (): void => applyBuff(turret, { key: PER_LAYER, mods: { aspd: PER_LAYER.aspd * layers() } });
    tune();
    hear(scope, 'field', 'layersChanged', tune);
    hear({ ...scope, unit: turret }, 'source', 'damaged', ({ target }) => {
      if (layers() > 0)
        applyStatus(turret, target, 'fragile', PER_LAYER.seconds, PER_LAYER.fragile * layers());
    });
    deploy(turret, true);
  },
});
