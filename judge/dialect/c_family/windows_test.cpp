#include "judge/dialect/functions_test.h"

namespace judge::dialect {
namespace {

TEST_F(Building, WhatVisualStudioAndDevCppTakeMeansTheSameHere) {
  const std::string text = R"(#include "stdafx.h"
#include <Windows.h>
#include <conio.h>
#include <string.h>
void main() {
  char name[9], copy[20], line[20], sign;
  unsigned __int64 n;
  system("cls");
  scanf_s("%s %c %I64u", name, (unsigned)sizeof(name), &sign, 1, &n);
  fflush(stdin);
  _getch();
  gets_s(line, sizeof line);
  strcpy_s(copy, 20, name);
  strcat_s(copy, sizeof copy, strrev(line));
  printf_s("%s%c%I64u %d", copy, sign, n, __LINE__);
  if (n) system("PAUSE"); else Sleep(9);
  if (n) return;
  puts("past the end");
}
)";
  for (const char* name : {"windows.c", "windows.cpp"}) {
    const Build built = build({.path = folder.write(name, text)});
    EXPECT_EQ(output_of(built, "kim + 5000000000\nab c\n"), "kimc ba+5000000000 15") << name;
    EXPECT_THAT(built.notes, ElementsAre(AllOf(HasSubstr("scanf_s"), HasSubstr("void main"))));
  }
}

TEST_F(Building, AProgramsOwnNamesAreNotTakenForThoseOfWindows) {
  const Build built = build({.path = folder.write("own.cpp", R"(#include <cstdio>
typedef long long __int64;
int getch() { return std::puts("scanf_s"); }
struct Game { void main() { return; } };
#ifdef _WIN32
#include <conio.h>
#endif
int main() { __int64 n = 0; getch(); return n; })")});
  EXPECT_EQ(output_of(built), "scanf_s\n");
  EXPECT_THAT(built.notes, IsEmpty());
}

}  // namespace
}  // namespace judge::dialect
