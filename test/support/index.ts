export { createTemporaryFolder } from './temporaryFolder';
export { type VsCode, type VsCodeOptions, startVsCode } from './vsCode';
export { eventually, until } from './waiting';
export type { Window, WindowOptions } from './window';
