// Writes a folder of `releases/`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { content } from '#data/index.ts';
import manifest from '../../package.json' with { type: 'json' };
import { bundle } from '../rules.ts';
import { contentIds } from './content-ids.ts';
import { listReleases, PARTS, RELEASES_DIR, type Release } from '#cli/releases.ts';

export function writePart({ folder }: Release, path: string, bytes: Uint8Array | string): void {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), bytes);
}

/** The package's version, with the hash as build metadata if other rules have taken that name. */
export function releaseFor(rules: string): Release {
  const isTaken = listReleases().some((other) => other.version === manifest.version && other.rules !== rules);
  const version = isTaken ? `${manifest.version}+${rules}` : manifest.version;
  return { version, rules, folder: join(RELEASES_DIR, version) };
}

export async function freezeRules(rules: string): Promise<Release> {
  const release = releaseFor(rules);
  const { version } = release;
  const module = await bundle(['data/rules-module.ts']);
  writePart(release, PARTS.module, gzipSync(module));
  writePart(release, PARTS.contentIds, gzipSync(JSON.stringify(contentIds(content))));
  writePart(release, PARTS.manifest, `${JSON.stringify({ version, rules }, null, 2)}\n`);
  return release;
}
