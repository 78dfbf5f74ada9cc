#pragma once

// Rooms with the walls drawn between them, as micromouse mazes are kept:
//
//     +---+---+
//     | S     |
//     +---+   +
//
// Each post, each wall and each room becomes a cell, so room (r, c) is the cell (2r + 1, 2c + 1).
// The posts of the top line set the width of a room.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "library_readers.hpp"

namespace cli {

class room_reader {
 public:
  explicit room_reader(grid_input& in)
      : in_(&in),
        contents_(in.legend_of({". ", "", start_marks, goal_marks, "an empty room, or a mark"})) {}

  maze_file read() {
    std::size_t lines = 0;
    while (next_line()) {
      if (lines == 0) measure_top();
      if (line_.size() > right_ + 1)
        fail(place(right_ + 1), "this line is wider than the top wall");
      if (line_.find_first_not_of(' ') < left_)
        fail(place(0), "this line starts left of the top wall");
      lines++ % 2 == 0 ? read_walls() : read_rooms();
      in_->cells.end_row(place(right_));
    }
    if (lines < 3 || lines % 2 == 0) fail(in_->source.place(), "the bottom wall is missing");
    return in_->cells.finish(in_->source.place());
  }

 private:
  [[nodiscard]] text_place place(std::size_t column) const { return {line_number_, column + 1}; }

  bool next_line() {
    for (line_.clear(); line_.empty() && !in_->source.at_end();) {
      line_number_ = in_->source.place().line;
      in_->source.read_characters([&](std::string_view one, text_place /*at*/) { line_ += one; });
      line_.resize(trimmed(line_).size());
    }
    return !line_.empty();
  }

  void measure_top() {
    left_ = line_.find_first_of(room_posts);
    right_ = line_.find_last_of(room_posts);
    pitch_ = left_ == right_ ? 0 : line_.find_first_of(room_posts, left_ + 1) - left_;
    if (pitch_ < 2 || (right_ - left_) % pitch_ != 0) {
      fail(place(0), "expected a wall with evenly spaced posts, such as +--+--+");
    }
  }

  [[nodiscard]] std::string_view span_after(std::size_t post) const {
    return std::string_view(line_).substr(post + 1, pitch_ - 1);
  }

  /// The line holds a wall, or a gap in one, at `column`.
  void refuse_mark_at(std::size_t column) const {
    if (contents_.is_mark({&line_[column], 1}))
      fail(place(column), "a mark in a wall; put it inside a room");
  }

  /// A post may be left out, or have a wall drawn through it.
  void read_walls() {
    if (line_.size() <= right_ || line_.find_first_of(room_posts) == std::string::npos) {
      fail(place(0), "expected a line of walls and posts, as wide as the top one");
    }
    for (std::size_t column = left_; column <= right_; ++column) refuse_mark_at(column);
    for (std::size_t post = left_; post <= right_; post += pitch_) {
      if (std::string_view("+o-| ").find(line_[post]) == std::string_view::npos) {
        fail(place(post), "expected a post, + or o");
      }
      in_->cells.add({role::wall}, place(post));
      if (post == right_) break;
      const std::string_view span = span_after(post);
      const bool is_wall = span[0] == '-';
      if (span.find_first_not_of(is_wall ? '-' : ' ') != std::string_view::npos) {
        fail(place(post + 1), "expected only - or only spaces between two posts");
      }
      in_->cells.add({is_wall ? role::wall : role::open}, place(post));
    }
  }

  void read_rooms() {
    line_.resize(right_ + 1, ' ');
    for (std::size_t side = left_; side <= right_; side += pitch_) {
      refuse_mark_at(side);
      if (line_[side] != '|' && line_[side] != ' ')
        fail(place(side), "expected | or a space under a post");
      in_->cells.add({line_[side] == '|' ? role::wall : role::open}, place(side));
      if (side == right_) break;
      const std::string_view room = trimmed(span_after(side));
      const std::size_t mark = room.empty() ? 0 : room.find_first_not_of(' ');
      const text_place at = place(side + 1 + mark);
      if (room.find('|') != std::string_view::npos)
        fail(at, "a wall that is under no post of the top line");
      in_->cells.add(room.empty() ? meaning{role::open} : contents_.at(room.substr(mark), at), at);
    }
  }

  grid_input* in_;
  legend contents_;
  std::string line_;
  std::size_t line_number_ = 0;
  std::size_t left_ = 0;  // The columns of the first post and the last.
  std::size_t right_ = 0;
  std::size_t pitch_ = 0;
};

}  // namespace cli
