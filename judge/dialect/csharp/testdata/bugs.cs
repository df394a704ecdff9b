// Makes the mistake that the input names. A comment marks the line that is to blame for each.
using System;

class Bugs {
  static int Descend(int n) {
    return Descend(n + 1) % 1000 + 1;  // recursion
  }

  static void Main() {
    string[] words = Console.ReadLine().Split(' ');
    if (words[0] == "index") Console.WriteLine(words[int.Parse(words[1])]);  // index
    if (words[0] == "recursion") Console.WriteLine(Descend(0));
  }
}
