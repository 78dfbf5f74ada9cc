// Tells a picture from a text, and reads either with the flags that apply to it.

#include <algorithm>
#include <array>
#include <iterator>
#include <stdexcept>
#include <streambuf>
#include <string>
#include <utility>

#include "maze.hpp"
#include "picture/picture.hpp"
#include "text/read_maze.hpp"

namespace cli {
namespace {

/// Shows the start of a stream that cannot be rewound, such as a pipe.
class lookahead : public std::streambuf {
 public:
  explicit lookahead(std::istream& source) : source_(&source) {}

  /// Valid until more than this is read.
  std::string_view head() {
    sgetc();
    return {gptr(), egptr()};
  }

 private:
  int_type underflow() override {
    source_->read(buffer_.data(), std::ssize(buffer_));
    if (source_->bad()) throw std::runtime_error("the input cannot be read");
    setg(buffer_.data(), buffer_.data(), buffer_.data() + source_->gcount());
    return gptr() == egptr() ? traits_type::eof() : traits_type::to_int_type(*gptr());
  }

  std::istream* source_;
  std::array<char, 65536> buffer_{};
};

void refuse_flag(bool given, const std::string& flag, const std::string& input) {
  if (given) throw std::runtime_error(flag + " does not apply to " + input);
}

picture read_pixels(lookahead& in) {
  claimed_size(in.head());  // An oversized picture is refused before the rest is read.
  return decode_picture(std::string(std::istreambuf_iterator<char>(&in), {}));
}

maze load_picture(lookahead& in, const maze_options& options) {
  for (const auto& [flag, value] : {std::pair{"--format", &options.format},
                                    {"--wall", &options.wall},
                                    {"--open", &options.open},
                                    {"--start", &options.start},
                                    {"--goal", &options.goal}}) {
    refuse_flag(value->has_value(), flag, "a picture");
  }
  picture_rules rules{.crop = !options.no_crop};
  if (options.threshold) rules.threshold = *options.threshold;
  for (const std::optional<int_pair>& end : {options.from, options.to}) {
    if (end)
      rules.given_ends.emplace_back(end->first - options.origin(), end->second - options.origin());
  }
  pictured_maze found = find_maze(read_pixels(in), rules);
  if (found.ends.empty()) return {std::move(found.grid), found.bounds};
  return {std::move(found.grid), found.bounds, {found.ends[0]}, {found.ends[1]}};
}

bool looks_like_xml(std::string_view head) {
  head.remove_prefix(std::min(head.find_first_not_of("\xEF\xBB\xBF \t\r\n"), head.size()));
  return head.starts_with("<?xml") || (head.starts_with('<') && head.find("</") != head.npos);
}

/// Where a text is refused, says what would read it.
text_maze read_text(lookahead& in, const maze_options& options) {
  const bool is_xml = looks_like_xml(in.head());
  std::istream text(&in);
  try {
    return read_maze(text, {options.format.value_or(""), options.wall, options.open, options.start,
                            options.goal});
  } catch (const bfspath::parse_error& error) {
    if (is_xml) throw std::runtime_error("XML is not read; export the map as CSV");
    if (dynamic_cast<const unknown_symbol*>(&error) == nullptr) throw;
    throw std::runtime_error(std::string(error.what()) +
                             "; name it with --wall, --open, --start or --goal" +
                             (options.format ? "" : ", or read costs with --format costs"));
  }
}

maze load_text(lookahead& in, const maze_options& options) {
  text_maze file = read_text(in, options);
  const frame bounds = all_of(file.grid);
  if (!file.grid.contains(bounds.last)) throw bfspath::parse_error(1, 1, "the grid has no cells");
  maze text{std::move(file.grid), bounds, std::move(file.starts), std::move(file.goals),
            file.format};
  text.real_costs = std::move(file.real_costs);

  refuse_flag(options.threshold.has_value(), "--threshold", "a text");
  refuse_flag(options.no_crop, "--no-crop", "a text");
  if (text.has_rooms()) {
    refuse_flag(options.rule != bfspath::diagonal::never, "--diagonal", "a maze of rooms");
    refuse_flag(options.inflate.has_value(), "--inflate", "a maze of rooms");
  }
  if (options.start && text.starts.empty())
    throw std::runtime_error("no cell is the one that --start names");
  if (options.goal && text.goals.empty())
    throw std::runtime_error("no cell is one that --goal names");
  if (!text.starts.empty() && text.goals.empty() && !options.to && !file.lone_wall.empty()) {
    throw std::runtime_error("there is a start but no goal, and the wall " + shown(file.lone_wall) +
                             " stands only once; name the goal with --goal, or give --to");
  }
  add_unmarked_ends(text);
  return text;
}

}  // namespace

std::vector<std::string> maze_formats() { return text_formats(); }

maze load_maze(std::istream& in, const maze_options& options) {
  lookahead ahead(in);
  return is_picture(ahead.head()) ? load_picture(ahead, options) : load_text(ahead, options);
}

}  // namespace cli
