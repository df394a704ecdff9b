// Makes every call to a C# function. The format of calls and results is in harness/wire.h.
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

  readonly Type owner;
  readonly MethodInfo method;
  readonly string[] codes;
  readonly int judged;
  readonly byte[] buffer = new byte[1 << 16];
  int start, end;

  public Function(string ownerName, string name, string codeLine, int judged, string expectation) {
    owner = typeof(Function).Assembly.GetType(ownerName, true);
    codes = codeLine.Split(new[] {' '}, StringSplitOptions.RemoveEmptyEntries);
    this.judged = judged;
    int best = -1;
    foreach (MethodInfo candidate in owner.GetMethods(Values.Any | BindingFlags.Static)) {
      int rank = candidate.Name == name ? Rank(candidate) : -1;
      if (rank <= best) continue;
      best = rank;
      method = candidate;
    }
    if (method == null) throw new MissingMethodException(expectation);
  }

  // Negative if it cannot take the arguments. A public overload comes first, then the closest.
  int Rank(MethodInfo candidate) {
    ParameterInfo[] parameters = candidate.GetParameters();
    if (parameters.Length < codes.Length) return -1;
    if (parameters.Length > codes.Length && !parameters[codes.Length].IsOptional) return -1;
    int rank = (candidate.IsPublic ? 2 * codes.Length + 2 : 0) + (parameters.Length == codes.Length ? 1 : 0);
    for (int i = 0; i < codes.Length; i++) {
      int fit = Values.Fit(parameters[i].ParameterType, codes[i][0], codes[i][1] - '0');
      if (fit < 0) return -1;
      rank += fit;
    }
    return rank;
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
    ParameterInfo[] parameters = method.GetParameters();
    for (string line = ReadLine(); line != null; line = ReadLine()) {
      var values = new Values(line);
      var arguments = new object[parameters.Length];
      for (int i = 0; i < arguments.Length; i++) {
        arguments[i] = i >= codes.Length
            ? Type.Missing
            : values.Get(parameters[i].ParameterType, codes[i][0], codes[i][1] - '0');
      }
      object result = method.Invoke(method.IsStatic ? null : Values.Make(owner), arguments);
      Console.Out.Flush();
      values.Put(judged < 0 ? result : arguments[judged]);
      WriteAll(Encoding.ASCII.GetBytes(values.ResultLine()));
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
