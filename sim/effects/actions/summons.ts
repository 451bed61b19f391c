// Ways of bringing a summon.
import { addSummonTile, summonTilesOf, fillSummonTile } from '../../battle/units/summon-tiles.ts';
import type { Cell } from '../../battle/movement/cells.ts';
import { allyOf, playerOf, type Scope } from '../../battle/tick/scope.ts';
import { findSummonTile, summon } from '../../battle/units/summons.ts';
import type { Ally } from '../../battle/units/unit.ts';
import type { Placeable, SummonDef } from '../../content.ts';
import { boardToField, type Dir, type Tile } from '../../grid.ts';
import { nameOf, text, type Text } from '../../text.ts';
import { describeSummon } from '../cards.ts';
import { bounded } from '../clauses.ts';
import type { BattleEffect } from '../effect.ts';
import { onHook } from '../listeners.ts';
import { capabilitiesOf, defineEffect, type Step } from '../parts.ts';
import { paragraph } from '../sentences.ts';

export const summonCard = (def: SummonDef): Text =>
  text('battle.summon.named', { name: nameOf('summon', def.id), card: paragraph(describeSummon(def)) });

/** Past the `limit`, its owner's oldest leaves. */
export function summonNearby(
  def: SummonDef,
  { seconds, count = 1, limit = count }: { seconds?: number; count?: number; limit?: number } = {},
): Step {
  return {
    role: 'step',
    ...capabilitiesOf(def.effects),
    describe: () => [
      bounded(
        text('battle.step.summon', { summon: nameOf('summon', def.id), count }),
        text('battle.step.keeping', { limit }),
      ),
    ],
    notes: () => [summonCard({ ...def, seconds: seconds ?? def.seconds })],
    bind: (scope) => () => {
      const owner = allyOf(scope);
      for (let called = 0; called < count; called++) {
        const cell = findSummonTile(owner);
        if (cell) summon(scope.field, { def, player: playerOf(scope), owner, cell, seconds, limit });
      }
    },
  };
}

type Placing = Partial<Omit<Placeable, 'summon'>>;

const describePlacing = ({ summon: def, limit, tiles }: Placeable): Text =>
  text('battle.summon.placed', {
    summon: nameOf('summon', def.id),
    count: limit,
    tiles: text(`battle.summon.tiles.${tiles}`),
  });

function grant(owner: Ally, def: SummonDef): void {
  for (const summonTile of summonTilesOf(owner, def)) summonTile.granted = true;
}

/** A placed summon that returns to its tile each time that this step runs. */
export function deployPlacedSummon(def: SummonDef, { limit = 1, tiles = 'any' }: Placing = {}): Step {
  const placeable = { summon: def, limit, tiles };
  return {
    role: 'step',
    ...capabilitiesOf([...def.effects, { placeables: [placeable] }]),
    describe: () => [text('battle.step.sendsIn', { summon: nameOf('summon', def.id) })],
    notes: () => [describePlacing(placeable), summonCard(def)],
    bind: (scope) => () => grant(allyOf(scope), def),
  };
}

/** A placed summon that returns with its owner. With `orNearby`, one left unplaced takes a free tile in range. */
export function bringsPlacedSummon(
  def: SummonDef,
  { limit = 1, tiles = 'any', orNearby = false }: Placing & { orNearby?: boolean } = {},
): BattleEffect {
  const placeable = { summon: def, limit, tiles };
  return defineEffect({
    parts: [...def.effects, { placeables: [placeable] }],
    describe: () =>
      paragraph([
        describePlacing(placeable),
        ...(orNearby ? [text('battle.summon.orNearby')] : []),
        text('battle.summon.returnsWithOwner'),
        summonCard(def),
      ]),
    install(scope) {
      const { field } = scope;
      const owner = allyOf(scope);
      onHook(scope, 'target', 'deploy', ({ initial }) => {
        if (!initial)
          for (const summonTile of summonTilesOf(owner, def)) summonTile.granted = !summonTile.unit?.alive;
      });
      onHook(scope, 'field', 'battleStart', () => {
        const cell = orNearby && summonTilesOf(owner, def).length === 0 && findSummonTile(owner);
        if (!cell) return;
        const summonTile = addSummonTile(field, {
          def,
          player: playerOf(scope),
          owner,
          cell,
          dir: owner.dir,
        });
        if (owner.alive) fillSummonTile(field, summonTile);
      });
    },
  });
}

export function fieldPosition(scope: Scope, tile: Tile): { cell: Cell; dir: Dir } {
  const { cells, spec } = scope.field;
  const { row, col, dir } = boardToField({ ...tile, dir: 'RIGHT' }, spec.kind, playerOf(scope).side);
  return { cell: cells.at(row, col), dir };
}
