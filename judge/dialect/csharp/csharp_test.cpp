#include "judge/dialect/functions_test.h"

namespace judge::dialect {
namespace {

TEST(Wrap, DropsCsharpsTestCallsButNotItsDelegates) {
  const std::string program = program_of(
      "csharp", "Test(1); delegate int Rule(); class A { int IsWinner(int[] a, long k) {} }");
  EXPECT_THAT(program, HasSubstr("delegate int Rule();"));
  EXPECT_THAT(program, Not(HasSubstr("Test(1)")));
}

TEST_F(Building, SeveralFilesOfCsharp) {
  folder.write("Program.cs", R"(using Kit; partial class P {
      static void Main() { System.Console.Write(One().Twice() + new Box().N); } })");
  folder.write("More.cs", "partial class P { static int One() { return 1; } }");
  folder.write("Kit/Box.cs", "namespace Kit { class Box { public int N = 3; } }");
  folder.write(
      "Kit/Tools.cs",
      "namespace Kit { static class T { public static int Twice(this int n) { return 2 * n; } } }");
  folder.write("Old.cs", "class Box { static void Main() {} }");
  EXPECT_EQ(output_of({.path = folder / "Program.cs"}), "5");
}

INSTANTIATE_TEST_SUITE_P(Csharp, Functions,
                         ::testing::Values(FunctionLanguage{
                             "csharp", "if (tie) head.next.next.next = head; return head.next;"}));
INSTANTIATE_TEST_SUITE_P(Csharp, ProgrammersFunctions,
                         ::testing::Values(FunctionLanguage{"csharp"}));

TEST_F(Building, CsharpMayWaitForAKey) {
  const std::filesystem::path file = folder.write("a.cs", R"(using System;
class P { static void Main() {
  Console.Clear(); Console.ReadKey(true); Console.Write(Console.ReadLine()); System.Console.ReadKey();
} })");
  EXPECT_EQ(output_of({.path = file}, "75\n"), "75");
}

}  // namespace
}  // namespace judge::dialect
