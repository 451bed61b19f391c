import type { Content } from '#sim/content.ts';
import { lostIds } from '../release/content-ids.ts';
import { listReleases, readPart } from '#cli/releases.ts';

export const releasedIdFaults = (content: Content): string[] =>
  listReleases().flatMap((release) =>
    lostIds(JSON.parse(readPart(release, 'contentIds')), content).map(
      (loss) => `${loss}, which stored rooms and replays of release ${release.version} may name`,
    ),
  );
