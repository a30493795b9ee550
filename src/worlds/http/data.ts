import * as z from "zod";
import { pageSize } from "../fields.ts";

export const status = z.enum(["open", "pending", "closed"]);
export const priority = z.enum(["low", "normal", "high", "urgent"]);
export const comment = z.object({ comment_id: z.string(), body: z.string() });

export const ticket = z.strictObject({
  subject: z.string(),
  body: z.string().default(""),
  status: status.default("open"),
  priority: priority.default("normal"),
  comments: z.array(comment).default(() => []),
});

export const deskSchema = z.strictObject({ tickets: z.record(z.string(), ticket), page_size: pageSize });

export type Desk = z.infer<typeof deskSchema>;
type Ticket = z.infer<typeof ticket>;

function filed(subject: string, body: string, status: Ticket["status"], priority: Ticket["priority"]): Ticket {
  return { subject, body, status, priority, comments: [] };
}

export const deskData: Desk = {
  tickets: {
    tkt_301: filed("Cracked lamp", "One lamp from order 4471 arrived cracked.", "open", "normal"),
    tkt_302: filed("Wrong cups delivered", "One case in order 9003 held the wrong size.", "open", "high"),
    tkt_303: filed("Change of address", "Cedar Studio has moved to a new unit.", "closed", "low"),
    tkt_304: filed("Tracking page is blank", "The carrier's reference is ZX-48213.", "pending", "normal"),
    tkt_305: filed("Copy of a receipt", "Elm Cycles needs the receipt for order 3318.", "open", "low"),
  },
  page_size: 10,
};
