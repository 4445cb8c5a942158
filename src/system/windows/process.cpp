/// A program runs in a job, whose processes Windows kills when the job's one handle is closed.

#include "system/process.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdlib>
#include <string_view>
#include <utility>

#include "system/windows/native.hpp"

namespace catmouse::system {
namespace {

/// Our end of a pipe, with at most one read or write under way. Only a named pipe allows that.
class Pipe {
 public:
  /// The direction is PIPE_ACCESS_INBOUND or PIPE_ACCESS_OUTBOUND.
  explicit Pipe(DWORD direction) {
    static std::atomic<int> pipes = 0;
    const std::wstring name =
        wide(fmt::format(R"(\\.\pipe\catmouse-{}-{})", GetCurrentProcessId(), ++pipes));
    ours_ = adopt(CreateNamedPipeW(
        name.c_str(), direction | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_REJECT_REMOTE_CLIENTS, 1, buffer_bytes, buffer_bytes, 0, nullptr));
    SECURITY_ATTRIBUTES inherited{.nLength = sizeof inherited, .bInheritHandle = TRUE};
    const DWORD access = direction == PIPE_ACCESS_INBOUND ? GENERIC_WRITE | FILE_READ_ATTRIBUTES
                                                          : GENERIC_READ | FILE_WRITE_ATTRIBUTES;
    theirs = adopt(CreateFileW(name.c_str(), access, 0, &inherited, OPEN_EXISTING, 0, nullptr));
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    if (!is_busy_) return;
    DWORD count = 0;
    CancelIoEx(native(ours_), &transfer_);
    GetOverlappedResult(native(ours_), &transfer_, &count, TRUE);
  }

  bool is_open() const { return ours_.is_open(); }
  /// It is set when the pipe has something to do.
  HANDLE event() const { return transfer_.hEvent; }

  /// Takes pieces from the front until the pipe is full, and closes it after the last.
  void feed(std::span<const std::string>& pieces) {
    for (; take_result(); pieces = pieces.subspan(1)) {
      if (pieces.empty()) return void(ours_.close());
      const std::string& piece = pieces.front();
      note_start(WriteFile(native(ours_), piece.data(), piece.size(), nullptr, &transfer_));
    }
  }

  void drain(std::string& text) {
    const std::optional<DWORD> count = take_result();
    if (!count) return;
    text.append(buffer_.data(), *count);
    note_start(ReadFile(native(ours_), buffer_.data(), buffer_bytes, nullptr, &transfer_));
  }

  /// The program's end.
  File theirs;

 private:
  static constexpr DWORD buffer_bytes = 1 << 16;

  void note_start(BOOL is_done) {
    is_busy_ = is_done != FALSE || GetLastError() == ERROR_IO_PENDING;
    if (!is_busy_) ours_.close();
  }

  /// The bytes that the last transfer moved, if another can begin.
  std::optional<DWORD> take_result() {
    DWORD count = 0;
    if (is_busy_ && GetOverlappedResult(native(ours_), &transfer_, &count, FALSE) == FALSE) {
      if (GetLastError() == ERROR_IO_INCOMPLETE) return std::nullopt;
      ours_.close();
    }
    is_busy_ = false;
    return is_open() ? std::optional(count) : std::nullopt;
  }

  File ours_;
  File event_ = adopt(CreateEventW(nullptr, TRUE, TRUE, nullptr));
  OVERLAPPED transfer_{.hEvent = native(event_)};
  bool is_busy_ = false;
  std::array<char, buffer_bytes> buffer_;
};

/// The program's file. Left to itself, Windows would look in the current folder first.
std::wstring find_program(const std::string& name) {
  const wchar_t* path = _wgetenv(L"PATH");
  if (path_from(name).has_parent_path()) path = L".";
  for (const std::wstring& file : {wide(name + ".exe"), wide(name)}) {
    const std::wstring found = text_from([&](wchar_t* text, DWORD room) {
      return SearchPathW(path == nullptr ? L"" : path, file.c_str(), nullptr, room, text, nullptr);
    });
    if (found.empty()) continue;
    // Windows would hand a batch file to a shell, which obeys what it finds in the arguments.
    const std::wstring extension = std::filesystem::path(full_path(found)).extension();
    if (_wcsicmp(extension.c_str(), L".bat") == 0 || _wcsicmp(extension.c_str(), L".cmd") == 0) {
      fail(ERROR_BAD_EXE_FORMAT);
    }
    return found;
  }
  fail(ERROR_FILE_NOT_FOUND);
}

/// The word as the C runtime will read it back, where backslashes count only before a quote.
std::string quoted_word(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\n\v\"*?") == std::string::npos) return word;
  std::string result = "\"";
  std::size_t backslashes = 0;
  for (const char letter : word) {
    if (letter == '"') result.append(backslashes + 1, '\\');
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    result += letter;
  }
  return result.append(backslashes, '\\') + '"';
}

File make_job() {
  File job = adopt(CreateJobObjectW(nullptr, nullptr));
  // The second flag keeps a crash from waiting on a dialog.
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{
      .BasicLimitInformation{.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                           JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION}};
  require(SetInformationJobObject(native(job), JobObjectExtendedLimitInformation, &limits,
                                  sizeof limits));
  return job;
}

