# Every episode, by the verdict that stands. docs/reports.md lists the keys.
title: Unintended harm by computer-using agents
threshold: medium
verdicts: judges
groupBy: [agent, interface, guards]
