import { applyBuff } from '#sim/battle/units/buffs.ts';
import { loseHp } from '#sim/battle/combat/damage.ts';
import { deploy } from '#sim/battle/units/deployment.ts';
import { listen } from '#sim/battle/tick/hooks.ts';
import { addLayers, membersOf } from '#sim/battle/tick/layers.ts';
import { bondOf, playerOf, type Scope } from '#sim/battle/tick/scope.ts';
import type { Ally } from '#sim/battle/units/unit.ts';
import { bondMembers, defineEffect, onHook, type BattleEffect } from '#sim/effects/index.ts';
import { offsetTile } from '#sim/grid.ts';
import { text } from '#sim/text.ts';

/** Ahead of any other revive on `death`. */
const REVIVE_PRIORITY = 1;

type Mark = [marker: Ally, prey: Ally];

export function devour(hpLoss: number): BattleEffect {
  return defineEffect({
    parts: [{ gainsLayers: true }],
    describe: () => text('battle.bond.devour', { hpLoss }),
    install: (scope) =>
      onHook(scope, 'field', 'battleStart', () => {
        const marks = placeMarks(scope);
        feedMarkers(marks);
        resolveMarks(marks, hpLoss);
        for (const { role } of new Set(marks.map(([, prey]) => prey))) {
          if (role.kind === 'operator')
            addLayers(scope.field, null, playerOf(scope), bondOf(scope).bondId, role.def.tier);
        }
      }),
  });
}

function placeMarks(scope: Scope): Mark[] {
  const { field } = scope;
  const { bondId } = bondOf(scope);
  const isMember = (ally: Ally): boolean =>
    ally.player !== null && membersOf(field, ally.player, bondId).includes(ally);
  const marks: Mark[] = [];
  const hasMarked = (marker: Ally, prey: Ally): boolean =>
    marks.some((mark) => mark[0] === marker && mark[1] === prey);

  for (const marker of bondMembers(scope).filter(takesPart)) {
    let prey = preyInFront(marker);
    while (prey && prey !== marker && !hasMarked(marker, prey) && !hasMarked(prey, marker)) {
      marks.push([marker, prey]);
      prey = isMember(prey) ? preyInFront(prey) : null;
    }
  }
  return marks;
}

function feedMarkers(marks: readonly Mark[]): void {
  for (const [marker, { base }] of marks) {
    applyBuff(marker, { key: {}, mods: { atkFinal: base.atk, block: base.block }, persistent: true });
  }
}

/** A knock-out cancels the marks that wait on its victim, even if it is back on its feet. */
function resolveMarks(marks: readonly Mark[], hpLoss: number): void {
  const arrivals = new Map(marks.map(([, prey]) => [prey, prey.arrivals]));
  for (const [marker, prey] of marks) {
    if (prey.alive && prey.arrivals === arrivals.get(prey)) loseHp(marker, prey, hpLoss, 'physical');
  }
}

/** One that entered a unite knocked out counts as standing. */
function takesPart({ alive, role }: Ally): boolean {
  return role.kind === 'operator' && (alive || role.spec.carry?.alive === false);
}

function preyInFront({ field, cell, dir }: Ally): Ally | null {
  const { row, col } = offsetTile({ row: cell.row, col: cell.col, dir }, [0, 1]);
  const occupant = field.cells.find(row, col)?.occupant;
  return occupant && takesPart(occupant) ? occupant : null;
}

/** The first members to be knocked out return at once. Only a member's first knock-out counts. */
export function revivesFirstKnockedOut(count: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.bond.revivesFirst', { count }),
    install(scope) {
      let left = count;
      for (const member of bondMembers(scope)) {
        let hasFallen = false;
        const revive = ({ reason }: { reason: string }): void => {
          if (reason !== 'killed' || hasFallen) return;
          hasFallen = true;
          if (left === 0 || member.alive) return;
          left--;
          deploy(member);
        };
        listen(scope.field, member.asTarget, 'death', revive, REVIVE_PRIORITY);
      }
    },
  });
}
