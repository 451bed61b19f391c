// The sentences of a card that come from a record's own fields, beside those of its effects.
import { defineAttack, type AttackDef } from '../battle/combat/attack-def.ts';
import type { SkillDef } from '../battle/units/skill-def.ts';
import { usesSp } from '../battle/units/skills.ts';
import { MOST_STAGGER, STAGGERING } from '../battle/units/stagger.ts';
import type { BranchDef, EnemyDef, ModuleDef, SummonDef } from '../content.ts';
import { nameOf, text, type Text } from '../text.ts';
import { describeTimes } from './clauses.ts';
import { describeAll } from './effect.ts';
import { describeTiles, paragraph, sentence } from './sentences.ts';
import { describeOwnState } from './states.ts';
import { describeSum } from './values.ts';

const PLAIN_ATTACK = defineAttack();
const SUMMON_STATS = ['hp', 'atk', 'def', 'res', 'block'] as const;

const present = (texts: (Text | false | null | undefined | 0)[]): Text[] => texts.filter((line) => !!line);

/** What a skill does. */
export function describeSkill({ mods, range, attack, effects }: SkillDef): Text[] {
  const changes = describeOwnState(mods, {});
  const clauses = attack === 'none' ? [] : attackClauses(attack);
  return present([
    changes.length > 0 && sentence(changes),
    attack === 'none' && text('battle.skill.noAttack'),
    range && text('battle.skill.range'),
    clauses.length > 0 && text('battle.attack.sentence', { clauses }),
    ...describeAll(effects),
  ]);
}

/** How a skill charges, when it casts and how long it lasts. */
export function describeSkillTiming(skill: SkillDef): Text[] {
  const { kind, spFrom, initialSp, spCost, charges, trigger, seconds, ammo } = skill;
  const percent = trigger.on === 'woundedAlly' ? trigger.hpRatio * 100 : 0;
  const cue = trigger.on === 'woundedAlly' && trigger.area.length === 1 ? 'woundedSelf' : trigger.on;
  return present([
    usesSp(skill) && text(`battle.skill.sp.${spFrom}`, { initialSp, spCost }),
    charges > 1 && text('battle.skill.charges', { charges }),
    usesSp(skill) && cue !== 'attack' && text(`battle.skill.trigger.${cue}`, { percent }),
    kind !== 'instant' && text(`battle.skill.lasts.${kind}`, kind === 'ammo' ? { count: ammo } : { seconds }),
  ]);
}

export function describeBranch({ attack, effects, climbs }: BranchDef): Text[] {
  return present([
    ...(attack ? describeAttack(attack) : [text('battle.attack.none')]),
    climbs && text('battle.branch.climbs'),
    ...describeAll(effects),
  ]);
}

export function describeModule({ stats, effects, talent, branchEffects, range, attack }: ModuleDef): Text[] {
  return present([
    sentence(describeStatChanges(stats)),
    range && text('battle.skill.range'),
    attack && describeAttackChange(attack),
    branchEffects && text('battle.module.branch', { effect: paragraph(describeAll(branchEffects)) }),
    ...describeAll(effects),
    talent && text('battle.module.talent', { effect: talent.effect.describe({}) }),
  ]);
}

function describeStatChanges(stats: ModuleDef['stats']): Text[] {
  return Object.entries(stats).map(([stat, amount]) => describeSum(`battle.stat.${stat}`, amount));
}

const describeAttackChange = (attack: Partial<AttackDef>): Text =>
  text('battle.attack.sentence', { clauses: attackClauses(attack) });

export function describeSummon(summon: SummonDef): Text[] {
  const { stats, attack, countdown, seconds, redeploy, leavesWithOwner, skill, effects } = summon;
  const notable = SUMMON_STATS.filter((stat) => stats[stat] > 0 && (!countdown || stat === 'atk'));
  return present([
    notable.length > 0 &&
      sentence(notable.map((stat) => text(`battle.summon.stats.${stat}`, { value: stats[stat] }))),
    countdown && text('battle.summon.countdown'),
    seconds && text('battle.summon.lasts', { seconds }),
    ...(attack ? describeAttack(attack) : []),
    ...describeAll(effects),
    ...(skill ? [text('battle.summon.skill'), ...describeSkillTiming(skill), ...describeSkill(skill)] : []),
    leavesWithOwner && text('battle.summon.leavesWithOwner'),
    redeploy && text('battle.summon.redeploy', { seconds: redeploy }),
  ]);
}

export function describeEnemy(enemy: EnemyDef): Text[] {
  const { motion, attack, reach, hitCount, stats, blockWeight, immune, stagger, lpCost, abilities } = enemy;
  return present([
    motion !== 'walk' && text(`battle.enemy.${motion}`),
    ...(attack ? describeAttack(attack) : [text('battle.attack.none')]),
    attack &&
      (reach ? text('battle.enemy.reach', { reach: describeTiles(reach) }) : text('battle.enemy.melee')),
    hitCount && text('battle.enemy.hitCount', { hits: stats.hp }),
    blockWeight && text('battle.enemy.blockWeight', { blockWeight }),
    enemy.huge && text('battle.enemy.huge'),
    enemy.immovable && text('battle.enemy.immovable'),
    ...describeAll(abilities),
    immune && text('battle.enemy.immune', { statuses: immune.map((status) => nameOf('status', status)) }),
    stagger &&
      text('battle.enemy.stagger', {
        ...stagger,
        most: MOST_STAGGER,
        statuses: STAGGERING.map((status) => nameOf('status', status)),
      }),
    lpCost && text('battle.enemy.lpCost', { lpCost }),
  ]);
}

function notableClauses(attack: AttackDef): Text[] {
  const notable = Object.entries(attack).filter(
    ([name, value]) => value !== PLAIN_ATTACK[name as keyof AttackDef],
  );
  return attackClauses({ ...Object.fromEntries(notable), type: attack.type });
}

function describeAttack(attack: AttackDef): Text[] {
  const { whileBlocking, splash } = attack;
  const usual = text('battle.attack.sentence', { clauses: notableClauses(attack) });
  if (!whileBlocking) return [usual];
  const lost = splash && !whileBlocking.splash ? [text('battle.attack.noSplash')] : [];
  return [
    usual,
    text('battle.attack.whileBlocking', { clauses: [...notableClauses(whileBlocking), ...lost] }),
  ];
}

function attackClauses(attack: Partial<AttackDef>): Text[] {
  const { type, atkPct, targets, hits, antiAir, hitsSleepers, priority, splash, chain, stores } = attack;
  const clause = (name: string, params?: Text['params']): Text => text(`battle.attack.${name}`, params);
  return present([
    type && (type === 'heal' ? clause('heal') : clause('damage', { type: text(`battle.damage.${type}`) })),
    atkPct && atkPct !== PLAIN_ATTACK.atkPct && clause('atkPct', { atkPct }),
    hits && clause('hits', { times: describeTimes(hits) }),
    targets && (typeof targets === 'number' ? clause('targets', { count: targets }) : clause(targets)),
    splash &&
      clause(splash.share === 1 ? 'splash' : 'partSplash', {
        radius: describeTiles(splash.radius),
        percent: splash.share * 100,
      }),
    splash === null && clause('noSplash'),
    chain &&
      clause(chain.share === 1 ? 'evenChain' : 'chain', {
        targets: chain.targets,
        percent: 100 - chain.share * 100,
      }),
    stores && clause('stores', { stores }),
    antiAir && clause('antiAir'),
    hitsSleepers && clause('hitsSleepers'),
    priority && clause('priority', { priority: text(`battle.priority.${priority}`) }),
  ]);
}
