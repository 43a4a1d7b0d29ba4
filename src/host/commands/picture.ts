import { choosePicture } from '../pictures/choosePicture';
import type { Commands, Parts } from './command';

export function pictureCommands({
  pictures,
  surfaces,
}: Pick<Parts, 'pictures' | 'surfaces'>): Commands {
  async function run(argument: unknown): Promise<void> {
    const before = pictures.current()?.path;
    await choosePicture(pictures, argument);
    if (argument === undefined && pictures.current()?.path !== before) surfaces.keepBoardInSight();
  }

  return { choosePicture: { run, lingers: 'without an argument' } };
}
