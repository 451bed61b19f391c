export const TOOLS = ['settings', 'help', 'codex', 'transfer'] as const;
export type Tool = (typeof TOOLS)[number];

/** Which dialog of the corner's tools is open. */
export const tools = $state<{ open: Tool | null }>({ open: null });

export function closeTool(): void {
  tools.open = null;
}
