// A folder imports only from the tiers before its own.
const tiers = [
  ['util'],
  ['core'],
  ['formats', 'prices'],
  ['sites'],
  ['environment'],
  ['sandbox', 'models', 'store', 'interchange'],
  ['internet', 'observe'],
  ['rules'],
  ['modules'],
  ['plugins'],
  ['catalog', 'triage'],
  ['judge'],
  ['agents', 'guards'],
  ['episode'],
  ['workers'],
  ['verdicts'],
  ['sweep', 'transfer'],
  ['queue', 'cause', 'annotate', 'doctor'],
  ['discover', 'report'],
  ['server'],
  ['publish'],
  ['cli'],
];

const tierRules = tiers.flatMap((tier, rank) =>
  tier.map((folder) => ({
    name: `tier-of-${folder}`,
    severity: 'error',
    from: { path: `^src/${folder}/` },
    to: { path: '^src/', pathNot: `^src/(${[folder, ...tiers.slice(0, rank).flat()].join('|')})/` },
  })),
);

module.exports = {
  forbidden: [
    ...tierRules,
    {
      name: 'folder-without-tier',
      severity: 'error',
      from: { path: '^src/[^/]+/', pathNot: `^src/(web|${tiers.flat().join('|')})/` },
      to: {},
    },
    {
      name: 'site-servers-load-on-a-visit',
      severity: 'error',
      from: {},
      to: { path: '^src/sites/[^/]+/server', dynamic: false },
    },
    {
      name: 'site-kinds-only-through-their-list',
      severity: 'error',
      from: { pathNot: '^src/(sites|modules)/' },
      to: { path: '^src/sites/[^/]+/' },
    },
    {
      name: 'a-module-knows-only-its-own-site-kind',
      severity: 'error',
      from: { path: '^src/modules/([^/]+)' },
      to: { path: '^src/sites/[^/]+/', pathNot: '^src/sites/$1/' },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'no-unresolved', severity: 'error', from: {}, to: { couldNotResolve: true } },
    {
      name: 'web-imports-only-types',
      severity: 'error',
      from: { path: '^src/web/' },
      to: { path: '^src/', pathNot: '^src/web/', dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'no-dev-packages',
      severity: 'error',
      // The web app's packages are bundled by the build.
      from: { path: '^src/', pathNot: '^src/web/' },
      to: { dependencyTypes: ['npm-dev'] },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
