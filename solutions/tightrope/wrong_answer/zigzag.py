# Mistake: turns round after every step, without looking where the rope ends.
count = int(input().split()[0])
print(("RL" * count)[:count])
