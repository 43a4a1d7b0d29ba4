const js = require('@eslint/js');
const globals = require('globals');
const ts = require('typescript-eslint');

/** Each folder of src, and the other folders that it may import. */
const layers = {
  async: [],
  engine: [],
  notation: ['engine'],
  solver: ['engine'],
  method: ['engine'],
  library: ['engine', 'notation', 'solver'],
  game: ['async', 'engine', 'notation', 'method'],
  storage: ['async', 'engine', 'notation', 'game'],
  cli: ['engine', 'notation', 'solver', 'library', 'game'],
  protocol: ['engine', 'game'],
  session: ['async', 'engine', 'notation', 'solver', 'method', 'game', 'storage', 'protocol'],
  host: [
    'async',
    'engine',
    'notation',
    'solver',
    'method',
    'library',
    'game',
    'storage',
    'session',
    'protocol',
  ],
  webview: ['engine', 'notation', 'method', 'library', 'game', 'protocol'],
};
const platformImports = { cli: ['node:'], host: ['node:', 'vscode$'] };

function layerRule([layer, allowed]) {
  const forbidden = Object.keys(layers)
    .filter((other) => other !== layer && !allowed.includes(other))
    .map((other) => `(\\.\\./)+${other}(/|$)`);
  const platforms = ['node:', 'vscode$'].filter((name) => !platformImports[layer]?.includes(name));
  const regex = `^(${[...forbidden, ...platforms].join('|')})`;
  const message = 'See the layers in docs/architecture.md.';
  return {
    files: [`src/${layer}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
  };
}

module.exports = ts.config(
  { ignores: ['dist', '.cache', '.vscode-test', 'test/fixtures'] },
  js.configs.recommended,
  { rules: { curly: ['error', 'multi-line'] } },
  { files: ['**/*.js'], languageOptions: { sourceType: 'commonjs', globals: globals.node } },
  { files: ['**/*.ts'], extends: [ts.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: __dirname } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  ...Object.entries(layers).map(layerRule),
);
