// Ways of bringing a summon.
import { addBerth, berthsOf, fillBerth } from '../../battle/berths.ts';
import { allyOf, playerOf } from '../../battle/scope.ts';
import { findSummonTile, summon } from '../../battle/summons.ts';
import type { Ally } from '../../battle/unit.ts';
import type { Placeable, SummonDef } from '../../content.ts';
import { nameOf, text, type Text } from '../../text.ts';
import { describeSummon } from '../cards.ts';
import type { BattleEffect } from '../effect.ts';
import { defineEffect, hear, paragraph, reachOf, type Step } from '../parts.ts';

type Placing = Partial<Omit<Placeable, 'summon'>>;

export const summonCard = (def: SummonDef): Text =>
  text('battle.summon.named', { name: nameOf('summon', def.id), card: paragraph(describeSummon(def)) });

const describePlacing = ({ summon: def, limit, tiles }: Placeable): Text =>
  text('battle.summon.placed', {
    summon: nameOf('summon', def.id),
    count: limit,
    tiles: text(`battle.summon.tiles.${tiles}`),
  });

function grant(owner: Ally, def: SummonDef): void {
  for (const berth of berthsOf(owner, def)) berth.granted = true;
}

/** Past the `limit`, its owner's oldest leaves. */
export function callIn(
  def: SummonDef,
  { seconds, count = 1, limit = count }: { seconds?: number; count?: number; limit?: number } = {},
): Step {
  return {
    role: 'step',
    ...reachOf(def.effects),
    describe: () => [text('battle.step.summon', { summon: nameOf('summon', def.id), count, limit })],
    notes: [summonCard({ ...def, seconds: seconds ?? def.seconds })],
    bind: (scope) => () => {
      const owner = allyOf(scope);
      for (let called = 0; called < count; called++) {
        const cell = findSummonTile(owner);
        if (cell) summon(scope.field, { def, player: playerOf(scope), owner, cell, seconds, limit });
      }
    },
  };
}

/** A placed summon that returns to its tile each time that this step runs. */
export function sendsIn(def: SummonDef, { limit = 1, tiles = 'any' }: Placing = {}): Step {
  const placeable = { summon: def, limit, tiles };
  return {
    role: 'step',
    ...reachOf([...def.effects, { placeables: [placeable] }]),
    describe: () => [text('battle.step.sendsIn', { summon: nameOf('summon', def.id) })],
    notes: [describePlacing(placeable), summonCard(def)],
    bind: (scope) => () => grant(allyOf(scope), def),
  };
}

/** A placed summon that returns with its owner. With `orNearby`, one left unplaced takes a free tile in range. */
export function brings(
  def: SummonDef,
  { limit = 1, tiles = 'any', orNearby = false }: Placing & { orNearby?: boolean } = {},
): BattleEffect {
  const placeable = { summon: def, limit, tiles };
  return defineEffect(
    {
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
        hear(scope, 'target', 'deploy', ({ initial }) => {
          if (!initial) for (const berth of berthsOf(owner, def)) berth.granted = !berth.unit?.alive;
        });
        hear(scope, 'field', 'battleStart', () => {
          const cell = orNearby && berthsOf(owner, def).length === 0 && findSummonTile(owner);
          if (!cell) return;
          const berth = addBerth(field, { def, player: playerOf(scope), owner, cell, dir: owner.dir });
          if (owner.alive) fillBerth(field, berth);
        });
      },
    },
    [...def.effects, { placeables: [placeable] }],
  );
}
