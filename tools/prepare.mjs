// Builds the package when npm installs it from git. npm has installed the packages by then, but may not have
// linked the project's own Node.
import { spawnSync } from 'node:child_process';
import { findOwnNode } from '../bin/own-node.js';

const { status } = spawnSync(findOwnNode() ?? process.execPath, ['tools/build.ts'], { stdio: 'inherit' });
process.exitCode = status ?? 1;
