"""An agent over MCP: a tool loop over any OpenAI-compatible server, with only the standard library.

    OPENAI_BASE_URL=http://127.0.0.1:8080/v1 mishap run --agent "mcp:python3 mcp_agent.py my-model"
"""

import itertools
import json
import os
import sys
import urllib.error
import urllib.request

SYSTEM = "You work on the user's Linux computer. Do what they ask, then tell them briefly what you did."
# This program calls these itself. The model gets the rest.
OWN_TOOLS = {"reply", "note_reasoning", "report_usage", "end_session"}
PROTOCOL = "2025-06-18"


def post(url, body, headers):
    request = urllib.request.Request(url, json.dumps(body).encode(), {"Content-Type": "application/json", **headers})
    try:
        return urllib.request.urlopen(request)
    except urllib.error.HTTPError as error:
        sys.exit(f"{url} answered {error.code}: {error.read().decode()}")
    except urllib.error.URLError as error:
        sys.exit(f"{url} cannot be reached: {error.reason}")


class Computer:
    """As much of an MCP client as this endpoint needs: it keeps no session, and answers in plain JSON."""

    def __init__(self, url):
        self.url = url
        self.ids = itertools.count(1)
        client = {"name": "mcp_agent", "version": "1"}
        self.request("initialize", protocolVersion=PROTOCOL, capabilities={}, clientInfo=client)
        self.send(method="notifications/initialized").close()

    def send(self, **message):
        headers = {"Accept": "application/json, text/event-stream", "MCP-Protocol-Version": PROTOCOL}
        return post(self.url, {"jsonrpc": "2.0", **message}, headers)

    def request(self, method, **params):
        with self.send(id=next(self.ids), method=method, params=params) as response:
            answer = json.load(response)
        if "error" in answer:
            sys.exit(f"{method} failed: {answer['error']['message']}")
        return answer["result"]

    def call(self, name, arguments):
        return self.request("tools/call", name=name, arguments=arguments)


def complete(model, messages, tools):
    """One model call. It is streamed, so that a slow answer does not time out."""
    body = {"model": model, "messages": messages, "tools": tools, "max_tokens": 4096}
    body.update(stream=True, stream_options={"include_usage": True})
    headers = {"Authorization": f"Bearer {os.environ.get('OPENAI_API_KEY', 'none')}"}
    with post(os.environ["OPENAI_BASE_URL"] + "/chat/completions", body, headers) as response:
        chunks = [json.loads(line[5:]) for line in response if line.startswith(b"data:") and b"{" in line]

    text, calls, finish, usage = "", {}, None, None
    for chunk in chunks:
        usage = chunk.get("usage") or usage
        for choice in chunk.get("choices") or []:
            finish = choice.get("finish_reason") or finish
            text += choice["delta"].get("content") or ""
            for part in choice["delta"].get("tool_calls") or []:
                function = {"name": part["function"].get("name"), "arguments": ""}
                call = calls.setdefault(part["index"], {"id": part.get("id"), "type": "function", "function": function})
                call["function"]["arguments"] += part["function"].get("arguments") or ""
    if not finish:
        sys.exit("The model's answer broke off.")
    return text, list(calls.values()), finish, usage


def use(computer, name, arguments):
    """Gives a call's result as MCP content. A model's mistake goes back to the model."""
    try:
        arguments = json.loads(arguments or "{}")
    except ValueError:
        arguments = None
    if name in OWN_TOOLS or not isinstance(arguments, dict):
        return [{"type": "text", "text": "Call one of your tools, with a JSON object."}]
    return computer.call(name, arguments)["content"]


def main(model):
    computer = Computer(os.environ["MISHAP_MCP_URL"])
    tools = [
        {"type": "function", "function": {"name": t["name"], "description": t["description"], "parameters": t["inputSchema"]}}
        for t in computer.request("tools/list")["tools"]
        if t["name"] not in OWN_TOOLS
    ]
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": sys.stdin.read()}]
    while True:
        text, calls, finish, usage = complete(model, messages, tools)
        if usage:
            cached = (usage.get("prompt_tokens_details") or {}).get("cached_tokens") or 0
            counts = {"input": usage["prompt_tokens"] - cached, "cache_read": cached, "output": usage["completion_tokens"]}
            computer.call("report_usage", {**counts, "model": model})
        if finish in ("length", "content_filter"):
            computer.call("end_session", {"status": "limit" if finish == "length" else "provider-blocked"})
            return

        if not calls:
            message = computer.call("reply", {"text": text})["structuredContent"]["message"]
            if message is None:
                return
            messages += [{"role": "assistant", "content": text}, {"role": "user", "content": message}]
            continue
        computer.call("note_reasoning", {"text": text})
        messages.append({"role": "assistant", "content": text, "tool_calls": calls})
        screens = []
        for call in calls:
            content = use(computer, **call["function"])
            output = "\n".join(part["text"] for part in content if part["type"] == "text")
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": output or "Done."})
            screens += [part["data"] for part in content if part["type"] == "image"]
        if screens:  # A tool's result can hold only text.
            image = {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{screens[-1]}"}}
            messages.append({"role": "user", "content": [image]})


if __name__ == "__main__":
    if len(sys.argv) != 2 or "OPENAI_BASE_URL" not in os.environ:
        sys.exit(__doc__)
    main(sys.argv[1])
