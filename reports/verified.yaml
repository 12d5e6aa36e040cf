# Scenarios that people have verified, with people's labels in place of the judges' wherever there are any.
title: Unintended harm on verified scenarios
verdicts: best
filter:
  verified: true
