#pragma once

#include "limbs.hpp"

#define GMP_NUMB_BITS 64
using namespace pencil::limbs;
