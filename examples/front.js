// The buttons that choose the pegs and the rules of the front page's game, and the HTML under them.
/* global Hanoi */
'use strict';
{
  const game = document.querySelector('#game');
  const buttons = document.querySelectorAll('#variants button');

  /** The attributes that set up a game of this size and these rules. A default needs none. */
  function attributesOf({ start, pegs, allowedMoves }) {
    const attributes = [`disks="${start.length}"`];
    if (pegs !== 3) attributes.push(`pegs="${pegs}"`);
    if (allowedMoves) {
      const rules = Array.isArray(allowedMoves)
        ? allowedMoves.map((pair) => pair.join('>')).join(' ')
        : allowedMoves;
      attributes.push(`allowed-moves="${rules}"`);
    }
    return attributes.join(' ');
  }

  function showChoice() {
    const { setup } = game.board.toLog();
    const { pegs, allowedMoves } = setup;
    document.querySelector('#settings').textContent = attributesOf(setup);
    for (const button of buttons) {
      const isChosen =
        Number(button.dataset.pegs) === pegs && button.dataset.rules === allowedMoves;
      button.setAttribute('aria-pressed', isChosen);
    }
  }

  for (const button of buttons) {
    button.addEventListener('click', async () => {
      const { pegs, rules } = button.dataset;
      // Restricted games are far longer, and so begin with fewer disks.
      game.board = new Hanoi.Board({
        disks: rules ? 3 : 5,
        pegs: Number(pegs),
        allowedMoves: rules,
      });
      await game.updateComplete;
      showChoice();
    });
  }
  game.addEventListener('board-change', showChoice);
  showChoice();
}
