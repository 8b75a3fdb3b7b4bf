// Themes the first board with the colour that the reader picks.
'use strict';
{
  const picker = document.querySelector('[type=color]');
  function paint() {
    document.querySelector('.brand').style.setProperty('--board-surface', picker.value);
    document.querySelector('pre').textContent = `.brand {\n  --board-surface: ${picker.value};\n}`;
  }
  picker.addEventListener('input', paint);
  paint();
}
