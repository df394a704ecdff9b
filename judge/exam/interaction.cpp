#include "judge/exam/interaction.h"

#include <array>

#include "judge/exam/relay.h"

namespace judge::exam {
namespace {

using Clock = std::chrono::steady_clock;

// How long the interactor has to reject a failed solution's last words before it learns of the
// failure. This makes "a wrong answer, then a crash" WA whichever process is quicker.
constexpr auto kLastWordsPause = std::chrono::milliseconds(250);
constexpr auto kBacklogPatience = std::chrono::seconds(3);
// On a busy machine each side may wait this long for a core.
constexpr auto kRelayCostOfATurn = std::chrono::milliseconds(10);

class Conversation {
 public:
  Conversation(toolchain::Runner& solution, check::CheckerRunner& interactor,
               const problem::ProgramChecker& settings)
      : solution_(solution), interactor_(interactor), settings_(settings) {}

  void start(const std::vector<std::string>& arguments, const check::Test& test) {
    interactor_.start(settings_, test,
                      {questions_.listener_end(), replies_.speaker_end(), interactor_errors_.get()},
                      solution_.limits().wall + solution_.limits().cpu);
    solution_.start({replies_.listener_end(), questions_.speaker_end(), solution_errors_.get()},
                    arguments);
    questions_.speaker_started();
    replies_.speaker_started();
  }

  Interaction finish() {
    while (!solution_ended_ || !interactor_ended_) step();
    questions_.pump();
    replies_.pump();
    if (flooded_ || questions_.bytes_heard() > solution_.limits().output_bytes) {
      result_.outcome.breach = exec::Breach::kOutput;
    }
    result_.errors = base::Bytes(std::move(solution_errors_));
    result_.transcript = transcript_.excerpt();
    result_.waiting_allowance += relay_allowance();
    return std::move(result_);
  }

 private:
  void step() {
    std::array<pollfd, 6> watched{{
        {interactor_ended_ ? -1 : interactor_.sandbox().ended_descriptor(), POLLIN},
        {solution_ended_ ? -1 : solution_.sandbox().ended_descriptor(), POLLIN},
        questions_.reading(),
        questions_.writing(),
        replies_.reading(),
        replies_.writing(),
    }};
    const bool pausing = questions_.is_finished() && !questions_.has_hung_up();
    ::poll(watched.data(), watched.size(), pausing || solution_ended_ ? 10 : -1);
    if ((watched[2].revents | watched[3].revents) != 0) questions_.pump();
    if ((watched[4].revents | watched[5].revents) != 0) replies_.pump();
    if (!solution_ended_ && watched[1].revents == 0 && (watched[2].revents & POLLIN) != 0) {
      last_question_ = Clock::now();
    }
    if (watched[0].revents != 0) interactor_ends();
    if (watched[1].revents != 0) solution_ends();
    if (!flooded_ && questions_.bytes_heard() > solution_.limits().output_bytes) {
      flooded_ = true;
      solution_.sandbox().cancel();
    }
    if (is_waiting_in_vain()) interactor_.sandbox().cancel();
    if (replies_.is_finished()) replies_.hang_up();
    if (questions_.is_finished() && may_reveal_the_end()) {
      interactor_saw_the_end_ = interactor_saw_the_end_ || !interactor_ended_;
      questions_.hang_up();
    }
  }

  // A solution that fell silent lost at most the time that the talk took. One that was cut off in
  // mid-talk may need some times more.
  [[nodiscard]] base::Duration relay_allowance() const {
    const auto talk = std::chrono::duration_cast<base::Duration>(last_question_ - started_);
    const bool was_cut_off = result_.outcome.ended - last_question_ < talk / 4;
    return std::min<base::Duration>(was_cut_off ? 4 * talk : talk,
                                    kRelayCostOfATurn * transcript_.turns());
  }

  // The interactor may need minutes for what a failed solution flooded it with. Only one that has
  // stayed silent while the solution waited for it is left to run into its own limit.
  [[nodiscard]] bool is_waiting_in_vain() const {
    if (!solution_ended_ || interactor_ended_ || result_.outcome.succeeded()) return false;
    const bool may_have_hung = result_.outcome.breach == exec::Breach::kWallTime &&
                               replies_.bytes_heard() == heard_by_the_end_;
    return !may_have_hung && Clock::now() - result_.outcome.ended > kBacklogPatience;
  }

  bool may_reveal_the_end() {
    if (solution_ended_ && result_.outcome.succeeded()) return true;
    if (!pause_began_ || !questions_.listener_has_read_all()) pause_began_ = Clock::now();
    return Clock::now() - *pause_began_ > kLastWordsPause;
  }

  void interactor_ends() {
    interactor_ended_ = true;
    const exec::Outcome outcome = interactor_.sandbox().wait();
    result_.ruling =
        interactor_.interpret(settings_, outcome, base::Bytes(std::move(interactor_errors_)));
    result_.rejected_on_its_words =
        result_.ruling.verdict == Verdict::kWrongAnswer && !interactor_saw_the_end_;
    result_.waiting_allowance = outcome.cpu;
    questions_.hang_up();
    if (result_.rejected_on_its_words || result_.ruling.verdict == Verdict::kJudgeError) {
      solution_.sandbox().cancel();
    }
  }

  void solution_ends() {
    solution_ended_ = true;
    result_.outcome = solution_.sandbox().wait();
    heard_by_the_end_ = replies_.bytes_heard();
    replies_.hang_up();
  }

  toolchain::Runner& solution_;
  check::CheckerRunner& interactor_;
  const problem::ProgramChecker& settings_;
  Transcript transcript_;
  Relay questions_{'>', transcript_};
  Relay replies_{'<', transcript_};
  base::Fd solution_errors_ = exec::capture_file();
  base::Fd interactor_errors_ = exec::capture_file();
  Interaction result_;
  bool solution_ended_ = false;
  bool interactor_ended_ = false;
  bool interactor_saw_the_end_ = false;
  bool flooded_ = false;
  std::uint64_t heard_by_the_end_ = 0;
  Clock::time_point started_ = Clock::now();
  Clock::time_point last_question_ = started_;
  std::optional<Clock::time_point> pause_began_;
};

}  // namespace

Interaction interact(toolchain::Runner& solution, const std::vector<std::string>& arguments,
                     check::CheckerRunner& interactor, const problem::ProgramChecker& settings,
                     const check::Test& test, const std::stop_token& stop) {
  Conversation conversation(solution, interactor, settings);
  conversation.start(arguments, test);
  const std::stop_callback on_stop(stop, [&] {
    solution.sandbox().cancel();
    interactor.sandbox().cancel();
  });
  return conversation.finish();
}

}  // namespace judge::exam
