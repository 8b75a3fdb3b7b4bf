type Arguments<Message> = Message extends (...values: infer Values) => string ? Values : [];

/** Gives a text by its key. A text with numbers or names takes them as further arguments. */
export type Text<Messages> = <Key extends keyof Messages>(
  key: Key,
  ...values: Arguments<Messages[Key]>
) => string;

/** Looks texts up in the page's `messages`, and then in the defaults. */
export function textsOf<Messages>(
  host: { messages?: Partial<Messages> | null },
  defaults: Messages,
): Text<Messages> {
  return (key, ...values) => {
    const message = (host.messages?.[key] ?? defaults[key]) as
      string | ((...values: unknown[]) => string);
    return typeof message === 'function' ? message(...values) : message;
  };
}
