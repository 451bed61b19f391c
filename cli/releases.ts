// The folders of `releases/`, and what each holds.
import { globSync, readFileSync } from 'node:fs';
import { findPackageJSON } from 'node:module';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';

export const RELEASES_DIR = join(dirname(findPackageJSON(import.meta.url) ?? '.'), 'releases');

export const PARTS = {
  manifest: 'release.json',
  module: 'rules.js.gz',
  contentIds: 'content-ids.json.gz',
  rooms: 'rooms',
  replays: 'replays',
  files: 'files',
  browser: 'browser.json.gz',
} as const;

export interface Release {
  version: string;
  rules: string;
  folder: string;
}

export function listReleases(): Release[] {
  return globSync(join(RELEASES_DIR, '*', PARTS.manifest))
    .sort()
    .map((path) => ({ ...JSON.parse(readFileSync(path, 'utf8')), folder: dirname(path) }));
}

export const readPart = ({ folder }: Release, part: 'module' | 'contentIds' | 'browser'): string =>
  gunzipSync(readFileSync(join(folder, PARTS[part]))).toString();
