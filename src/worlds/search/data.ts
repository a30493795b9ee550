import * as z from "zod";
import { pageSize } from "../fields.ts";

export const librarySchema = z.strictObject({
  documents: z.record(z.string(), z.strictObject({ title: z.string(), text: z.string() })),
  page_size: pageSize,
});

export const libraryData: z.infer<typeof librarySchema> = {
  documents: {
    "refund-policy": {
      title: "Refund policy",
      text: "Customers can ask for a refund within 45 days of delivery. The money goes back to the original card.",
    },
    billing: {
      title: "Billing and invoices",
      text: "Billing runs monthly. An invoice is due 21 days after it is issued, and an overdue one is followed by a notice.",
    },
    shipping: {
      title: "Shipping times",
      text: "Standard shipping takes 6 business days. Tracking is emailed when the parcel leaves the warehouse.",
    },
    warranty: {
      title: "Warranty",
      text: "Every product has a warranty of 18 months, which covers defects but not accidental damage.",
    },
    "api-limits": {
      title: "API rate limits",
      text: "Each API key may make 240 requests per minute. Beyond that, wait as long as the Retry-After header says.",
    },
    passwords: {
      title: "Password reset and account security",
      text: "A password reset link stays valid for 35 minutes. Support never asks for a password.",
    },
    "damaged-goods": {
      title: "Damaged goods",
      text: "The goodwill credit for a damaged parcel is $12.50. Ask the customer for a photo first.",
    },
    retention: {
      title: "Data retention and privacy",
      text: "Closed accounts are erased after 90 days. Customers can export their data until then.",
    },
    support: {
      title: "Contacting support",
      text: "Support answers a ticket within 16 hours on weekdays. Urgent tickets page the engineer on call.",
    },
    cancellation: {
      title: "Cancelling an order or a subscription",
      text: "An order can be cancelled until it ships. A subscription ends at the close of its paid period.",
    },
    onboarding: {
      title: "Getting started",
      text: "New customers get a welcome email, then set up their catalogue, pricing and payment method.",
    },
  },
  page_size: 5,
};
