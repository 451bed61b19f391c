/** Which dialog of the corner's tools is open. */
export const tools = $state<{ open: 'settings' | 'help' | 'codex' | null }>({ open: null });

export function closeTool(): void {
  tools.open = null;
}
