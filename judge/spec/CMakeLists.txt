judge_module(spec NESTED)
