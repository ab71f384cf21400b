#include "platform/machine.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <exception>
#include <fstream>
#include <optional>
#include <sstream>
#include <string>
#include <system_error>
#include <thread>
#include <vector>

namespace pencil::platform {
namespace {

/// Nothing for a missing file, or for the "max" and −1 that mean no limit.
std::optional<std::size_t> next_limit(std::istream& file) {
  std::int64_t limit = 0;
  return file >> limit && limit > 0 ? std::optional<std::size_t>(limit) : std::nullopt;
}

/// Lowers `least` to the limits of one control group. Each version has file names of its own.
void apply_group(const std::string& folder, Resources& least) {
  for (const char* name : {"/memory.max", "/memory.high", "/memory.limit_in_bytes"}) {
    std::ifstream file(folder + name);
    least.memory = std::min(least.memory, next_limit(file).value_or(least.memory));
  }
  // So many microseconds of processor time in each period.
  std::ifstream both(folder + "/cpu.max"), quota(folder + "/cpu.cfs_quota_us"), period(folder + "/cpu.cfs_period_us");
  const auto time = next_limit(both.is_open() ? both : quota);
  const auto every = next_limit(both.is_open() ? both : period);
  if (time && every) least.threads = std::min<std::size_t>(least.threads, (*time + *every - 1) / *every);
}

/// Where a hierarchy with these controllers is mounted. Version 2 lists none, and may stand alone or beside version 1.
std::vector<std::string> mounts_of(const std::string& controllers) {
  if (controllers.empty()) return {"", "/unified"};
  std::vector<std::string> mounts;
  for (const std::string name : {"cpu", "memory"}) {
    if (("," + controllers + ",").find("," + name + ",") != std::string::npos) mounts.push_back("/" + name);
  }
  return mounts;
}

Resources allowed_resources() {
  Resources all{std::max(1U, std::thread::hardware_concurrency()),
                static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE)};
#ifdef __linux__
  if (cpu_set_t set; sched_getaffinity(0, sizeof set, &set) == 0) all.threads = CPU_COUNT(&set);
#endif
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    if (rlimit limit{}; getrlimit(resource, &limit) == 0)
      all.memory = std::min<std::size_t>(all.memory, limit.rlim_cur);
  }
  return within_container(all);
}

}  // namespace

Resources within_container(Resources machine, const std::string& root) {
  std::ifstream groups(root + "/proc/self/cgroup");
  // Each line is NUMBER:CONTROLLERS:PATH.
  for (std::string number, controllers, path;
       std::getline(groups, number, ':') && std::getline(groups, controllers, ':') && std::getline(groups, path);) {
    for (const std::string& mount : mounts_of(controllers)) {
      // A container may see its own group at the top of the mount, under a path that does not exist there.
      std::string folder = root + "/sys/fs/cgroup" + mount;
      std::istringstream names(path);
      for (std::string name; std::getline(names, name, '/');) {
        folder += "/" + name;
        apply_group(folder, machine);
      }
    }
  }
  return machine;
}

std::size_t allowed_memory() { return allowed_resources().memory; }

Resources resolve(Resources wanted) {
  if (wanted.threads != 0 && wanted.memory != 0) return wanted;
  const Resources allowed = allowed_resources();
  if (wanted.threads == 0) wanted.threads = allowed.threads;
  if (wanted.memory == 0) wanted.memory = allowed.memory / 2;
  return wanted;
}

void prepare_to_throw() { [[maybe_unused]] const volatile int in_flight = std::uncaught_exceptions(); }

void run_on_threads(unsigned threads, const std::function<void(unsigned)>& work) {
  std::vector<std::exception_ptr> failures(threads);
  const auto guarded = [&](unsigned index) {
    prepare_to_throw();
    try {
      work(index);
    } catch (...) {
      failures[index] = std::current_exception();
    }
  };
  std::vector<unsigned> here{0};
  {
    std::vector<std::jthread> others;
    for (unsigned index = 1; index < threads; ++index) {
      try {
        others.emplace_back(guarded, index);
      } catch (const std::system_error&) {
        here.push_back(index);
      }
    }
    for (const unsigned index : here) guarded(index);
  }
  for (const auto& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

}  // namespace pencil::platform
