// bits/stdc++.h as it is precompiled. GCC leaves the function templates that a header uses to be
// instantiated by every compilation, unless a constant expression has run them. Running those of
// strings here declares nothing, and saves a third of the time that a small program takes.
#include <bits/stdc++.h>

#if __cpp_lib_constexpr_string >= 201907L
static_assert([](auto... letters) {
  const auto use_strings_of = []<class Letter>(Letter letter) {
    const Letter word[] = {letter, 0};
    std::basic_string<Letter> text(40, letter), copy(word, 1), range(text.begin(), text.end());
    std::basic_string<Letter> moved(std::move(range));
    copy.append(text).append(word).insert(0, word).assign(text).resize(200);
    copy.push_back(letter);
    copy.swap(moved);
    copy = text.substr(1) + word;
    copy.clear();
    return copy.empty() && text.front() == text.back();
  };
  return (use_strings_of(letters) && ...);
}('a', L'a', u8'a', u'a', U'a'));
#endif
