#include "interpreter.hpp"

#include <atomic>
#include <chrono>
#include <exception>
#include <thread>

#include "platform/machine.hpp"
#include "verbs/common/verb.hpp"

namespace py = pybind11;

namespace pencil::python {
namespace {

using namespace std::chrono_literals;

PyObject *input_error, *internal_error;

/// A thread that asks for the GIL once Python is finalising is unwound by force, which aborts in C++ frames.
/// So the work of daemon threads is ended, and waited for, just before that.
struct Exit {
  std::stop_source begun;
  std::thread::id thread;  ///< The one that exits, which may still make calls. The GIL guards it.
  std::atomic<int> running = 0;
  std::atomic<bool> waited = false;
};

/// Never destroyed, since work that could not be stopped outlasts the static objects.
Exit& the_exit() {
  static auto* const state = new Exit;
  return *state;
}

void end_all_work() {
  Exit& exit = the_exit();
  exit.thread = std::this_thread::get_id();
  exit.begun.request_stop();  // with the GIL, so that no thread is between its look at this and its count
  const py::gil_scoped_release unlock;
  const auto wait_up_to = [&](std::chrono::milliseconds most) {
    const auto end = std::chrono::steady_clock::now() + most;
    while (exit.running > 0 && std::chrono::steady_clock::now() < end) std::this_thread::sleep_for(2ms);
  };
  wait_up_to(5s);
  exit.waited = true;
  wait_up_to(100ms);  // for a thread that had just begun to ask for the GIL
}

/// Has the exit wait for a step, or returns false without it if the exit has begun.
bool before_exit(const py::function& step) {
  Exit& exit = the_exit();
  if (exit.begun.stop_requested()) return false;
  ++exit.running;
  const auto result = py::reinterpret_steal<py::object>(PyObject_CallNoArgs(step.ptr()));
  --exit.running;
  if (!result) throw py::error_already_set();
  return true;
}

[[noreturn]] void raise(PyObject* kind, const std::string& message) {
  PyErr_SetObject(kind, readable(message).ptr());
  throw py::error_already_set();
}

[[noreturn]] void raise(const std::exception_ptr& error) {
  try {
    std::rethrow_exception(error);
  } catch (const py::error_already_set&) {
    throw;  // from a cluster
  } catch (const std::bad_alloc&) {
    raise(PyExc_MemoryError, verbs::failure().text);
  } catch (...) {
    const verbs::Answer failure = verbs::failure();
    if (failure.status == verbs::Status::bad_input) raise(input_error, failure.text);
    raise(failure.status == verbs::Status::limit ? PyExc_OSError : internal_error, failure.text);
  }
}

}  // namespace

void join_interpreter(py::module_& module) {
  input_error = PyErr_NewExceptionWithDoc("pencilgames.InputError",
                                          "Bad input, or input past a stated limit. The message is the command line's.",
                                          PyExc_ValueError, nullptr);
  internal_error = PyErr_NewExceptionWithDoc(
      "pencilgames.InternalError", "A fault in Pencil itself, whatever the input was. The message says what to report.",
      PyExc_RuntimeError, nullptr);
  module.attr("InputError") = py::handle(input_error);
  module.attr("InternalError") = py::handle(internal_error);
  module.def("exiting", [] { return the_exit().begun.stop_requested(); });
  module.def("before_exit", before_exit);
  py::module_::import("atexit").attr("register")(py::cpp_function(end_all_work));
}

void without_gil(std::stop_source stop, const std::function<void()>& work) {
  Exit& exit = the_exit();
  const bool exits_here = exit.thread == std::this_thread::get_id();
  const std::stop_token exiting = exits_here ? std::stop_token() : exit.begun.get_token();
  const auto end_thread_at_exit = [&] {
    if (exiting.stop_requested()) raise(PyExc_SystemExit, "the interpreter is exiting");
  };
  end_thread_at_exit();
  const std::stop_callback stop_at_exit(exiting, [&] { stop.request_stop(); });

  platform::prepare_to_throw();
  std::exception_ptr error;
  ++exit.running;
  PyThreadState* const thread = PyEval_SaveThread();
  try {
    work();
  } catch (...) {
    error = std::current_exception();
  }
  while (exit.waited && !exits_here) std::this_thread::sleep_for(1h);  // too late to ask for the GIL
  PyEval_RestoreThread(thread);
  --exit.running;

  end_thread_at_exit();
  if (error) raise(error);
}

py::str readable(const std::string& text) {
  PyObject* const decoded = PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace");
  if (decoded == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::str>(decoded);
}

}  // namespace pencil::python
