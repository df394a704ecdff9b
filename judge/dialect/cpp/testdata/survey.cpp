// Uses each part of the C++ library that touches the system, and prints what it finds.
#include <chrono>
#include <filesystem>
#include <fstream>
#include <future>
#include <iostream>
#include <locale>
#include <random>
#include <thread>

#define SHOW(value) std::cout << #value << ": " << attempt([&] { return value; }) << "\n"
namespace fs = std::filesystem;

template <typename Action>
std::string attempt(Action action) {
  try {
    return std::to_string(action());
  } catch (const std::exception& error) {
    return error.what();
  }
}

int main() {
  int number = 0;
  SHOW((std::ifstream("/dev/stdin") >> number, number));
  const fs::path top = fs::temp_directory_path() / std::to_string(std::random_device()());
  SHOW(fs::create_directories(top / "a/b"));
  SHOW((std::ofstream(top / "a/b/file") << "hello").good());
  SHOW((fs::copy(top / "a", top / "c", fs::copy_options::recursive), fs::file_size(top / "c/b/file")));
  SHOW((fs::resize_file(top / "a/b/file", 2), fs::file_size(fs::canonical(top / "a/./b/file"))));
  SHOW((fs::rename(top / "c", top / "d"), fs::exists(top / "c")));
  SHOW((fs::current_path(top), fs::equivalent(fs::current_path(), top)));
  SHOW(std::distance(fs::recursive_directory_iterator("."), {}));
  SHOW(fs::space(top).capacity > 0);
  SHOW(fs::remove_all(top));
  SHOW(std::locale("C.UTF-8").name().size());
  SHOW(std::random_device("/dev/urandom").max());
  SHOW(std::thread::hardware_concurrency());
  SHOW(std::async(std::launch::async, [] { return 7; }).get());
  SHOW((std::this_thread::sleep_for(std::chrono::milliseconds(1)), 1));
  std::cout << "end\n";
}
