import { name, publisher } from '../../package.json';

export const EXTENSION_ID = `${publisher}.${name}`;
