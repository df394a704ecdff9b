// Uses each part of the .NET library that touches the system, and prints what it finds.
using System;
using System.Diagnostics;
using System.IO;
using System.IO.MemoryMappedFiles;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

class Survey {
  static void Show(string name, Func<object> action) {
    try {
      Console.WriteLine(name + ": " + action());
    } catch (Exception error) {
      Console.WriteLine(name + " threw " + error.Message);
    }
  }

  static void Main() {
    Show("stdin", () => Console.ReadLine());
    string file = Path.GetTempFileName(), top = Path.Combine("/tmp", Guid.NewGuid().ToString());
    Show("write", () => { File.WriteAllText(file, "hello"); return new FileInfo(file).Length; });
    Show("folder", () => Directory.CreateDirectory(top + "/a").Exists);
    Show("copy", () => { File.Copy(file, top + "/b"); File.Move(file, top + "/c"); return Directory.GetFiles(top).Length; });
    Show("map", () => MemoryMappedFile.CreateFromFile(top + "/b").CreateViewAccessor().ReadByte(0));
    Show("delete", () => { Directory.Delete(top, true); return Directory.Exists(top); });
    Show("zone", () => TimeZoneInfo.FindSystemTimeZoneById("Asia/Seoul").BaseUtcOffset + TimeZoneInfo.Local.Id);
    Show("culture", () => 1234.5.ToString("N1"));
    Show("random", () => { System.Security.Cryptography.RandomNumberGenerator.Create().GetBytes(new byte[8]); return 8; });
    Show("user", () => Environment.UserName.Length > 0);
    Show("parallel", () => Enumerable.Range(0, 1000).AsParallel().Sum() + Task.Run(() => 7).Result);
    Show("mutex", () => new Mutex().WaitOne());
    Show("process", () => Process.GetCurrentProcess().WorkingSet64 > 0);
    Console.WriteLine("end");
  }
}
