// Gives an example the theme that was chosen in the manual. The boards follow `color-scheme`.
'use strict';
{
  function followTheme() {
    let theme;
    try {
      theme = localStorage.getItem('tsd-theme');
    } catch {
      // Where storage is forbidden, no theme can have been chosen.
    }
    const isChosen = theme === 'light' || theme === 'dark';
    document.documentElement.style.colorScheme = isChosen ? theme : 'light dark';
  }

  followTheme();
  // The theme may change in another tab, or before the reader comes back to this page.
  addEventListener('storage', followTheme);
  addEventListener('pageshow', followTheme);
}
