judge_module(spec USES base)
