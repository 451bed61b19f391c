// The stages saved in this browser. A room's picker loads this too, so it needs no art and no words.
import { defineFormat } from '#protocol/format.ts';
import { namedStage, type NamedStage } from '#protocol/stage.ts';
import { NamedList } from '#web/lib/storage/named-list.ts';

export const savedStages = new NamedList<NamedStage>(defineFormat({ name: 'stage', schema: namedStage }));
