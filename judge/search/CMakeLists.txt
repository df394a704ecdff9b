judge_module(search)
