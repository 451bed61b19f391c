import type { ItemDef } from '#sim/content.ts';
import { cutlasses } from './cutlasses.ts';
import { gear } from './gear.ts';
import { signatures } from './signatures.ts';
import { supplies } from './supplies.ts';

export const items: ItemDef[] = [...gear, ...supplies, ...cutlasses, ...signatures].sort(
  (a, b) => a.tier - b.tier,
);
