#include "app/server/http.hpp"

#include <dlfcn.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <cstring>

#include "pencil/error.hpp"

namespace pencil::http {
namespace {

std::string program_folder() {
  std::string path(PATH_MAX, '\0');
  path.resize(std::max<ssize_t>(0, readlink("/proc/self/exe", path.data(), path.size())));
  return path.substr(0, path.rfind('/'));
}

decltype(&pencil_listen) load_module() {
  const std::string folder = program_folder();
  for (const char* place : {"/", "/../lib/pencil/"}) {  // as built, and as installed
    const std::string path = folder + place + "pencil-http.so";
    if (access(path.c_str(), F_OK) != 0) continue;
    void* module = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
    void* entry = module == nullptr ? nullptr : dlsym(module, "pencil_listen");
    if (entry == nullptr) throw InputError(fmt::format("cannot load the web server: {}", dlerror()));
    return reinterpret_cast<decltype(&pencil_listen)>(entry);
  }
  throw InputError(fmt::format("serve needs pencil-http.so, which is in neither {0} nor {0}/../lib/pencil", folder));
}

}  // namespace

void serve(const Site& site) {
  const int failure = load_module()(site);
  if (failure == EADDRINUSE) {
    throw InputError(fmt::format("port {} is taken. Choose another with --port N, or any with --port 0", site.port));
  }
  if (failure != 0) throw InputError(fmt::format("cannot listen on port {}: {}", site.port, std::strerror(failure)));
}

}  // namespace pencil::http
