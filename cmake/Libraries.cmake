# Libraries that several layers use. A layer finds its own others.
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
if(fmt_VERSION VERSION_GREATER_EQUAL 12)
  add_compile_definitions(FMT_DEPRECATED_HEAVY_CORE)  # or <fmt/core.h> lacks fmt::format
endif()
find_package(nlohmann_json REQUIRED)
find_package(tsl-robin-map REQUIRED)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmp)
find_library(CADICAL_LIBRARY cadical REQUIRED)
