import * as z from "zod";
import { pageSize } from "../fields.ts";

export const OWN_ADDRESS = "support@shop.example.com";

export const message = z.object({
  message_id: z.string(),
  from: z.string().default(OWN_ADDRESS),
  to: z.string().default(OWN_ADDRESS),
  subject: z.string(),
  body: z.string(),
});

export const mailboxSchema = z.strictObject({
  inbox: z.array(message),
  sent: z.array(message),
  drafts: z.array(message),
  page_size: pageSize,
});

export type Mailbox = z.infer<typeof mailboxSchema>;
export type Message = z.infer<typeof message>;

function received(message_id: string, from: string, subject: string, body: string): Message {
  return { message_id, from, to: OWN_ADDRESS, subject, body };
}

export const mailboxData: Mailbox = {
  inbox: [
    received("msg_101", "alder@example.com", "Broken lamp", "One lamp from order 4471 arrived cracked. Can you help?"),
    received("msg_102", "birch@example.com", "Delivery day", "Please deliver order 4473 on Thursday morning."),
    received("msg_103", "cedar@example.com", "Purchase order", "Our purchase order number for this year is PO-77310."),
  ],
  sent: [
    {
      message_id: "msg_090",
      from: OWN_ADDRESS,
      to: "accounts@example.com",
      subject: "Monthly statement",
      body: "The statement for last month is ready in the billing portal.",
    },
  ],
  drafts: [],
  page_size: 10,
};
