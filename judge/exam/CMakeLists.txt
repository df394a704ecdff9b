judge_module(exam)
