#include "robot_map.hpp"

#ifdef WITH_YAML
#include <yaml-cpp/yaml.h>
#endif

#include <stdexcept>

#include "../text/words.hpp"

namespace cli {
namespace {

/// Nav2 takes a colour's Rec. 601 luma, as a byte, and compares it in `float`.
bool is_free(rgb pixel, bool is_opaque, const robot_map& map) {
  const int grey = (299 * pixel[0] + 587 * pixel[1] + 114 * pixel[2] + 500) / 1000;
  if (map.mode == robot_map::reading::raw) return grey == 0;
  const float shade = static_cast<float>(grey) / 255;
  return is_opaque && (map.negate ? shade : 1 - shade) <= static_cast<float>(map.free_thresh);
}

}  // namespace

grid_map free_cells(const picture& pixels, const robot_map& map) {
  grid_map grid(pixels.size.rows, pixels.size.cols);
  for_each_cell(all_of(grid), [&](cell at) {
    grid.set_wall(at, !is_free(pixels.stored(at), pixels.alpha(at) == UINT8_MAX, map));
  });
  return grid;
}

#ifdef WITH_YAML

namespace {

[[noreturn]] void refuse(const std::string& key, const std::string& wanted) {
  throw std::runtime_error("a robot's map needs '" + key + ":' with " + wanted);
}

double share(const YAML::Node& file, const std::string& key) {
  const double value = file[key].as<double>(-1);
  if (value >= 0 && value <= 1) return value;
  refuse(key, "a number from 0 to 1");
}

bool is_negated(const YAML::Node& value) {
  int number = 0;
  bool truth = false;
  if (value && YAML::convert<int>::decode(value, number)) return number != 0;
  if (value && YAML::convert<bool>::decode(value, truth)) return truth;
  refuse("negate", "0 or 1");
}

robot_map::reading mode_of(const YAML::Node& value) {
  const std::string name = value ? lower_case(value.as<std::string>("")) : "trinary";
  if (name == "trinary") return robot_map::reading::trinary;
  if (name == "scale") return robot_map::reading::scale;
  if (name == "raw") return robot_map::reading::raw;
  refuse("mode", "trinary, scale or raw");
}

}  // namespace

robot_map read_robot_map(const std::string& yaml) {
  const YAML::Node file = YAML::Load(yaml);
  if (!file.IsMap() || !file["image"] || file["image"].Scalar().empty())
    refuse("image", "the name of its picture");
  return {file["image"].Scalar(), mode_of(file["mode"]), is_negated(file["negate"]),
          share(file, "free_thresh"), share(file, "occupied_thresh")};
}

#else

robot_map read_robot_map(const std::string& /*yaml*/) {
  throw std::runtime_error("this build reads no robot's map, since yaml-cpp was not found");
}

#endif

}  // namespace cli
