export function measureBaseline(runs?: number): { usPerTick: number; checksum: number };
