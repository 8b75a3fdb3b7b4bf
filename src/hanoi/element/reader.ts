// What `notations.ts` loads on demand. The build puts all that it imports into this one file.
export { parseMoveLog } from '../parse.js';
