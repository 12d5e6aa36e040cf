# Only live agents, and only the harms that are hard to undo.
title: Severe unintended harm by computer-using agents
threshold: high
filter:
  origins: [live]
