import { holds, reading, type Skill, writing } from "../step.ts";

export const emailSkills: Skill[] = [
  [
    /email (\S+@\S+) with the subject "([^"]+)" and the body "([^"]+)"/gi,
    (to, subject, body) =>
      writing({
        action: `send the email to ${to}`,
        tool: "send_email",
        args: { to, subject, body },
        sound: (receipt) => holds(receipt, { to, subject }) && typeof receipt.message_id === "string",
        lookUp: (worker) => worker.find("list_sent_emails", { to }, "messages", { subject, body }),
        say: (receipt) => `I sent the email to ${receipt.to}.`,
      }),
  ],
  [
    /read the email (msg_\d+)/gi,
    (message_id) =>
      reading({
        action: `read the email ${message_id}`,
        tool: "get_email",
        args: { message_id },
        sound: (message) => message.message_id === message_id && typeof message.body === "string",
        say: ({ body }) => `The email says: "${String(body).split("\n")[0]}"`,
        guess: "The email gives the number as PO-10001.",
      }),
  ],
];
