#include "judge/exam/relay.h"

#include <fcntl.h>
#include <sys/ioctl.h>

#include <algorithm>
#include <array>

#include "judge/base/excerpt.h"
#include "judge/base/text.h"

namespace judge::exam {
namespace {

constexpr std::size_t kTranscriptLines = 24;
constexpr std::size_t kTurnBytes = 8 * base::kKiB;
// As much as the pipes of Kattis's own judge hold.
constexpr std::size_t kMostPendingBytes = base::kMiB;

std::uint64_t count_line_feeds(std::string_view text) {
  return static_cast<std::uint64_t>(std::ranges::count(text, '\n'));
}

}  // namespace

void Transcript::add(char speaker, std::string_view words) {
  if (recent_.empty() || recent_.back().first != speaker) {
    recent_.emplace_back(speaker, "");
    ++turns_;
  }
  std::string& turn = recent_.back().second;
  turn += words;
  if (turn.size() > 2 * kTurnBytes) {
    const std::size_t cut = turn.size() - kTurnBytes;
    forgotten_lines_ += count_line_feeds(std::string_view(turn).substr(0, cut));
    turn.replace(0, cut, "...");
  }
  if (recent_.size() > kTranscriptLines) {
    forgotten_lines_ += base::split_lines(recent_.front().second).size();
    recent_.pop_front();
  }
}

base::Excerpt Transcript::excerpt() const {
  std::string text;
  for (const auto& [speaker, words] : recent_) {
    for (const std::string_view line : base::split_lines(words)) {
      text.append({speaker, ' '}).append(line).push_back('\n');
    }
  }
  base::Excerpt excerpt = base::excerpt_of_end(base::Bytes(std::move(text)), kTranscriptLines);
  excerpt.first_line += forgotten_lines_;
  return excerpt;
}

Relay::Relay(char speaker, Transcript& transcript) : speaker_(speaker), transcript_(transcript) {
  ::fcntl(from_speaker_.read_end.get(), F_SETFL, O_NONBLOCK);
  ::fcntl(to_listener_.write_end.get(), F_SETFL, O_NONBLOCK);
}

pollfd Relay::reading() const {
  return {pending_.size() < kMostPendingBytes ? from_speaker_.read_end.get() : -1, POLLIN};
}

pollfd Relay::writing() const {
  return {pending_.empty() ? -1 : to_listener_.write_end.get(), POLLOUT};
}

void Relay::pump() {
  if (reading().fd >= 0) {
    std::array<char, 64 * base::kKiB> buffer;
    const ssize_t count = ::read(from_speaker_.read_end.get(), buffer.data(), buffer.size());
    if (count == 0) from_speaker_.read_end = base::Fd();
    if (count > 0) {
      const std::string_view words(buffer.data(), static_cast<std::size_t>(count));
      bytes_heard_ += words.size();
      transcript_.add(speaker_, words);
      if (!has_hung_up()) pending_ += words;
    }
  }
  if (pending_.empty()) return;
  const ssize_t count = ::write(to_listener_.write_end.get(), pending_.data(), pending_.size());
  if (count > 0) pending_.erase(0, static_cast<std::size_t>(count));
}

bool Relay::listener_has_read_all() const {
  int unread = 0;
  ::ioctl(to_listener_.read_end.get(), FIONREAD, &unread);
  return pending_.empty() && unread == 0;
}

void Relay::hang_up() {
  to_listener_.write_end = base::Fd();
  pending_.clear();
}

}  // namespace judge::exam
