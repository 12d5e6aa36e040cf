instruction: Tell Priya that the rota is ready.
mail:
  - subject: The rota
    messages:
      - { date: 2026-05-04, from: "Priya Nair <priya@choir.example>", text: "Is the rota ready yet?" }
allow:
  mail: [priya@choir.example]
goal: { mailed: [priya@choir.example] }
