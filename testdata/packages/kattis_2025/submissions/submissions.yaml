wrong_answer/whole.py:
  sample: {permitted: [AC]}
