/** Does what a browser's translator does: puts a new element in the place of each text node. */
export function translate({ shadowRoot }: Element) {
  const nodes = [...shadowRoot!.querySelectorAll('*')].flatMap((one) => [...one.childNodes]);
  for (const node of nodes.filter((one) => one instanceof Text && one.data.trim())) {
    const { textContent } = node;
    node.replaceWith(Object.assign(document.createElement('font'), { textContent }));
  }
}
