judge_module(problem USES spec)
