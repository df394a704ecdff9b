judge_module(scale)
