// The marks that an attribute cannot give: rings, and an arrow for a move that is not allowed.
'use strict';
{
  const find = (selector) => document.querySelector(selector);
  find('#buried').marks = [{ disk: 3, from: 1, to: 3, tone: 'error' }];
  find('#again').marks = [{ disk: 1, from: 2, to: 1 }];

  const practice = find('#practice hanoi-lite');
  function ringLargest() {
    const disk = practice.board.disks.findLast(({ peg }) => peg !== 3);
    practice.marks = disk ? [{ disk: disk.index }] : [];
  }
  practice.addEventListener('board-change', ringLargest);
  ringLargest();

  find('#print').addEventListener('click', () => print());
}
