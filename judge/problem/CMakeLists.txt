judge_module(problem)
