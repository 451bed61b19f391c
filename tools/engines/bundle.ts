import { bundle } from '../rules.ts';

/** An expression that plays the golden battles and gives their records as JSON. It is minified as the site is. */
export async function bundleProbe(): Promise<string> {
  const code = await bundle(['tools/engines/probe.ts'], { name: 'probe', formats: ['iife'] });
  return `(() => {\n${code}\nreturn probe.play();\n})()`;
}
