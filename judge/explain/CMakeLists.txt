judge_module(explain USES grade)
