import type { OperatorDef } from '#sim/content.ts';
import { defineSkill, passive } from '#sim/effects/index.ts';
import * as branch from '../branches/index.ts';
import { operator } from './define.ts';

export const standIns: OperatorDef[] = [
  operator({
    id: 'relief-blade',
    tier: 4,
    source: 'standIn',
    branch: branch.cleaver,
    bonds: [],
    stats: { hp: 2150, atk: 580, def: 330 },
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'lend-a-hand',
          sp: [5, by(37, 34)],
          seconds: 28,
          mods: { atkPct: by(55, 70) },
        }),
      ],
      talents: [passive({ hpPct: by(6, 10) })],
      trait: [],
    }),
  }),
  operator({
    id: 'relief-shield',
    tier: 4,
    source: 'standIn',
    branch: branch.wall,
    bonds: [],
    stats: { hp: 2550, atk: 410, def: 500 },
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'stand-fast',
          sp: [5, by(37, 34)],
          seconds: 28,
          trigger: { on: 'hurt' },
          mods: { defPct: by(60, 75) },
        }),
      ],
      talents: [passive({ defPct: by(6, 10) })],
      trait: [],
    }),
  }),
  operator({
    id: 'relief-bow',
    tier: 4,
    source: 'standIn',
    branch: branch.heavy,
    bonds: [],
    stats: { hp: 1450, atk: 630, def: 150 },
    kit: (by) => ({
      skills: [
        defineSkill('nextAttack', {
          id: 'steady-aim',
          sp: [0, 4],
          spFrom: 'attack',
          attack: { atkPct: by(190, 230) },
        }),
      ],
      talents: [passive({ atkPct: by(6, 10) })],
      trait: [],
    }),
  }),
  operator({
    id: 'relief-staff',
    tier: 4,
    source: 'standIn',
    branch: branch.splashCaster,
    bonds: [],
    stats: { hp: 1280, atk: 680, def: 110 },
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'by-the-book',
          sp: [10, by(40, 37)],
          seconds: 25,
          mods: { aspd: by(55, 70) },
        }),
      ],
      talents: [passive({ atkPct: by(6, 10) })],
      trait: [],
    }),
  }),
  operator({
    id: 'relief-lamp',
    tier: 4,
    source: 'standIn',
    branch: branch.singleMedic,
    bonds: [],
    stats: { hp: 1320, atk: 430, def: 110 },
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'first-aid',
          sp: [10, by(36, 33)],
          seconds: 25,
          mods: { atkPct: by(55, 70) },
        }),
      ],
      talents: [passive({ aspd: by(6, 10) })],
      trait: [],
    }),
  }),
];
