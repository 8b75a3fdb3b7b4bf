// VS Code's custom data for HTML and CSS, from the custom elements manifest.
import {
  getVsCodeCssCustomData,
  getVsCodeHtmlCustomData,
} from 'custom-element-vs-code-integration';

const QUOTED_WORD = /^'[^']+'$/;

/** The generator offers each part of a union as a value, even a type's name. Only quoted words are values. */
function withWordsOnly(attribute) {
  const parts = attribute.type?.text.split('|').map((part) => part.trim()) ?? [];
  return { ...attribute, type: { text: parts.filter((part) => QUOTED_WORD.test(part)).join('|') } };
}

export function createHtmlData(manifest) {
  const copy = structuredClone(manifest);
  for (const element of copy.modules.flatMap(({ declarations }) => declarations)) {
    element.attributes = element.attributes.map(withWordsOnly);
  }
  return JSON.parse(getVsCodeHtmlCustomData(copy, { hideMethodDocs: true }));
}

const firstOfEachName = (items) =>
  items.filter(({ name }, at) => items.findIndex((item) => item.name === name) === at);

/** The generator lists a property or a part again for each element that has it. */
export function createCssData(manifest) {
  const data = JSON.parse(getVsCodeCssCustomData(manifest, {}));
  return {
    ...data,
    properties: firstOfEachName(data.properties),
    pseudoElements: firstOfEachName(data.pseudoElements),
  };
}
