/** Every message between the extension host and a page. Each side checks what it receives. */
import * as v from 'valibot';
import { CHECK_VIEWS, type CheckRequest } from './check';
import { type PlayRequest, PlayViewSchema } from './play';
import { type RecordsRequest, RecordsViewSchema } from './records';
import { REPLAY_VIEWS, type ReplayRequest } from './replay';
import { SURFACE_VIEWS, type SurfaceRequest } from './surface';

const HostMessageSchema = v.variant('type', [
  ...SURFACE_VIEWS,
  PlayViewSchema,
  ...REPLAY_VIEWS,
  ...CHECK_VIEWS,
  RecordsViewSchema,
]);

export type HostMessage = v.InferOutput<typeof HostMessageSchema>;
export type PageMessage =
  SurfaceRequest | PlayRequest | ReplayRequest | CheckRequest | RecordsRequest;

export function isHostMessage(data: unknown): data is HostMessage {
  return v.is(HostMessageSchema, data);
}
