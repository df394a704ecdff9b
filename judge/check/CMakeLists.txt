judge_module(check)
