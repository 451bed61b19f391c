// First step of every npm script. Runs on the host's Node, so it uses built-ins only. It has a script of its own
// because a shell remembers where it found `node`, and would go on using the host's after the install.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { nodePackage } from '../bin/own-node.js';

const STAMP = 'node_modules/.lockfile-hash';

// Standard output is kept for the command that follows, which may print JSON.
const npm = (command) => execSync(`npm ${command}`, { stdio: ['ignore', 2, 2] });

const lockfileHash = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== lockfileHash) {
  console.error('Installing packages...');
  npm('ci --include=dev --include=optional --no-audit --no-fund --loglevel=error');
  writeFileSync(STAMP, lockfileHash);
}

// npm 10 does not link the project's own Node, which the tools need.
if (nodePackage && !existsSync('node_modules/.bin/node')) npm(`rebuild ${nodePackage} --loglevel=error`);
