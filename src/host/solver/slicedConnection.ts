import type { Connect } from '../../session/solverJobs';

/** Runs the solver on this thread, in slices short enough that moves get through between them. */
export function connectInSlices(readTables: () => Promise<Uint8Array>): Connect {
  return (onReply) => {
    const breathe = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
    const server = import('./server').then(({ serveJobs }) =>
      serveJobs(readTables, onReply, breathe),
    );
    return {
      send: (request) => void server.then((connection) => connection.send(request)),
      close: () => void server.then((connection) => connection.close()),
    };
  };
}
