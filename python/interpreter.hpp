#pragma once

#include <pybind11/pybind11.h>

#include <functional>
#include <stop_token>

/// How C++ work lives inside a Python process: the GIL, the exceptions, and the interpreter's exit.
namespace pencil::python {

/// Adds the exceptions, exiting() and before_exit() to the module, and has all work stopped when the interpreter exits.
void join_interpreter(pybind11::module_& module);

/// Lets other threads run during `work`, and raises what it throws as the Python exception of that kind.
/// If the interpreter exits meanwhile, this requests `stop` and raises SystemExit, which ends a thread quietly.
void without_gil(std::stop_source stop, const std::function<void()>& work);

/// Text for a person, in which a file's name need not be UTF-8.
pybind11::str readable(const std::string& text);

}  // namespace pencil::python
