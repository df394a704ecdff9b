judge_module(explain)
