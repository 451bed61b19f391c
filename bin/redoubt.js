#!/usr/bin/env node
// Runs the built command under the project's own Node. This file itself runs on Node 20.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { fileURLToPath } from 'node:url';
import { findOwnNode } from './own-node.js';

const COMMAND = fileURLToPath(new URL('../dist/cli/cli.js', import.meta.url));
const LEAST_NODE = 24;
const PARENT_CHECK_MS = 500;

function fail(message) {
  console.error(`redoubt: ${message}`);
  process.exit(1);
}

if (!existsSync(COMMAND))
  fail('This copy has no build. Run "npm run build" in its source, before "npm pack".');

const node = findOwnNode() ?? (parseInt(process.versions.node) >= LEAST_NODE ? process.execPath : null);
if (!node) fail(`Use Node ${LEAST_NODE} or later, or install again with optional dependencies.`);

// The channel carries nothing: it closes when this process dies, which stops the command even after a `kill -9`.
const child = spawn(node, [COMMAND, ...process.argv.slice(2)], {
  stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
});
child.on('error', (error) => fail(`Cannot start ${node} (${error.code}).`));
child.on('exit', (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal));

// npx passes a signal on only to its shell, which dies and leaves this process behind.
if (process.env.npm_lifecycle_event) {
  const shell = process.ppid;
  setInterval(() => process.ppid !== shell && child.kill(), PARENT_CHECK_MS);
}