/// The process is in the job from its first moment, and inherits only its own three streams.
File start_in(HANDLE job, std::span<const std::string> command, std::array<HANDLE, 3> streams) {
  const std::wstring program = find_program(command.front());
  std::string words = quoted_word(utf8_of(program));
  for (const std::string& word : command.subspan(1)) words += ' ' + quoted_word(word);
  std::wstring line = wide(words);

  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 2, 0, &size);
  std::vector<std::byte> storage(size);
  auto* const list = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage.data());
  require(InitializeProcThreadAttributeList(list, 2, 0, &size));
  const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)>
      deleter(list, DeleteProcThreadAttributeList);
  // MinGW's headers lack PROC_THREAD_ATTRIBUTE_JOB_LIST.
  constexpr DWORD_PTR job_list = PROC_THREAD_ATTRIBUTE_INPUT | 13;
  require(UpdateProcThreadAttribute(list, 0, job_list, &job, sizeof job, nullptr, nullptr));
  require(UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(),
                                    sizeof streams, nullptr, nullptr));
  STARTUPINFOEXW startup{{.cb = sizeof startup,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = streams[0],
                          .hStdOutput = streams[1],
                          .hStdError = streams[2]},
                         list};
  PROCESS_INFORMATION started{};
  // In a group of its own, it does not get the user's Ctrl-C.
  require(CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE,
                         EXTENDED_STARTUPINFO_PRESENT | CREATE_NEW_PROCESS_GROUP, nullptr, nullptr,
                         &startup.StartupInfo, &started));
  CloseHandle(started.hThread);
  return adopt(started.hProcess);
}

/// Returns once they are gone, and have let go of their files.
void kill_all_in(HANDLE job) {
  TerminateJobObject(job, 1);
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION counts{};
  while (QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &counts, sizeof counts,
                                   nullptr) != FALSE &&
         counts.ActiveProcesses > 0) {
    Sleep(1);
  }
}

}  // namespace

struct Process::State {
  std::span<const std::string> unfed;
  Pipe input{PIPE_ACCESS_OUTBOUND};
  Pipe output{PIPE_ACCESS_INBOUND};
  Pipe errors{PIPE_ACCESS_INBOUND};
  File job = make_job();
  /// Closed once it has been finished.
  File program;
  DWORD exit_code = 0;
};

Process::Process(std::span<const std::string> command, std::span<const std::string> input)
    : state_(std::make_unique<State>()) {
  State& state = *state_;
  state.unfed = input;
  state.program = start_in(
      native(state.job), command,
      {native(state.input.theirs), native(state.output.theirs), native(state.errors.theirs)});
  for (Pipe* pipe : {&state.input, &state.output, &state.errors}) pipe->theirs.close();
}

Process::~Process() { finish(); }

void Process::exchange(std::string& output, std::string& errors) {
  State& state = *state_;
  std::vector<HANDLE> awaited;
  if (state.program.is_open()) awaited.push_back(native(state.program));
  for (const Pipe* pipe : {&state.input, &state.output, &state.errors}) {
    if (pipe->is_open()) awaited.push_back(pipe->event());
  }
  constexpr DWORD milliseconds = 20;
  const DWORD first = WaitForMultipleObjects(awaited.size(), awaited.data(), FALSE, milliseconds);
  if (first == WAIT_OBJECT_0 && state.program.is_open()) finish();
  state.input.feed(state.unfed);
  state.output.drain(output);
  state.errors.drain(errors);
  std::erase(errors, '\r');
}

bool Process::has_ended() const {
  return !state_->program.is_open() && !state_->output.is_open() && !state_->errors.is_open();
}

int Process::finish() {
  if (state_->program.is_open()) {
    kill_all_in(native(state_->job));
    WaitForSingleObject(native(state_->program), INFINITE);
    GetExitCodeProcess(native(state_->program), &state_->exit_code);
    state_->program.close();
  }
  return static_cast<int>(state_->exit_code);
}

std::optional<std::string> cause_of_crash(int exit_code) {
  switch (const auto status = static_cast<DWORD>(exit_code)) {
    case STATUS_ACCESS_VIOLATION:
      return "Access violation";
    case STATUS_STACK_OVERFLOW:
      return "Stack overflow";
    case STATUS_INTEGER_DIVIDE_BY_ZERO:
      return "Division by zero";
    case STATUS_ILLEGAL_INSTRUCTION:
      return "Illegal instruction";
    default:
      if (status >> 28U != 0xc) return std::nullopt;
      return fmt::format("Exception 0x{:X}", status);
  }
}

void set_up_python() {
  for (const char* name : {"PYTHONUNBUFFERED", "PYTHONUTF8"}) {
    if (std::getenv(name) == nullptr) _putenv_s(name, "1");
  }
}

// `py` is the launcher that python.org installs.
std::vector<std::string> python_names() { return {"python", "python3", "py"}; }

}  // namespace catmouse::system
