#pragma once

// Some solution of a square puzzle with the usual goal, as people write it by hand: a row and then
// a column at a time, with a breadth-first search over the places of the blank and a few tiles.

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace peers {

class staged_puzzle {
 public:
  staged_puzzle(std::size_t side, std::string goal) : side_(side), goal_(std::move(goal)) {}

  std::vector<std::string> path(const std::string& board) {
    boards_.assign(1, board);
    settled_.assign(board.size(), 0);
    for (std::size_t done = 0; done + 2 < side_; ++done) {
      const std::size_t corner = done * side_ + done;
      settle_line(corner, side_ - done, 1, side_);
      settle_line(corner + side_, side_ - done - 1, side_, 1);
    }
    const std::size_t last = board.size() - 1;
    const std::vector homes{last - side_ - 1, last - side_, last - 1};
    bring(homes, homes);
    return boards_;
  }

 private:
  void settle_line(std::size_t home, std::size_t count, std::size_t along, std::size_t inward) {
    for (; count > 1; --count, home += along) {
      bring({home}, {home});
      settled_[home] = 1;
    }
    if (boards_.back()[home] != goal_[home]) {
      bring({home}, {home + inward});
      settled_[home - along] = 0;
      bring({home - along, home}, {home - along, home});
    }
    settled_[home - along] = settled_[home] = 1;
  }

  /// A state is a string of places: the blank's, and then those of the tiles with these homes.
  void bring(const std::vector<std::size_t>& homes, const std::vector<std::size_t>& targets) {
    std::string board = boards_.back();
    std::string start(1, static_cast<char>(board.find('x')));
    std::string wanted;
    for (const std::size_t home : homes) start += static_cast<char>(board.find(goal_[home]));
    for (const std::size_t target : targets) wanted += static_cast<char>(target);
    parents_.clear();
    parents_.emplace(start, start);
    queue_.assign(1, start);
    std::size_t head = 0;
    while (!queue_.at(head).ends_with(wanted)) expand(queue_[head++]);
    std::vector<std::size_t> blanks;
    for (std::string at = queue_[head]; at != start; at = parents_.at(at)) {
      blanks.push_back(static_cast<unsigned char>(at[0]));
    }
    for (; !blanks.empty(); blanks.pop_back()) {
      std::swap(board[board.find('x')], board[blanks.back()]);
      boards_.push_back(board);
    }
  }

  void expand(std::string from) {  // NOLINT(*-value-param): the queue may move as it grows.
    const std::size_t blank = static_cast<unsigned char>(from[0]);
    const auto slide = [&](std::size_t to) {
      if (settled_[to] != 0) return;
      std::string next = from;
      const std::size_t moved = from.find(static_cast<char>(to));
      if (moved != std::string::npos) next[moved] = from[0];
      next[0] = static_cast<char>(to);
      if (parents_.try_emplace(next, from).second) queue_.push_back(next);
    };
    if (blank >= side_) slide(blank - side_);
    if (blank % side_ + 1 < side_) slide(blank + 1);
    if (blank + side_ < goal_.size()) slide(blank + side_);
    if (blank % side_ > 0) slide(blank - 1);
  }

  std::size_t side_;
  std::string goal_;
  std::vector<std::string> boards_;
  std::vector<char> settled_;
  boost::unordered_flat_map<std::string, std::string> parents_;
  std::vector<std::string> queue_;
};

}  // namespace peers
