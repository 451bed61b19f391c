// The formations saved in this browser.
import { defineFormat } from '#protocol/format.ts';
import { NamedList } from '#web/lib/storage/named-list.ts';
import { formationSchema, type Formation } from './formation.ts';

export const savedFormations = new NamedList<Formation>(
  defineFormat({ name: 'formations', schema: formationSchema }),
);
