// Every argument goes on to `wrangler deploy`.
import { relative } from 'node:path';
import { buildSite } from './build.ts';
import { freezeRules } from './release/freeze.ts';
import { listReleases } from '#cli/releases.ts';
import { upload, uploadWithOwnAddress } from './lib/upload.ts';

const args = process.argv.slice(2);
const rules = await buildSite();
process.exitCode = await (process.env.SITE_URL ? upload(args) : uploadWithOwnAddress(args));

// Players will make replays under these rules, which later builds can check only if they are kept.
const isLive = process.exitCode === 0 && !args.some((flag) => /^(--dry-run|--help|-h)\b/.test(flag));
if (isLive && !listReleases().some((release) => release.rules === rules)) {
  const { folder } = await freezeRules(rules);
  console.log(`Froze these rules in ${relative('.', folder)}. Keep that folder for the next deploy.`);
}
