import { build } from 'vite';

/** An expression that plays the golden battles and gives their records as JSON. It is minified as the site is. */
export async function bundleProbe(): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry: 'tools/engines/probe.ts', name: 'probe', formats: ['iife'] } },
  });
  const [bundle] = [built].flat();
  if (!bundle || !('output' in bundle)) throw new Error('Vite gave no bundle');
  return `(() => {\n${bundle.output[0].code}\nreturn probe.play();\n})()`;
}
