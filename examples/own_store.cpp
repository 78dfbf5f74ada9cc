// A store of one's own needs five members. This one keeps its marks in the user's own records, and
// clears them all at once by starting a new round.

#include <bfspath/bfspath.hpp>
#include <iostream>
#include <optional>
#include <string>
#include <vector>

struct station {
  std::string name;
  std::vector<station*> links{};
  station* reached_from = nullptr;
  unsigned long reached_in = 0;
};

class station_marks {
 public:
  void clear() { ++round_; }
  bool insert_start(station* stop) { return insert(stop, nullptr); }
  bool insert(station* stop, station* from) {
    if (contains(stop)) return false;
    stop->reached_from = from;
    stop->reached_in = round_;
    return true;
  }
  [[nodiscard]] bool contains(station* stop) const { return stop->reached_in == round_; }
  static std::optional<station*> predecessor(station* stop) {
    return stop->reached_from == nullptr ? std::nullopt : std::optional(stop->reached_from);
  }

 private:
  unsigned long round_ = 1;
};

int main() {
  station harbour{"Harbour"}, market{"Market"}, castle{"Castle"}, park{"Park"}, airport{"Airport"};
  harbour.links = {&market, &park};
  market.links = {&harbour, &castle};
  castle.links = {&market, &airport};
  park.links = {&harbour, &airport};

  const auto links = [](station* stop) -> const auto& { return stop->links; };
  const auto found = bfspath::bfs_path(&harbour, links, &airport, station_marks());
  for (const station* stop : found.path) std::cout << stop->name << '\n';
}
