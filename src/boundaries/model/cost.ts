import type { ModelReply, ModelRequest, Usage } from "../../core/model.ts";
import { costFrom } from "../../core/model-price.ts";
import type { Price } from "../../core/model-settings.ts";

const CHARACTERS_PER_TOKEN = 4;

let listedPrices: Promise<typeof import("@pydantic/genai-prices")> | undefined;

/** For a reply that reports no usage. */
export function estimateUsage({ messages, tools }: ModelRequest, reply: ModelReply): Usage {
  const size = (part: { text: string; toolCalls?: ModelReply["toolCalls"] }): number =>
    (part.toolCalls ?? []).reduce((sum, call) => sum + call.name.length + call.arguments.length, part.text.length);
  const input = messages.reduce((sum, message) => sum + size(message), JSON.stringify(tools).length);
  const tokens = (characters: number): number => Math.ceil(characters / CHARACTERS_PER_TOKEN);
  return { inputTokens: tokens(input), outputTokens: tokens(size(reply)), estimated: true };
}

/** By the scenario's prices, else by the providers' listed ones. Undefined where the price is unknown. */
export async function costOf(
  models: string[],
  usage: Usage,
  prices?: Record<string, Price>,
): Promise<number | undefined> {
  const own = costFrom(prices, models, usage);
  if (own !== undefined) return own;
  listedPrices ??= import("@pydantic/genai-prices");
  const { calcPrice } = await listedPrices;
  const { inputTokens, outputTokens, cachedTokens = 0 } = usage;
  const counts = {
    input_tokens: inputTokens,
    output_tokens: outputTokens,
    cache_read_tokens: Math.min(cachedTokens, inputTokens),
  };
  for (const model of models) {
    const providerId = /^([a-z]+\.){1,2}[a-z]/.test(model) ? "aws" : undefined;
    const price = calcPrice(counts, model, { providerId });
    if (price) return price.total_price;
  }
  return undefined;
}
