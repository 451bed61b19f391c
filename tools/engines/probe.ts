// What each engine runs.
import { content } from '#data/index.ts';
import { goldenRecords } from '../golden/records.ts';

export const play = (): string => JSON.stringify(goldenRecords(content));
