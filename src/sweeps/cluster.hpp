#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "sweeps/worker.hpp"

namespace pencil::sweeps {

/// Other machines, behind a scheduler that sees each batch through. Batches and replies are JSON text.
class Cluster {
 public:
  virtual ~Cluster() = default;

  /// How many batches it can work on at once, just now.
  virtual std::size_t threads() = 0;
  /// Has work_on() called with the batch, somewhere.
  virtual void submit(const std::string& batch) = 0;
  /// The replies that have come in, after a short wait if there are none.
  virtual std::vector<std::string> collect() = 0;
};

/// A game, with its place in the sweep.
struct Ticket {
  std::size_t place = 0;
  std::string game;
};

struct Reply {
  std::vector<std::size_t> places;
  std::vector<Record> records;   ///< One for each place.
  std::vector<Ticket> returned;  ///< Not begun.
};

std::string batch_text(const Task& task, const std::vector<Ticket>& tickets);
/// The reply to a batch. It hands back the rest of a batch that turns out slow, so that results are stored soon.
/// `memory` serves if the task names none.
std::string work_on(Worker& worker, const std::string& batch, std::size_t memory, const std::stop_token& stop);
Reply reply_from(const std::string& text);

}  // namespace pencil::sweeps
