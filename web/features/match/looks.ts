export const TIER_NUMERALS = ['', 'I', 'II', 'III', 'IV', 'V', 'VI'];

/** The colour of a bond's disc while it is active. */
export const BOND_HUES: Record<string, string> = {
  pyre: '#f0762c',
  surge: '#2f9fc4',
  foundry: '#b5703a',
  rime: '#5fb0dc',
  fogbank: '#8088b8',
  spyglass: '#3f9e78',
  rekindle: '#dd9a2a',
  seawall: '#3f80d8',
  tender: '#d85f86',
  almanac: '#94a03c',
  buoy: '#dc4c48',
  prism: '#a268dc',
  militia: '#8c8a5a',
  broadside: '#a8503c',
  leviathan: '#24857f',
  muster: '#c9a227',
  shanty: '#d0783f',
  witchlight: '#6fae3c',
  flotsam: '#9a7b58',
  charter: '#7a6ad0',
  sortie: '#c8506e',
  hermit: '#6d7f8c',
  veteran: '#b08d3e',
};
