#pragma once

#include <stdexcept>

namespace pencil {

/// Bad input, or input past a stated limit. The message is written for the user.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace pencil
