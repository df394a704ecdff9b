judge_module(grading)
