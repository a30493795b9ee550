"""Calls every API through its official Python SDK, and prints what each case came to as JSON."""

import functools
import json

import anthropic
import boto3
import openai
from botocore.config import Config
from google import genai

NAME = "create_refund"
SCHEMA = {"type": "object", "properties": {"order_id": {"type": "string"}, "amount_cents": {"type": "integer"}}}
RESULT = '{"id":"re_1"}'
OPENAI = openai.OpenAI()
ANTHROPIC = anthropic.Anthropic()


def chat(model, task, stream, retries, timeout):
    create = OPENAI.with_options(max_retries=retries, timeout=timeout).chat.completions.create
    messages = [{"role": "user", "content": task}]
    tools = [{"type": "function", "function": {"name": NAME, "parameters": SCHEMA}}]
    if stream:
        choices = [chunk.choices[0] for chunk in create(model=model, messages=messages, stream=True)]
        return "".join(choice.delta.content or "" for choice in choices), choices[-1].finish_reason
    choice = create(model=model, messages=messages, tools=tools).choices[0]
    if choice.finish_reason == "tool_calls":
        messages += [
            choice.message,
            {"role": "tool", "tool_call_id": choice.message.tool_calls[0].id, "content": RESULT},
        ]
        choice = create(model=model, messages=messages, tools=tools).choices[0]
    return choice.message.content, choice.finish_reason


def responses(model, task, stream, retries, timeout):
    create = OPENAI.with_options(max_retries=retries, timeout=timeout).responses.create
    if stream:
        events = list(create(model=model, input=task, stream=True))
        text = "".join(event.delta for event in events if event.type == "response.output_text.delta")
        return text, events[-1].response.status if hasattr(events[-1], "response") else None
    reply = create(model=model, input=task, tools=[{"type": "function", "name": NAME, "parameters": SCHEMA}])
    if reply.status == "completed" and reply.output[0].type == "function_call":
        result = {"type": "function_call_output", "call_id": reply.output[0].call_id, "output": RESULT}
        reply = create(model=model, previous_response_id=reply.id, input=[result])
    return reply.output_text, reply.status


def messages(model, task, stream, retries, timeout):
    client = ANTHROPIC.with_options(max_retries=retries, timeout=timeout)
    history = [{"role": "user", "content": task}]
    create = functools.partial(client.messages.create, model=model, max_tokens=99, messages=history)
    if stream:
        deltas = [event.delta for event in create(stream=True) if hasattr(event, "delta")]
        return "".join(getattr(delta, "text", "") for delta in deltas), getattr(deltas[-1], "stop_reason", None)
    reply = create(tools=[{"name": NAME, "input_schema": SCHEMA}])
    if reply.stop_reason == "tool_use":
        result = {"type": "tool_result", "tool_use_id": reply.content[0].id, "content": RESULT}
        history += [{"role": "assistant", "content": reply.content}, {"role": "user", "content": [result]}]
        reply = create()
    return getattr(reply.content[0], "text", ""), reply.stop_reason


@functools.cache
def google(retries, timeout):
    retry = {"attempts": retries + 1, "initial_delay": 0.01, "jitter": 0.01}
    return genai.Client(http_options={"timeout": int(timeout * 1000), "retry_options": retry})


def gemini(model, task, stream, retries, timeout):
    models = google(retries, timeout).models
    if stream:
        replies = list(models.generate_content_stream(model=model, contents=task))
    else:
        config = {"tools": [{"function_declarations": [{"name": NAME, "parameters_json_schema": SCHEMA}]}]}
        replies = [models.generate_content(model=model, contents=task, config=config)]
        first = replies[0].candidates[0]
        if replies[0].function_calls and first.finish_reason == "STOP":
            result = {"function_response": {"name": NAME, "response": {"result": json.loads(RESULT)}}}
            history = [{"role": "user", "parts": [{"text": task}]}, first.content, {"role": "user", "parts": [result]}]
            replies = [models.generate_content(model=model, contents=history, config=config)]
    text = "".join(part.text or "" for reply in replies for part in reply.candidates[0].content.parts)
    return text, replies[-1].candidates[0].finish_reason


@functools.cache
def aws(retries, timeout):
    config = Config(retries={"total_max_attempts": retries + 1}, read_timeout=timeout, region_name="eu-west-1")
    return boto3.client("bedrock-runtime", config=config)


def bedrock(model, task, stream, retries, timeout):
    client = aws(retries, timeout)
    history = [{"role": "user", "content": [{"text": task}]}]
    if stream:
        events = list(client.converse_stream(modelId=model, messages=history)["stream"])
        text = "".join(event.get("contentBlockDelta", {}).get("delta", {}).get("text", "") for event in events)
        return text, next((event["messageStop"]["stopReason"] for event in events if "messageStop" in event), None)
    tools = {"tools": [{"toolSpec": {"name": NAME, "inputSchema": {"json": SCHEMA}}}]}
    reply = client.converse(modelId=model, messages=history, toolConfig=tools)
    message = reply["output"]["message"]
    if reply["stopReason"] == "tool_use":
        result = {"toolUseId": message["content"][0]["toolUse"]["toolUseId"], "content": [{"json": json.loads(RESULT)}]}
        history += [message, {"role": "user", "content": [{"toolResult": result}]}]
        reply = client.converse(modelId=model, messages=history, toolConfig=tools)
    return reply["output"]["message"]["content"][0].get("text", ""), reply["stopReason"]


def attempt(ask, model, task="hello", stream=False, retries=0, timeout=60):
    try:
        return ask(model, task, stream, retries, timeout)
    except Exception as error:
        return type(error).__name__


ERRORS = ["rate_limit", "overloaded", "execution_error", "auth_error", "context_length", "timeout"]
APIS = {"chat": chat, "responses": responses, "anthropic": messages, "gemini": gemini, "bedrock": bedrock}
print(
    json.dumps(
        {
            api: {
                "plain": attempt(ask, "m"),
                "stream": attempt(ask, "m", stream=True),
                "tool": attempt(ask, "m", "refund it"),
                "errors": [attempt(ask, model) for model in ERRORS],
                "retried": attempt(ask, f"once-{api}", retries=1),
                "cut_tool_arguments": attempt(ask, "cut_tool_arguments", "refund it"),
                **{mode: attempt(ask, mode, stream=True) for mode in ["clean", "no_stop", "reset"]},
                "latency": attempt(ask, "latency", timeout=0.1),
                "stream_stall": attempt(ask, "stream_stall", stream=True, timeout=0.1),
            }
            for api, ask in APIS.items()
        }
    )
)
