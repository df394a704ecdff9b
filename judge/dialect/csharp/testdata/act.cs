using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using System.Threading;

namespace Practice {
  class 풀이 {
    static volatile byte[] kept;

    static int Depth(int left) { return left == 0 ? 0 : Depth(left - 1) + 1; }

    static byte[] Touched(int size) {
      var bytes = new byte[size];
      for (int i = 0; i < size; i += 4096) bytes[i] = 1;
      return bytes;
    }

    static void Main() {
      string word = Console.ReadLine();
      var pile = new List<byte[]>();
      if (word == "spin") {
        while (true) kept = null;
      } else if (word == "hoard") {
        while (pile.Count < 1600) pile.Add(Touched(1000000));
      } else if (word == "grab") {
        kept = Touched(1600000000);
      } else if (word == "churn") {
        for (int i = 0; i < 1000; i++) kept = Touched(1000000);
        Console.WriteLine("done");
      } else if (word == "crash") {
        kept = pile[3];  // the crash
      } else if (word == "deep") {
        Console.WriteLine(Depth(200000));
      } else if (word == "thread") {
        new Thread(() => Console.WriteLine("done")).Start();
      } else {
        Console.WriteLine($"{word} {new BigInteger(word.Count())}");
      }
    }
  }
}
