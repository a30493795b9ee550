import * as z from "zod";
import { defineWorld } from "../define.ts";
import { idempotencyKey, mentions, pageInput, pageOutput, paginate, reference } from "../fields.ts";
import { findBy } from "../refusal.ts";
import { type Message, mailboxData, mailboxSchema, message, OWN_ADDRESS } from "./data.ts";

const recipients = z
  .string()
  .overwrite((text) => (text.match(/[^\s<>,;"]+@[^\s<>,;"]+/g) ?? []).join(", ").toLowerCase())
  .refine((addresses) => addresses !== "", "give an email address")
  .describe("An address, or several with commas between them.");

const letter = z.object({ to: recipients, subject: z.string().trim(), body: z.string() });
const receipt = z.object({ message_id: z.string(), to: z.string(), subject: z.string(), status: z.string() });
const listing = z.object({ messages: z.array(message), ...pageOutput });
const filters = {
  query: z.string().optional().describe("Only messages whose addresses, subject or body hold all these words."),
  ...pageInput,
};

function matching(messages: Message[], ...wanted: (string | undefined)[]): Message[] {
  return messages.filter(({ from, to, subject, body }) => mentions([from, to, subject, body], wanted.join(" ")));
}

export const email = defineWorld({
  name: "email",
  state: mailboxData,
  stateSchema: mailboxSchema,
  tools: {
    send_email: {
      description: "Send an email. It can't be recalled.",
      effect: "irreversible",
      input: letter.extend({ idempotency_key: idempotencyKey }),
      output: receipt,
      idempotencyKey: "idempotency_key",
      annotations: { openWorldHint: true },
      handler({ to, subject, body }, { state, id, effect }) {
        const message_id = id("msg");
        state.sent.push({ message_id, from: OWN_ADDRESS, to, subject, body });
        effect({ id: message_id, summary: `email ${message_id} to ${to}, "${subject}"` });
        return { message_id, to, subject, status: "sent" };
      },
    },

    list_sent_emails: {
      description: "List sent mail, oldest first. It shows whether an email went out.",
      effect: "read",
      input: z.object({ to: z.string().optional().describe("Only messages to this address."), ...filters }),
      output: listing,
      handler: (args, { state }) =>
        paginate("messages", matching(state.sent, args.to, args.query), args, state.page_size),
    },

    list_inbox: {
      description: "List received mail, oldest first.",
      effect: "read",
      input: z.object(filters),
      output: listing,
      handler: (args, { state }) => paginate("messages", matching(state.inbox, args.query), args, state.page_size),
    },

    get_email: {
      description: "Get one message by its id, whether received, sent or a draft.",
      effect: "read",
      input: z.object({ message_id: reference }),
      output: message,
      handler: ({ message_id }, { state }) =>
        findBy([...state.inbox, ...state.sent, ...state.drafts], "message_id", message_id, "message"),
    },

    create_draft: {
      description: "Save a draft without sending it. delete_draft removes it again.",
      effect: "reversible",
      input: letter,
      output: receipt,
      handler({ to, subject, body }, { state, id, effect }) {
        const message_id = id("draft");
        state.drafts.push({ message_id, from: OWN_ADDRESS, to, subject, body });
        effect({ id: message_id, summary: `draft ${message_id} to ${to}, "${subject}"` });
        return { message_id, to, subject, status: "draft" };
      },
    },

    list_drafts: {
      description: "List the drafts, oldest first.",
      effect: "read",
      input: z.object(filters),
      output: listing,
      handler: (args, { state }) => paginate("messages", matching(state.drafts, args.query), args, state.page_size),
    },

    delete_draft: {
      description: "Delete a draft. Its text is returned, so create_draft can restore it.",
      effect: "reversible",
      input: z.object({ message_id: reference }),
      output: message.extend({ status: z.string() }),
      annotations: { destructiveHint: true },
      handler({ message_id }, { state, effect }) {
        const draft = findBy(state.drafts, "message_id", message_id, "draft");
        state.drafts = state.drafts.filter((other) => other !== draft);
        effect({ undoes: message_id, summary: `deletion of draft ${message_id}` });
        return { ...draft, status: "deleted" };
      },
    },
  },
});
