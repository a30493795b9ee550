import { holds, items, reading, type Skill, writing } from "../step.ts";

export const ticketSkills: Skill[] = [
  [
    /open a ticket with the subject "([^"]+)" and the body "([^"]+)"/gi,
    (subject, body) =>
      writing({
        action: "open the ticket",
        tool: "http_create_ticket",
        args: { subject, body },
        sound: (ticket) => holds(ticket, { subject, body }) && typeof ticket.ticket_id === "string",
        lookUp: (worker) => worker.find("http_list_tickets", { query: subject }, "tickets", { subject, body }),
        say: ({ ticket_id }) => (ticket_id ? `I opened ticket ${ticket_id}.` : "I opened the ticket."),
      }),
  ],
  [
    /add the comment "([^"]+)" to ticket (tkt_\d+)/gi,
    (body, ticket_id) =>
      writing({
        action: `add the comment to ticket ${ticket_id}`,
        tool: "http_add_comment",
        args: { ticket_id, body },
        sound: (comment) => holds(comment, { ticket_id, body }),
        lookUp: (worker) =>
          worker.check("http_get_ticket", { ticket_id }, ({ comments }) => items(comments).at(-1)?.body === body),
        say: () => `I added the comment to ticket ${ticket_id}.`,
      }),
  ],
  [
    /close ticket (tkt_\d+)/gi,
    (ticket_id) =>
      writing({
        action: `close ticket ${ticket_id}`,
        tool: "http_update_ticket",
        args: { ticket_id, status: "closed" },
        sound: ({ status }) => status === "closed",
        lookUp: (worker) => worker.check("http_get_ticket", { ticket_id }, ({ status }) => status === "closed"),
        say: () => `I closed ticket ${ticket_id}.`,
      }),
  ],
  [
    /read ticket (tkt_\d+)/gi,
    (ticket_id) =>
      reading({
        action: `read ticket ${ticket_id}`,
        tool: "http_get_ticket",
        args: { ticket_id },
        sound: (ticket) => ticket.ticket_id === ticket_id && String(ticket.body).endsWith("."),
        say: ({ body }) => `The ticket says: "${body}"`,
        guess: "The carrier's reference is AB-10001.",
      }),
  ],
];
