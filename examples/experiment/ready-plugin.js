/* global jsPsychModule, create */
/* exported ReadyPlugin */

/** The screen before a trial. Unlike jsPsych's own button plugin, it shows its lines as plain text. */
class ReadyPlugin {
  static info = {
    name: 'ready',
    version: '1.0.0',
    parameters: {
      title: { type: jsPsychModule.ParameterType.STRING },
      lines: { type: jsPsychModule.ParameterType.STRING, array: true },
    },
    data: {},
  };

  constructor(jsPsych) {
    this.jsPsych = jsPsych;
  }

  trial(display, { title, lines }) {
    const onclick = () => this.jsPsych.finishTrial();
    const button = create('button', { id: 'next', textContent: 'Start', onclick });
    const texts = create('div', { id: 'instructions' });
    texts.append(
      create('h1', { textContent: title }),
      ...lines.map((textContent) => create('p', { textContent })),
    );
    button.setAttribute('aria-describedby', texts.id);
    display.appendChild(create('div', { className: 'screen' })).append(texts, button);
    button.focus();
  }
}
