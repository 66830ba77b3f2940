"""Drawing cases, judging them and scoring the judgements."""
