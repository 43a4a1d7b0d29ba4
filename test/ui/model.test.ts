import { playAgainstModel } from './model';
import { usePlayer } from './player';

describe('short random play', () => {
  const used = usePlayer();

  it('keeps panel, host and save equal to the model', () =>
    playAgainstModel(used.vsCode, used.player, 'short', 80));
});
