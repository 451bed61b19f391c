import { itemEffects, lookup, type OperatorDef } from '../../content.ts';
import type { BattleEffect, Effect } from '../../effects/effect.ts';
import { lastingEffect } from '../../effects/lasting.ts';
import { boardToField, byDeployOrder, type Tile } from '../../grid.ts';
import { loadoutOf } from '../../loadout.ts';
import { addSummonTile, fillSummonTile, type SummonTile } from '../units/summon-tiles.ts';
import { indexAllies } from '../movement/blocking.ts';
import { applyBuff } from '../units/buffs.ts';
import { placeCrates } from '../units/crates.ts';
import { withdraw } from '../units/removal.ts';
import { deploy, enlist } from '../units/deployment.ts';
import type { Field, Player } from '../field.ts';
import { emit, NOBODY } from './hooks.ts';
import { attribute } from '../output/meter.ts';
import type { Origin } from '../output/buff-origins.ts';
import { unitScope, type Scope } from './scope.ts';
import { installSkill, learnSkill, restoreSp } from '../units/skills.ts';
import { scheduleSpawns } from './spawns.ts';
import type { PlayerSpec, SpawnSpec, SummonSpec, UnitSpec } from '../spec.ts';
import { Ally, uidOf } from '../units/unit.ts';

type Part = Omit<Origin, 'holder'>;

/** All that happens before the first tick. */
export function setUpField(field: Field, spawns: readonly SpawnSpec[]): void {
  const { players } = field;
  placeCrates(field);
  const operators = takingTurns(players, ({ units }) => units).map(([player, spec]) =>
    createOperator(field, player, spec),
  );
  const placed = takingTurns(players, ({ summons = [] }) => summons).map(
    ([player, spec]) => [createBerth(field, player, spec), spec] as const,
  );
  for (const player of players) attribute(field, 'bondOrItem', () => installPlayerEffects(field, player));
  for (const operator of operators) deploy(operator, true);
  // Those that an operator called as it deployed still rank after every operator.
  for (const ally of field.allies) if (ally.role.kind === 'summon') ally.deployRank = ++field.deployCount;
  for (const [summonTile, { carry }] of placed) {
    const ally = fillSummonTile(field, summonTile, true);
    if (carry) restoreSp(ally, carry.sp);
  }
  indexAllies(field);
  for (const operator of operators) restoreCarriedState(operator);
  scheduleSpawns(field, spawns);
  emit(field, 'battleStart', NOBODY);
}

/** Every player's first piece, then every player's second, and so on. */
function takingTurns<Piece extends Tile>(
  players: readonly Player[],
  piecesOf: (spec: PlayerSpec) => Piece[],
): [Player, Piece][] {
  return players
    .flatMap((player) =>
      piecesOf(player.spec)
        .toSorted(byDeployOrder)
        .map((spec, turn) => ({ player, spec, turn })),
    )
    .sort((a, b) => a.turn - b.turn)
    .map(({ player, spec }) => [player, spec]);
}

function createOperator(field: Field, player: Player, spec: UnitSpec): Ally {
  const { body, stats, mods, range, attack, skill, effects, trait } = loadoutOf(field.content, spec);
  const { hp, atk, def, res, block } = stats;
  const base = { hp, atk, def, res, block, speed: 0, weight: 0, attackTime: body.branch.attackTime };
  const { row, col, dir } = boardToField(spec, field.spec.kind, player.side);
  const role = { kind: 'operator', def: body, spec, stats } as const;
  const kit = { defId: body.id, base, range, attack };
  const ally = enlist(new Ally(field, role, kit, player, field.cells.at(row, col), dir));
  player.operators.push(ally);

  const scope = unitScope(ally);
  field.origins?.enter({ kind: 'training', id: body.id, holder: ally });
  applyBuff(ally, { key: spec, mods, persistent: true });
  field.origins?.leave();
  if (skill) learnSkill(ally, skill);
  attribute(field, 'attack', () => {
    for (const effect of effects) install(scope, [effect], partWith(effect, body, spec));
  });
  attribute(field, 'skill', () => installSkill(ally));
  attribute(field, 'attack', () => install(scope, trait, { kind: 'trait', id: spec.id }));
  attribute(field, 'bondOrItem', () => {
    for (const { id, golden } of spec.items)
      install(scope, itemEffects(lookup(field.content.items, id), golden), { kind: 'item', id });
  });
  return ally;
}

/** The part of an operator on which one of its loadout's effects is written. */
function partWith(effect: BattleEffect, { id, branch, elite }: OperatorDef, { moduleId }: UnitSpec): Part {
  if (branch.effects.includes(effect)) return { kind: 'branch', id: branch.id };
  const module = elite.modules?.find((each) => each.id === moduleId);
  const inModule = module && (module.effects.includes(effect) || module.branchEffects?.includes(effect));
  return inModule ? { kind: 'module', id: module.id } : { kind: 'talent', id };
}

function createBerth(field: Field, player: Player, spec: SummonSpec): SummonTile {
  const owner = player.operators.find((operator) => uidOf(operator) === spec.ownerUid);
  const placeables =
    owner?.role.kind === 'operator' ? loadoutOf(field.content, owner.role.spec).placeables : [];
  const def = placeables.find(({ summon }) => summon.id === spec.id)?.summon;
  if (!owner || !def) throw new Error(`No operator ${spec.ownerUid} brings the summon "${spec.id}"`);
  const { row, col, dir } = boardToField(spec, field.spec.kind, player.side);
  return addSummonTile(field, { def, player, owner, dir, uid: spec.uid, cell: field.cells.at(row, col) });
}

function installPlayerEffects(field: Field, player: Player): void {
  const { content } = field;
  const scope: Scope = { field, player, unit: null, bond: null, inSkill: false };
  const { bandId, playerEffects = [] } = player.spec;
  if (bandId) install(scope, lookup(content.strategies, bandId).effects, { kind: 'strategy', id: bandId });
  for (const { id, tiers } of content.bonds.values()) {
    const bond = player.bonds.get(id);
    if (!bond?.active) continue;
    for (const { effects } of tiers.slice(0, bond.tier))
      install({ ...scope, bond }, effects, { kind: 'bond', id });
  }
  for (const ref of playerEffects) {
    const effect = lastingEffect(content, ref);
    if (effect) install(scope, [effect], ref.source);
  }
}

function install(scope: Scope, effects: readonly Effect[], part: Part): void {
  scope.field.origins?.enter({ ...part, holder: scope.unit });
  for (const effect of effects) if (effect.phase === 'battle') effect.install(scope);
  scope.field.origins?.leave();
}

function restoreCarriedState(ally: Ally): void {
  const carry = ally.role.kind === 'operator' && ally.role.spec.carry;
  if (!carry) return;
  if (!carry.alive) return withdraw(ally, 'forcedExit');
  ally.hp = Math.max(1, ally.maxHp * carry.hpPct);
  restoreSp(ally, carry.sp);
}
