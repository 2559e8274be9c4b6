"""One module per question, each with a list `JOBS`."""
