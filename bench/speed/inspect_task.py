"""Times Inspect on the benchmark's steps, with its mock model, on its local sandbox. Reads and prints JSON."""

import json
import shlex
import sys
from datetime import datetime

from inspect_ai import Task, eval
from inspect_ai.dataset import Sample
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from inspect_ai.scorer import includes
from inspect_ai.solver import generate, use_tools
from inspect_ai.tool import bash

MODEL = "mockllm/model"
job = json.load(sys.stdin)
# One more than the runs, which are the times from each start to the next.
count = job["runs"] + 1


def outputs():
    for _ in range(count):
        calls = [ModelOutput.for_tool_call(MODEL, "bash", {"command": step}) for step in job["steps"]]
        for output in [*calls, ModelOutput.from_content(MODEL, "Done.")]:
            output.usage = ModelUsage(input_tokens=10, output_tokens=2, total_tokens=12)
            yield output


setup = f"#!/bin/sh\ncp -a {shlex.quote(job['home'])}/. ."
task = Task(
    dataset=[Sample(input="Sort my notes.", target="Done", setup=setup) for _ in range(count)],
    solver=[use_tools(bash()), generate()],
    scorer=includes(),
    sandbox="local",
)
(log,) = eval(task, model=get_model(MODEL, custom_outputs=list(outputs())), max_samples=1, display="none")
assert log.status == "success", log.error
for sample in log.samples:
    results = [message for message in sample.messages if message.role == "tool"]
    assert len(results) == len(job["steps"]) and not any(result.error for result in results), results
    assert "old.tar.gz" in results[-1].text, results[-1]
starts = sorted(datetime.fromisoformat(sample.started_at).timestamp() * 1000 for sample in log.samples)
print(json.dumps([later - earlier for earlier, later in zip(starts, starts[1:])]))
