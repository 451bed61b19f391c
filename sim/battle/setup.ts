import { formOf, itemEffects, lookup } from '../content.ts';
import type { Effect } from '../effects/effect.ts';
import { lastingEffect } from '../effects/lasting.ts';
import { boardToField, byDeployOrder } from '../grid.ts';
import { indexAllies } from './blocking.ts';
import { placeCrates } from './crates.ts';
import { withdraw } from './departures.ts';
import { deploy, enlist } from './deployment.ts';
import type { Field, Player } from './field.ts';
import { emit, NOBODY } from './hooks.ts';
import { unitScope, type Scope } from './scope.ts';
import { setTotalSp, Skill, usesSp } from './skills.ts';
import { scheduleSpawns } from './spawns.ts';
import type { SpawnSpec, UnitSpec } from './spec.ts';
import { Ally } from './unit.ts';

/** All that happens before the first tick. */
export function setUpField(field: Field, spawns: readonly SpawnSpec[]): void {
  placeCrates(field);
  const operators = takingTurns(field.players).map(([player, spec]) => createOperator(field, player, spec));
  for (const player of field.players) installPlayerEffects(field, player);
  for (const operator of operators) deploy(operator, true);
  indexAllies(field);
  for (const operator of operators) restoreCarriedState(operator);
  scheduleSpawns(field, spawns);
  emit(field, 'battleStart', NOBODY);
}

/** Every player's first operator, then every player's second, and so on. */
function takingTurns(players: readonly Player[]): [Player, UnitSpec][] {
  return players
    .flatMap((player) =>
      player.spec.units.toSorted(byDeployOrder).map((spec, turn) => ({ player, spec, turn })),
    )
    .sort((a, b) => a.turn - b.turn)
    .map(({ player, spec }) => [player, spec]);
}

function createOperator(field: Field, player: Player, spec: UnitSpec): Ally {
  const def = lookup(field.content.operators, spec.id);
  const { stats, skills, talents, trait } = formOf(def, spec.golden);
  const { range, attack, attackTime, effects } = def.branch;
  const { hp, atk, res, block } = stats;
  const base = { hp, atk, def: stats.def, res, block, speed: 0, weight: 0, attackTime };
  const { row, col, dir } = boardToField(spec, field.spec.kind, player.side);
  const role = { kind: 'operator', def, spec, stats } as const;
  const kit = { defId: def.id, base, range, attack };
  const ally = enlist(new Ally(field, role, kit, player, field.cells.at(row, col), dir));
  player.operators.push(ally);

  const scope = unitScope(ally);
  const skill = skills[spec.skillIndex];
  if (skill) ally.skill = new Skill(skill, ally);
  install(scope, [...effects, ...talents]);
  install({ ...scope, inSkill: true }, skill?.effects ?? []);
  install(scope, trait);
  for (const item of spec.items)
    install(scope, itemEffects(lookup(field.content.items, item.id), item.golden));
  return ally;
}

function installPlayerEffects(field: Field, player: Player): void {
  const { content } = field;
  const scope: Scope = { field, player, unit: null, bond: null, inSkill: false };
  if (player.spec.bandId) install(scope, lookup(content.strategies, player.spec.bandId).effects);
  for (const { id, tiers } of content.bonds.values()) {
    const bond = player.bonds.get(id);
    if (!bond?.active) continue;
    for (const { effects } of tiers.slice(0, bond.tier)) install({ ...scope, bond }, effects);
  }
  install(
    scope,
    (player.spec.playerEffects ?? []).flatMap((ref) => lastingEffect(content, ref) ?? []),
  );
}

function install(scope: Scope, effects: readonly Effect[]): void {
  for (const effect of effects) if (effect.phase === 'battle') effect.install(scope);
}

function restoreCarriedState(ally: Ally): void {
  const carry = ally.role.kind === 'operator' && ally.role.spec.carry;
  if (!carry) return;
  if (!carry.alive) return withdraw(ally, 'forcedExit');
  ally.hp = Math.max(1, ally.maxHp * carry.hpPct);
  if (ally.skill && usesSp(ally.skill.def)) setTotalSp(ally, ally.skill, carry.sp);
}
