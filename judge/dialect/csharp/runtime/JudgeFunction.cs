// Makes every call to a C# function or class. The format of calls and results is in dialect/wire.h.
namespace JudgeRuntime {
// Inside the namespace, these outrank a solution's classes of the same names.
using System;
using System.IO;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;

sealed class Function {
  const int StackBytes = 1 << 30;

  // Mono's own streams know only the descriptors that it opened.
  [DllImport("libc", SetLastError = true)]
  static extern IntPtr read(int descriptor, ref byte bytes, IntPtr size);

  [DllImport("libc", SetLastError = true)]
  static extern IntPtr write(int descriptor, ref byte bytes, IntPtr size);

  // A method or a constructor, chosen among its overloads.
  sealed class Callee {
    public readonly MethodBase Best;
    public bool Returns;
    public int Judged;
    readonly string[] codes;
    readonly ParameterInfo[] parameters;

    public Callee(MemberInfo[] candidates, string[] codes, string expectation) {
      this.codes = codes;
      int best = -1;
      foreach (MethodBase candidate in candidates) {
        int rank = Rank(candidate);
        if (rank <= best) continue;
        best = rank;
        Best = candidate;
      }
      if (Best == null) throw new MissingMethodException(expectation);
      parameters = Best.GetParameters();
    }

    // Negative if it cannot take the arguments. A public overload comes first, then the closest.
    int Rank(MethodBase candidate) {
      ParameterInfo[] declared = candidate.GetParameters();
      if (declared.Length < codes.Length) return -1;
      if (declared.Length > codes.Length && !declared[codes.Length].IsOptional) return -1;
      int rank = (candidate.IsPublic ? 2 * codes.Length + 2 : 0) + (declared.Length == codes.Length ? 1 : 0);
      for (int i = 0; i < codes.Length; i++) {
        int fit = Values.Fit(declared[i].ParameterType, codes[i][0], codes[i][1] - '0');
        if (fit < 0) return -1;
        rank += fit;
      }
      return rank;
    }

    public object[] Arguments(Values values) {
      var arguments = new object[parameters.Length];
      for (int i = 0; i < arguments.Length; i++) {
        arguments[i] = i >= codes.Length
            ? Type.Missing
            : values.Get(parameters[i].ParameterType, codes[i][0], codes[i][1] - '0');
      }
      return arguments;
    }
  }

  readonly Type owner;
  readonly Callee constructor;
  readonly Callee[] callees;
  readonly byte[] buffer = new byte[1 << 16];
  int start, end;

  // The description is that of dialect/target.h.
  public Function(string ownerName, string description, string expectation) {
    owner = typeof(Function).Assembly.GetType(ownerName, true);
    string[] parts = description.Split(';');
    if (parts[0] != "") constructor = new Callee(owner.GetConstructors(Values.Any), parts[0].Split(' '), expectation);
    callees = new Callee[parts.Length - 1];
    for (int i = 0; i < callees.Length; i++) {
      string[] words = parts[i + 1].Split(' '), codes = new string[words.Length - 3];
      Array.Copy(words, 3, codes, 0, codes.Length);
      MemberInfo[] namesakes = owner.GetMember(words[0], MemberTypes.Method, Values.Any | BindingFlags.Static);
      callees[i] = new Callee(namesakes, codes, expectation) {
        Returns = words[1] != "-", Judged = words[2] == "-1" ? -1 : int.Parse(words[2])
      };
    }
  }

  object NewInstance(Values values) {
    if (constructor != null) return ((ConstructorInfo)constructor.Best).Invoke(constructor.Arguments(values));
    return Array.TrueForAll(callees, callee => callee.Best.IsStatic) ? null : Values.Make(owner);
  }

  // The count of bytes moved, or zero if the runtime's own signal came first.
  static int Moved(IntPtr count) {
    const int Interrupted = 4;
    if ((long)count >= 0) return (int)count;
    if (Marshal.GetLastWin32Error() != Interrupted) throw new IOException("the judge is gone");
    return 0;
  }

  string ReadLine() {
    var line = new StringBuilder();
    while (true) {
      for (; start < end; start++) {
        if (buffer[start] != '\n') {
          line.Append((char)buffer[start]);
          continue;
        }
        start++;
        return line.ToString();
      }
      IntPtr count = read(3, ref buffer[0], (IntPtr)buffer.Length);
      if (count == IntPtr.Zero) return null;
      start = 0;
      end = Moved(count);
    }
  }

  static void WriteAll(byte[] bytes) {
    for (int done = 0; done < bytes.Length;) {
      done += Moved(write(4, ref bytes[done], (IntPtr)(bytes.Length - done)));
    }
  }

  void CallAll() {
    Rewind rewind = Environment.GetEnvironmentVariable("JUDGE_MANY_CALLS") == null ? null : new Rewind();
    for (string line = ReadLine(); line != null; line = ReadLine()) {
      var values = new Values(line);
      object instance = NewInstance(values);
      for (int number; (number = values.NextCall()) >= 0;) {
        Callee callee = callees[number];
        object[] arguments = callee.Arguments(values);
        object result = callee.Best.Invoke(instance, arguments);
        if (callee.Returns) values.Put(result);
        if (callee.Judged >= 0) values.Put(arguments[callee.Judged]);
      }
      Console.Out.Flush();
      WriteAll(Encoding.ASCII.GetBytes(values.ResultLine()));
      if (rewind == null) break;
      rewind.Run();
    }
  }

  static string WithoutHarness(Exception failure) {
    return string.Join("\n", Array.FindAll(failure.ToString().Split('\n'),
        line => !line.Contains("System.Reflection.") && !line.Contains("RuntimeMethodHandle")));
  }

  public int Serve() {
    int status = 0;
    var thread = new Thread(() => {
      try {
        CallAll();
      } catch (TargetInvocationException failure) {
        Console.Out.Flush();
        Console.Error.WriteLine("Unhandled exception: " + WithoutHarness(failure.InnerException));
        status = 1;
      }
    }, StackBytes);
    thread.Start();
    thread.Join();
    return status;
  }
}
}
