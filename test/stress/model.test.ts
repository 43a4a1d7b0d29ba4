import { usePlayer } from '../ui/player';
import { playAgainstModel } from './model';

describe('long random play', () => {
  const used = usePlayer();

  for (const seed of ['one', 'two', 'three']) {
    it(`keeps panel, host and save equal to the model, with seed ${seed}`, () =>
      playAgainstModel(used.vsCode, used.player, seed, 400));
  }
});
