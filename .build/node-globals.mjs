// Jest's jsdom environment hides these globals, so the CommonJS build falls back on Node's own.
// Unlike `require`, `getBuiltinModule` does not send a bundler looking for the module.

export const MessageChannel =
  globalThis.MessageChannel ??
  globalThis.process?.getBuiltinModule?.('node:worker_threads').MessageChannel;

export const TextDecoder =
  globalThis.TextDecoder ?? globalThis.process?.getBuiltinModule?.('node:util').TextDecoder;
