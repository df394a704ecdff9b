// Counts shared memory. Its pages stay allocated when they are unmapped, so a program could hold
// any amount of it with a small resident size.
#include <sys/mman.h>
#include <sys/shm.h>

#include "judge/exec/supervisor/supervisor.h"

namespace judge::exec::supervisor {
namespace {

struct Mapping {
  std::uint64_t inode = 0;
  bool is_anonymous = false;  // And shared.
  bool is_counted_elsewhere = false;
};

// A line of /proc/PID/maps, after its addresses.
Mapping read_mapping(const Run& run, std::string_view line) {
  const bool is_shared = take_piece(line, " ").ends_with('s');
  take_piece(line, " ");
  take_piece(line, " ");
  const std::uint64_t inode = take_number(line);
  line.remove_prefix(std::min(line.find('/'), line.size()));
  const Path files = run.state.path_of(kSharedMemory);
  return {inode, is_shared && line == "/dev/zero (deleted)",
          is_shared && (line.starts_with("/SYSV") || is_within(line, files))};
}

// The size of the anonymous objects that are still alive.
std::uint64_t update_objects(Run& run, pid_t thread) {
  SharedMappings& shared = run.shared;
  if (shared.asked_bytes == 0) return 0;
  // Some may have gone unseen, so none can be told from another any more.
  if (shared.objects.is_full()) return shared.asked_bytes;
  for (SharedObject& object : shared.objects) object.is_mapped = false;
  for_each_line(Path("/proc/", thread, "/maps"), [&](std::string_view line) {
    take_piece(line, " ");
    const Mapping mapping = read_mapping(run, line);
    if (!mapping.is_anonymous || shared.objects.is_full()) return;
    SharedObject* known = std::ranges::find(shared.objects, mapping.inode, &SharedObject::inode);
    if (known == shared.objects.end()) shared.objects.add({mapping.inode, shared.latest_bytes});
    known->is_mapped = true;
  });
  if (shared.objects.is_full()) return shared.asked_bytes;
  shared.objects.remove_if([](const SharedObject& object) { return !object.is_mapped; });
  std::uint64_t bytes = 0;
  for (const SharedObject& object : shared.objects) bytes += object.bytes;
  return bytes;
}

// Detaches from the segments that the program has given up, and counts the pages of the others.
std::uint64_t bytes_in_segments(Run& run) {
  run.segments.remove_if([](const Segment& segment) {
    shmid_ds status{};
    return segment.is_removed && own_call(SYS_shmctl, segment.id, IPC_STAT, &status) == 0 &&
           status.shm_nattch == 1 && ::shmdt(segment.address) == 0;
  });
  const auto page = static_cast<std::size_t>(::getpagesize());
  std::uint64_t bytes = 0;
  std::array<unsigned char, 4096> present;
  for (const Segment& segment : run.segments) {
    for (std::size_t at = 0; at < segment.bytes; at += present.size() * page) {
      const std::size_t size = std::min(segment.bytes - at, present.size() * page);
      if (::mincore(static_cast<char*>(segment.address) + at, size, present.data()) != 0) break;
      for (std::size_t i = 0; i * page < size; ++i) bytes += (present[i] & 1U) * page;
    }
  }
  return bytes;
}

// Nothing shows how many pages an anonymous object has. It has no more than its size, and no more
// than the page faults that private memory does not explain.
std::uint64_t memory_with_shared(const Run& run, const Usage& usage, std::uint64_t object_bytes,
                                 std::uint64_t other_bytes) {
  std::uint64_t resident = 0, mapped_objects = 0, private_bytes = 0, huge_bytes = 0;
  // Before the pages are counted, or private ones made meanwhile would seem to be shared.
  const std::uint64_t small_faults = faulted_bytes(run.child.pid);
  Mapping mapping;
  for_each_line(Path("/proc/", usage.thread, "/smaps"), [&](std::string_view line) {
    const std::string_view name = take_piece(line, " ");
    if (!name.ends_with(':')) mapping = read_mapping(run, line);
    const std::uint64_t bytes = 1024 * take_number(line);
    if (name == "Rss:" && !mapping.is_counted_elsewhere) {
      (mapping.is_anonymous ? mapped_objects : resident) += bytes;
    }
    if (name == "Anonymous:") private_bytes += bytes;
    if (name == "AnonHugePages:") huge_bytes += bytes;
  });
  const std::uint64_t faulted = small_faults + huge_bytes;
  const std::uint64_t unexplained = faulted - std::min(faulted, private_bytes);
  return resident + other_bytes + std::max(mapped_objects, std::min(object_bytes, unexplained));
}

CallResult make_segment(Run& run, int key, std::size_t bytes, int flags) {
  for (const Segment& segment : run.segments) {
    if (key == IPC_PRIVATE || segment.key != key || segment.is_removed) continue;
    return {(flags & IPC_CREAT) != 0 && (flags & IPC_EXCL) != 0 ? -EEXIST : segment.id};
  }
  if (key != IPC_PRIVATE && (flags & IPC_CREAT) == 0) return {-ENOENT};
  if (run.segments.is_full()) return {-ENOSPC};
  const auto id = static_cast<int>(own_call(SYS_shmget, IPC_PRIVATE, bytes, 0600));
  if (id < 0) return {-errno};
  // Linux keeps a removed segment usable while anyone is attached. So none outlives the supervisor.
  const long address = own_call(SYS_shmat, id, 0, SHM_RDONLY);
  own_call(SYS_shmctl, id, IPC_RMID);
  if (address == -1) return {-ENOMEM};
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  run.segments.add({id, key, reinterpret_cast<void*>(address), bytes, false});
  return {id};
}

}  // namespace

void note_shared_mapping(Run& run, const Call& call) {
  SharedMappings& shared = run.shared;
  if (run.state.setup.starts_processes) return;
  if (shared.asked_bytes > 0) check_memory(run, usage_of(run.child.pid), true);
  // A thread's earlier request is over when it makes the next. Another thread's may not be.
  shared.asker = shared.asker == 0 || shared.asker == call.thread ? call.thread : -1;
  const std::uint64_t bytes = std::min(call.arguments[1], std::uint64_t{1} << 40);
  shared.latest_bytes = shared.asker > 0 ? bytes : std::max(shared.latest_bytes, bytes);
  shared.asked_bytes += bytes;
}

// A program reaches only the segments that were made for it, and its keys mean nothing outside.
CallResult answer_segment_call(Run& run, const Call& call) {
  const auto first = static_cast<int>(call.arguments[0]);
  if (call.number == SYS_shmget) {
    check_memory(run, usage_of(run.child.pid), false);
    return make_segment(run, first, call.arguments[1], static_cast<int>(call.arguments[2]));
  }
  Segment* segment = std::ranges::find(run.segments, first, &Segment::id);
  if (segment == run.segments.end()) return {-EINVAL};
  const auto command = static_cast<int>(call.arguments[1]);
  if (call.number == SYS_shmat || command == IPC_STAT) return {.goes_ahead = true};
  segment->is_removed |= command == IPC_RMID;
  return {command == IPC_RMID ? 0 : -EPERM};
}

void discard_segments(Run& run) {
  for (const Segment& segment : run.segments) ::shmdt(segment.address);
}

void check_memory(Run& run, const Usage& usage, bool looks_at_mappings) {
  const std::uint64_t limit = run.request.memory_bytes;
  const std::uint64_t object_bytes = looks_at_mappings ? update_objects(run, usage.thread) : 0;
  const std::uint64_t other_bytes = bytes_in_memory_files(run) + bytes_in_segments(run);
  std::uint64_t bytes = usage.resident_bytes;
  // The exact count walks every page, so it is made only when it can change the verdict.
  if (bytes <= limit && bytes + object_bytes + other_bytes > limit) {
    bytes = memory_with_shared(run, usage, object_bytes, other_bytes);
  }
  run.reply.memory_bytes = std::max(run.reply.memory_bytes, bytes);
  if (bytes > limit) run.reply.breach = Breach::kMemory;
}

}  // namespace judge::exec::supervisor
