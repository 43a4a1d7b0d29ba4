/** Every message between the extension host and a page. Each side checks what it receives. */
import * as v from 'valibot';
import { CHECK_STATES, type CheckRequest } from './check';
import { type PlayRequest, PlayStateSchema } from './play';
import { type RecordsRequest, RecordsStateSchema } from './records';
import { REPLAY_STATES, type ReplayRequest } from './replay';
import { SURFACE_STATES, type SurfaceRequest } from './surface';

const HostMessageSchema = v.variant('type', [
  ...SURFACE_STATES,
  PlayStateSchema,
  ...REPLAY_STATES,
  ...CHECK_STATES,
  RecordsStateSchema,
]);

export type HostMessage = v.InferOutput<typeof HostMessageSchema>;
export type PageMessage =
  SurfaceRequest | PlayRequest | ReplayRequest | CheckRequest | RecordsRequest;

export function isHostMessage(data: unknown): data is HostMessage {
  return v.is(HostMessageSchema, data);
}
