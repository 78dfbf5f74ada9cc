// Tells a picture, a robot's map and a text apart, and reads each with the flags that apply to it.

#include <algorithm>
#include <array>
#include <filesystem>
#include <iterator>
#include <memory>
#include <stdexcept>
#include <streambuf>
#include <string>
#include <utility>

#include "files.hpp"
#include "maze.hpp"
#include "picture/ground.hpp"
#include "picture/robot_map.hpp"
#include "text/read_maze.hpp"
#include "text/words.hpp"

namespace cli {
namespace {

/// Shows the start of a stream that cannot be rewound, such as a pipe.
class lookahead : public std::streambuf {
 public:
  static constexpr std::size_t longest_head = 65536;

  explicit lookahead(std::istream& source) : source_(&source) {}

  /// Valid until more than this is read.
  std::string_view head() {
    static_cast<void>(sgetc());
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
  std::array<char, longest_head> buffer_{};
};

void refuse_flag(bool given, const std::string& flag, const std::string& input) {
  if (given) throw std::runtime_error(flag + " does not apply to " + input);
}

void keep_from_overwriting(const std::string& input, const maze_options& options) {
  if (options.image && is_input(*options.image, input))
    throw std::runtime_error("--image " + *options.image + " would overwrite the input");
}

picture read_pixels(lookahead& in) {
  if (!is_picture(in.head()) && !in.head().starts_with("P1"))
    throw std::runtime_error("this is not a picture");
  claimed_size(in.head());  // An oversized picture is refused before the rest is read.
  return decode_picture(std::string(std::istreambuf_iterator<char>(&in), {}));
}

void refuse_flags_of_text(const maze_options& options) {
  for (const auto& [flag, value] : {std::pair{"--format", &options.format},
                                    {"--wall", &options.wall},
                                    {"--open", &options.open},
                                    {"--start", &options.start},
                                    {"--goal", &options.goal}}) {
    refuse_flag(value->has_value(), flag, "a picture");
  }
}

maze maze_in(const picture& pixels, int threshold, const maze_options& options) {
  picture_rules rules{.threshold = threshold, .crop = !options.no_crop};
  for (const std::optional<int_pair>& end : {options.from, options.to}) {
    if (end)
      rules.given_ends.emplace_back(end->first - options.origin(), end->second - options.origin());
  }
  pictured_maze found = find_maze(pixels, rules);
  if (found.ends.empty()) return {std::move(found.grid), found.bounds};
  return {std::move(found.grid), found.bounds, {found.ends[0]}, {found.ends[1]}};
}

maze load_picture(lookahead& in, const maze_options& options) {
  refuse_flags_of_text(options);
  const auto pixels = std::make_shared<const picture>(upright(read_pixels(in)));
  if (options.threshold) return maze_in(*pixels, *options.threshold, options);
  const shades greys(*pixels);
  maze found = maze_in(*pixels, greys.threshold(), options);
  for (const int lower : greys.lower_thresholds()) {
    found.at_lower_thresholds.emplace_back(lower, [=] { return maze_in(*pixels, lower, options); });
  }
  return found;
}

maze load_robot_map(lookahead& in, const maze_options& options) {
  refuse_flags_of_text(options);
  refuse_flag(options.threshold.has_value(), "--threshold", "a robot's map");
  if (in.head().size() == lookahead::longest_head)
    throw std::runtime_error("a robot's map must be under 64 KiB");
  const robot_map map = read_robot_map(std::string(in.head()));
  const std::string image = std::filesystem::path(options.file).replace_filename(map.image);
  keep_from_overwriting(image, options);
  grid_map grid = read_input(image == "-" ? "./-" : image, [&](std::istream& file) {
    lookahead ahead(file);
    return free_cells(read_pixels(ahead), map);
  });
  const frame bounds = all_of(grid);
  return {std::move(grid), bounds};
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
  keep_from_overwriting(options.file, options);
  lookahead ahead(in);
  const std::string kind = lower_case(std::filesystem::path(options.file).extension().string());
  if (!options.format && (kind == ".yaml" || kind == ".yml")) return load_robot_map(ahead, options);
  return is_picture(ahead.head()) ? load_picture(ahead, options) : load_text(ahead, options);
}

}  // namespace cli
