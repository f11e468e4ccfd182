// Runs a call of the library while other Python threads go on, and lets Ctrl-C stop it.
#pragma once

#include <nanobind/nanobind.h>

#include <chrono>
#include <exception>
#include <optional>
#include <thread>

#include "sudoku/execution.hpp"

namespace sudoku::python {

/// Releases Python's global interpreter lock (GIL) when it is made. Its owner must call
/// `take_back`.
class ReleasedGil {
 public:
  /// Takes the GIL back. This cannot be left to a destructor, because Python ends a daemon thread
  /// that asks for the GIL during shutdown by unwinding its stack. That would abort the process at
  /// the first `noexcept` function, so such a thread sleeps here until the process has exited.
  void take_back() {
    struct SleepIfUnwound {
      bool has_gil = false;
      ~SleepIfUnwound() {
        while (!has_gil) std::this_thread::sleep_for(std::chrono::hours(1));
      }
    } guard;
    PyEval_RestoreThread(thread_);
    guard.has_gil = true;
  }

  /// Runs Python's signal handlers, and throws what they raise, such as `KeyboardInterrupt`. It
  /// does so only now and then, because it must wait for the GIL each time.
  void check_signals() {
    if (Clock::now() < next_check_) return;
    take_back();
    std::exception_ptr raised;
    if (PyErr_CheckSignals() != 0) raised = std::make_exception_ptr(nanobind::python_error());
    thread_ = PyEval_SaveThread();
    if (raised) std::rethrow_exception(raised);
    next_check_ = Clock::now() + kBetweenChecks;
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds kBetweenChecks{100};

  PyThreadState* thread_ = PyEval_SaveThread();
  Clock::time_point next_check_ = Clock::now() + kBetweenChecks;
};

/// Returns `call(execution)`, which must not touch a Python object.
template <class Call>
auto without_gil(std::size_t threads, const Call& call) {
  std::optional<std::invoke_result_t<Call, const Execution&>> result;
  std::exception_ptr failure;
  ReleasedGil gil;
  try {
    result.emplace(call(Execution{threads, [&gil] { gil.check_signals(); }}));
  } catch (...) {
    failure = std::current_exception();
  }
  gil.take_back();
  if (failure) std::rethrow_exception(failure);
  return std::move(*result);
}

}  // namespace sudoku::python
