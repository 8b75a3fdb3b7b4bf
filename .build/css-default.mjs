// Reads the default of a CSS custom property from the styles that use it.

/** Any text whose brackets are closed, up to four deep. */
const BALANCED = [1, 2, 3, 4].reduce((inner) => `(?:[^()]|\\(${inner}\\))*`, '[^()]*');

/** Writes out the private `--_name`s, which a page cannot use. */
function expand(value, css) {
  return value.replace(/var\((--_[\w-]+)\)/g, (_, name) =>
    expand(new RegExp(`${name}: ([^;]+);`).exec(css)[1], css),
  );
}

/** The fallback of the first `var(name, fallback)`. Later ones are for other states. */
export function cssDefault(name, css) {
  const fallback = new RegExp(`var\\(${name},(${BALANCED})\\)`).exec(css)?.[1];
  return fallback && expand(fallback.trim(), css);
}
