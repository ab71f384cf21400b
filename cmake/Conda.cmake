# The toolchain file of a build from conda-forge. Without it, CMake would silently take some libraries from the system.
set(CMAKE_IGNORE_PREFIX_PATH /usr /usr/local /)
