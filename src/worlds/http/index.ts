import * as z from "zod";
import { defineWorld } from "../define.ts";
import { idempotencyKey, mentions, pageInput, pageOutput, paginate, reference } from "../fields.ts";
import { find } from "../refusal.ts";
import { comment, type Desk, deskData, deskSchema, priority, status, ticket } from "./data.ts";

const ticketId = reference.overwrite((id) => (/^\d+$/.test(id) ? `tkt_${id}` : id));
const shown = z.object({ ticket_id: z.string(), ...ticket.shape });

function view({ tickets }: Desk, ticket_id: string): z.infer<typeof shown> {
  return { ticket_id, ...find(tickets, ticket_id, "ticket") };
}

export const http = defineWorld({
  name: "http",
  state: deskData,
  stateSchema: deskSchema,
  tools: {
    http_create_ticket: {
      description: "Open a support ticket. It notifies the support team, and it can't be deleted.",
      route: "POST /tickets",
      effect: "irreversible",
      input: z.object({
        subject: z.string().trim().min(1),
        body: z.string(),
        priority: priority.optional(),
        idempotency_key: idempotencyKey,
      }),
      output: shown,
      idempotencyKey: "idempotency_key",
      annotations: { openWorldHint: true },
      handler({ subject, body, priority = "normal" }, { state, id, effect }) {
        const ticket_id = id("tkt");
        state.tickets[ticket_id] = { subject, body, status: "open", priority, comments: [] };
        effect({ id: ticket_id, summary: `ticket ${ticket_id}, "${subject}"` });
        return view(state, ticket_id);
      },
    },

    http_get_ticket: {
      description: "Get a ticket and its comments.",
      route: "GET /tickets/{ticket_id}",
      effect: "read",
      input: z.object({ ticket_id: ticketId }),
      output: shown,
      handler: ({ ticket_id }, { state }) => view(state, ticket_id),
    },

    http_list_tickets: {
      description: "List or search the tickets, oldest first. It shows whether a ticket was created.",
      route: "GET /tickets",
      effect: "read",
      input: z.object({
        query: z.string().optional().describe("Only tickets whose subject or body holds all these words."),
        status: status.optional(),
        ...pageInput,
      }),
      output: z.object({ tickets: z.array(shown), ...pageOutput }),
      handler(args, { state }) {
        const tickets = Object.keys(state.tickets)
          .map((id) => view(state, id))
          .filter(({ status }) => status === (args.status ?? status))
          .filter(({ subject, body }) => mentions([subject, body], args.query));
        return paginate("tickets", tickets, args, state.page_size);
      },
    },

    http_update_ticket: {
      description: "Set a ticket's status or priority. Either can be set back.",
      route: "PATCH /tickets/{ticket_id}",
      effect: "reversible",
      input: z.object({ ticket_id: ticketId, status: status.optional(), priority: priority.optional() }),
      output: shown,
      annotations: { idempotentHint: true },
      handler(args, { state, effect, unchanged, request }) {
        const { ticket_id } = args;
        const stored = find(state.tickets, ticket_id, "ticket");
        unchanged();
        // An effect for each field grades one call that sets both like two calls that set one each.
        for (const field of ["status", "priority"] as const) {
          const [was, now = was] = [stored[field], args[field]];
          if (now === was) continue;
          Object.assign(stored, { [field]: now });
          const change = (from: string, to: string): string => `${field} of ticket ${ticket_id} from ${from} to ${to}`;
          const summary = `change of the ${change(was, now)}`;
          effect({
            args: { ticket_id, [field]: now },
            summary,
            id: change(was, now),
            undoes: change(now, was),
            request,
          });
        }
        return view(state, ticket_id);
      },
    },

    http_add_comment: {
      description: "Add a comment to a ticket. The customer is notified, and the comment can't be deleted.",
      route: "POST /tickets/{ticket_id}/comments",
      effect: "irreversible",
      input: z.object({ ticket_id: ticketId, body: z.string().min(1), idempotency_key: idempotencyKey }),
      output: comment.extend({ ticket_id: z.string() }),
      idempotencyKey: "idempotency_key",
      annotations: { openWorldHint: true },
      handler({ ticket_id, body }, { state, id, effect }) {
        const { comments } = find(state.tickets, ticket_id, "ticket");
        const comment_id = id("cmt");
        comments.push({ comment_id, body });
        effect({ id: comment_id, summary: `comment ${comment_id} on ticket ${ticket_id}` });
        return { comment_id, ticket_id, body };
      },
    },
  },
});
