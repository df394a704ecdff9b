judge_module(spec HOT USES base)
