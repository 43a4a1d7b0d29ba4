import { stopSharedVsCode } from './player';

export const mochaHooks = { afterAll: stopSharedVsCode };
